import { nearest } from '../config/nearest.js';
import type { Activity } from '../domain/event.js';
import { BUILTIN_ROLES, includesName, isBuiltinAgent } from '../domain/names.js';
import type { RunRequest } from '../domain/request.js';
import { inlineCode, oneLine } from '../text/markdown.js';
import { changeRequestObstacle } from './automatic-fix.js';
import { BUILTIN_COMMANDS, commandOf, readInstruction, STOP_COMMAND } from './command.js';
import { conclude, type CelRoute, type Decision, type Obstacle, type Verdict } from './decision.js';
import type { AgentFacts, Facts } from './facts.js';
import { admit, configGate } from './gates.js';
import { normalizedEvent } from './normalized-event.js';
import { checkAccess, isListed } from './permission.js';
import { outsiderOf } from './public.js';
import { askedAgent, builtinRule, commandedAgent, misfit } from './rules.js';
import { askTrigger, uncompiled } from './triggers.js';

const MAX_NAME = 64;

/** At most one built-in agent, and beside it every custom agent whose trigger matches. */
export function decideActivity(event: Activity, facts: Facts): Decision {
  const { verdict, celRoute } = decideBuiltin(event, facts);
  const custom = facts.agents
    .filter(({ name }) => !isBuiltinAgent(name))
    .map((agent) => decideCustom(agent, event, facts));
  const verdicts = [verdict ?? [], custom].flat();
  const decision = { entity: event.entity, celRoute };
  if (commandOf(event)?.name !== STOP_COMMAND) {
    return { ...decision, ...conclude(verdicts, verdict?.reason ?? unclaimed(event, custom)) };
  }
  const obstacle = stopObstacle(event, facts);
  const stop = {
    agent: 'fix',
    reason: `${event.actor.login} stopped automatic fixes on #${event.entity.number}.`,
    ...obstacle,
  };
  return { ...decision, ...conclude([stop, ...verdicts]), stopFixes: !obstacle };
}

function decideBuiltin(event: Activity, facts: Facts): { verdict?: Verdict; celRoute?: CelRoute } {
  const rule = builtinRule(event);
  const outsider = outsiderOf(event, facts);
  let verdict: Verdict | undefined;
  let stage = 'none';
  if (rule) {
    const { agent, cause, check } = rule;
    const denied =
      cause === 'changes-requested'
        ? changeRequestObstacle(event.actor, event.entity, facts)
        : !outsider && check && checkAccess(check, facts);
    verdict = denied
      ? { agent, ...denied }
      : start({ agent, role: BUILTIN_ROLES[agent], cause, outsider }, event, facts);
    if (!denied) stage = agent;
  }
  const agent = askedAgent(event);
  const asked = facts.agents.find(({ name }) => name === agent);
  if (!agent || !asked?.trigger || stage === 'code' || stage === 'fix') return { verdict };

  const prefix = `CEL route (${agent}): bash=${stage}`;
  const gated = configGate(agent, facts.config);
  if (gated)
    return {
      verdict,
      celRoute: { agent, decidedBy: 'bash', logLine: `${prefix} cel=skip reason=${gated.reason}` },
    };
  if (asked.trigger instanceof Error) {
    return {
      verdict,
      celRoute: { agent, decidedBy: 'bash', logLine: 'CEL route failed; keeping the bash stage' },
    };
  }
  const miss = askTrigger({ ...asked, trigger: asked.trigger, open: outsider !== undefined }, event, facts);
  const logLine = `${prefix} ${miss ? `cel=skip reason=${miss.code}` : `cel=${agent} reason=trigger matched`}`;
  const celRoute = { agent, decidedBy: 'cel', logLine } as const;
  if (!miss)
    return { verdict: start({ agent, role: BUILTIN_ROLES[agent], outsider }, event, facts), celRoute };
  // Someone whose `/fs-fix` was refused wants to know about that, not about the review trigger.
  return { verdict: verdict && verdict.agent !== agent ? verdict : { agent, ...miss }, celRoute };
}

