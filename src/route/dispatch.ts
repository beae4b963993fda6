import { findEntry } from '../config/config.js';
import { unknownAgent } from '../config/agent-names.js';
import type { Actor } from '../domain/access.js';
import type { Activity, Change, Dispatch, Entity, Poll, Republish, Sweep } from '../domain/event.js';
import { BUILTIN_ROLES, includesName, isBuiltinAgent, sameName } from '../domain/names.js';
import type { Relay, RunRequest, SuppressedEvent } from '../domain/request.js';
import { readInstruction } from './command.js';
import { conclude, noRuns, type Decision, type Obstacle } from './decision.js';
import type { Facts } from './facts.js';
import { admit, configGate } from './gates.js';
import { checkAccess } from './permission.js';
import { relayObstacle } from './relay.js';

/** The event that a hand-off stands for, if it is one and it came from us. */
export function handedOff(
  { source, actor, handoff }: Dispatch,
  entity: Entity,
  { self, dispatcher }: Pick<Facts, 'self' | 'dispatcher'>,
): Activity | undefined {
  if (
    !handoff ||
    handoff.event.kind === 'relay' ||
    handoff.event.kind === 'poll' ||
    !isUs(actor, { self, dispatcher })
  )
    return undefined;
  const [login = dispatcher] = self;
  const us = { login, bot: login.endsWith('[bot]') };
  return { kind: 'activity', source, actor: us, entity, change: changeFor(handoff.event, entity), handoff };
}

/** A poll only says where to look, so its dispatch is decided afresh. */
export function polled(
  { actor, agent, number, handoff }: Dispatch,
  us: Pick<Facts, 'self' | 'dispatcher'>,
): Poll | undefined {
  return handoff?.event.kind === 'poll' && isUs(actor, us) ? { kind: 'poll', agent, number } : undefined;
}

/** Anyone else's dispatch is a command for the agent that it names, which no trigger can veto. */
export function decideDispatch(event: Dispatch, entity: Entity, facts: Facts): Decision {
  const { actor, number, handoff } = event;
  if (handoff?.event.kind === 'relay' && isUs(actor, facts)) {
    const { agents, origin, originRole, outcome } = handoff.event;
    return decideRelay({ agents, origin, originRole, outcome }, { event, entity }, facts);
  }
  if (handoff && actor.bot)
    return noRuns({ reason: `Only fullsend can send a hand-off, and this one came from ${actor.login}.` });
  const { agent, role } = identify(event.agent, facts);
  const obstacle = mayDispatch(actor, facts) ?? configGate(agent, facts.config);
  if (obstacle) return conclude([{ agent, ...obstacle }]);
  if (role instanceof Error) return conclude([{ agent, reason: role.message, failed: true }]);
  const run: RunRequest = {
    agent,
    role,
    number,
    cause: 'command',
    actor,
    asOf: event.at,
    ...readInstruction(agent, event.instruction),
    headSha: entity.pull?.headSha,
  };
  return { ...conclude([admit(run, { entity, because: `${actor.login} ran the workflow` }, facts)]), entity };
}

/** One agent asks for another by name, so no trigger is asked either. */
function decideRelay(
  relay: Relay,
  { event, entity }: { event: Dispatch; entity: Entity },
  facts: Facts,
): Decision {
  const { actor, number, handoff } = event;
  const { agent, role } = identify(event.agent, facts);
  if (role instanceof Error) return conclude([{ agent, reason: role.message, failed: true }]);
  const obstacle = relayObstacle(relay, { agent, role, entity }, facts);
  if (obstacle) return conclude([{ agent, ...obstacle }]);
  const headSha = entity.pull?.headSha;
  const run: RunRequest = {
    agent,
    role,
    number,
    cause: 'event',
    actor,
    headSha,
    handoffKey: handoff?.key,
    relay,
  };
  const because = `the ${relay.agents.at(-1) ?? ''} agent handed off to it`;
  return { ...conclude([admit(run, { entity, because }, facts)]), entity };
}

export function decideSweep({ actor }: Sweep, facts: Facts): Decision {
  const obstacle = (actor && mayDispatch(actor, facts)) ?? configGate('prioritize', facts.config);
  const verdict = {
    agent: 'prioritize',
    reason: 'The prioritize agent scores the open issues.',
    ...obstacle,
  };
  return { ...conclude([verdict]), sweep: obstacle ? undefined : 'prioritize' };
}

export function decideRepublish(
  { actor, agent: named, number, artifactId }: Republish,
  facts: Facts,
): Decision {
  const { agent, role } = identify(named, facts);
  const obstacle = checkAccess({ who: actor, minimum: 'write' }, facts) ?? configGate(agent, facts.config);
  if (obstacle) return noRuns(obstacle);
  if (role instanceof Error) return noRuns({ reason: role.message, failed: true });
  const reason = `${actor.login} asked to publish the ${agent} agent's saved outcome for #${number} again.`;
  return { ...noRuns({ reason }), republish: { artifactId, agent, number } };
}

function isUs({ login }: Actor, { self, dispatcher }: Pick<Facts, 'self' | 'dispatcher'>): boolean {
  return includesName([dispatcher, ...self], login);
}

/** The job's own token counts, so that a scheduler workflow can start agents. */
function mayDispatch(actor: Actor, facts: Facts): Obstacle | undefined {
  if (sameName(actor.login, facts.dispatcher)) return undefined;
  return checkAccess({ who: actor, minimum: 'write', exempt: 'trusted-bots' }, facts);
}

function identify(typed: string, { agents, config }: Facts): { agent: string; role: string | Error } {
  const agent = findEntry(config, typed)?.name ?? typed.toLowerCase();
  if (isBuiltinAgent(agent)) return { agent, role: BUILTIN_ROLES[agent] };
  return { agent, role: agents.find(({ name }) => name === agent)?.role ?? unknownAgent(typed, config) };
}

function changeFor(suppressed: SuppressedEvent, entity: Entity): Change {
  switch (suppressed.kind) {
    case 'labeled':
      return { kind: 'label_changed', label: suppressed.label, action: 'added' };
    case 'pushed':
      return { kind: 'synchronized' };
    case 'changes-requested':
      return { kind: 'review_submitted', state: 'changes_requested' };
    case 'closed':
      return { kind: entity.state === 'merged' ? 'merged' : 'closed' };
  }
}