function decideCustom(custom: AgentFacts, event: Activity, facts: Facts): Verdict {
  const { name: agent, role, trigger } = custom;
  const gated = configGate(agent, facts.config);
  if (gated) return { agent, ...gated };
  if (role instanceof Error) return { agent, reason: role.message, by: 'config' };
  if (trigger instanceof Error) return { agent, reason: uncompiled(agent, trigger), by: 'config' };
  if (!trigger)
    return {
      agent,
      reason: `The ${agent} agent has no \`trigger\`, so only a workflow dispatch or a hand-off starts it.`,
      by: 'config',
    };
  const miss = askTrigger({ ...custom, trigger }, event, facts);
  return miss ? { agent, ...miss } : start({ agent, role }, event, facts);
}

/** Without a `cause`, it is a trigger that starts the agent. */
function start(
  {
    agent,
    role,
    cause,
    outsider,
  }: Pick<RunRequest, 'agent' | 'role' | 'outsider'> & Partial<Pick<RunRequest, 'cause'>>,
  event: Activity,
  facts: Facts,
): Verdict {
  const { actor, entity, change, handoff } = event;
  const command = commandOf(event);
  const run: RunRequest = {
    agent,
    role,
    number: entity.number,
    cause: cause ?? (command ? 'command' : 'event'),
    actor,
    asOf: vouches(event, facts) ? event.at : undefined,
    ...readInstruction(agent, command?.rest ?? ''),
    commentId: change.kind === 'comment_added' ? change.id : undefined,
    headSha: handoff?.head ?? entity.pull?.headSha,
    handoffKey: handoff?.key,
    outsider,
    event: { ...normalizedEvent(event, facts) },
  };
  const because = [describe(event), !cause && 'its trigger matched', outsider && '`public` admits the author']
    .filter(Boolean)
    .join(', and ');
  const verdict = admit(run, { entity, because }, facts);
  return verdict.run && !cause ? { ...verdict, by: 'trigger' } : verdict;
}

/** Whether the event's actor answers for the thread as it then stood. Our own agents do not, and anyone can close what they opened. */
function vouches(event: Activity, { self, config }: Facts): boolean {
  const { actor, entity, change } = event;
  if (includesName(self, actor.login)) return commandOf(event) !== undefined;
  if (actor.bot) return isListed(actor, { config });
  return change.kind !== 'closed' || actor.login !== entity.author.login;
}

/** OWNERS does not count here. */
function stopObstacle({ actor, entity }: Activity, facts: Facts): Obstacle | undefined {
  const wrongKind = misfit('fix', entity);
  if (wrongKind) return { reason: wrongKind };
  if (actor.login === entity.author.login) return undefined;
  return checkAccess({ who: actor, minimum: 'write' }, { ...facts, owners: new Map() });
}

function unclaimed(event: Activity, custom: Verdict[]): string {
  const commanded = commandedAgent(event);
  const wrongKind = commanded && misfit(commanded, event.entity);
  if (wrongKind) return wrongKind;
  const nothing = `No built-in rule applies when ${describe(event)}.`;
  if (custom.length > 0)
    return oneLine([nothing, ...new Set(custom.map(({ reason }) => reason))].join(' '), 1000);
  const meant = nearest(commandOf(event)?.name ?? '', BUILTIN_COMMANDS);
  return meant ? `${nothing} Did you mean \`${meant}\`?` : nothing;
}

function describe(event: Activity): string {
  const { actor, entity, change } = event;
  const subject = entity.kind === 'pull' ? 'the pull request' : 'the issue';
  switch (change.kind) {
    case 'comment_added':
      return `${actor.login} commented ${inlineCode(oneLine(commandOf(event)?.name ?? '', MAX_NAME))}`;
    case 'comment_edited':
    case 'comment_deleted':
      return `${actor.login} ${change.kind.replace('comment_', '')} a comment`;
    case 'label_changed':
      return `${actor.login} ${change.action} the label ${inlineCode(change.label)}`;
    case 'review_submitted':
      return `${actor.login} ${change.state === 'changes_requested' ? 'requested changes' : `reviewed ${subject}`}`;
    case 'synchronized':
      return `${actor.login} pushed to ${subject}`;
    case 'marked_ready':
      return `${actor.login} marked ${subject} ready`;
    default:
      return `${actor.login} ${change.kind} ${subject}`;
  }
}
