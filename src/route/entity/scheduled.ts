// Deciding with no event.
import type { Poll } from '../../domain/event.js';
import type { History, Sight } from '../../domain/history.js';
import { includesName, sameName } from '../../domain/names.js';
import type { RunRequest } from '../../domain/request.js';
import { latestOf } from '../../state/moment.js';
import { ineligible } from '../automatic-fix.js';
import { conclude, noRuns, type Decision, type Obstacle, type Verdict } from '../decision.js';
import type { AgentFacts, Facts } from '../facts.js';
import { admit, configGate, unreadable } from '../gates.js';
import { screenEntity } from '../screen.js';
import { missOf, uncompiled } from '../triggers.js';
import { answering } from './answering.js';
import { filteredOut, holds, otherKind } from './predicate.js';
import { fits, statesIn } from './query.js';
import { instant } from './receipt.js';
import { actsIn, isWatcher, sightOf, type Watcher } from './sight.js';
import { whyNoPolls } from './sources.js';

const MAX_FAILURES = 3;

export function decidePoll({ agent: only, number = 0 }: Poll, facts: Facts): Decision {
  const { history, config } = facts;
  const off = whyNoPolls(config);
  if (off) return noRuns({ reason: off });
  if (!history || history instanceof Error) return noRuns(unreadable(number, history));
  const verdicts = facts.agents
    .filter(({ name }) => !only || sameName(name, only))
    .map((agent): Verdict => {
      const watcher = pollable(agent, facts);
      const found =
        'reason' in watcher ? watcher : (passedOver(watcher, history) ?? consider(watcher, history, facts));
      return { agent: agent.name, ...found };
    });
  return {
    ...conclude(verdicts, verdicts[0]?.reason ?? unlisted(only ?? 'any agent').reason),
    entity: history,
  };
}

export function unlisted(agent: string): Obstacle {
  return { by: 'config', reason: `\`entity_discovery.agents\` in config.yaml does not list ${agent}.` };
}

/** The agent, or why no poll can start it on anything. */
export function pollable(agent: AgentFacts, { config }: Facts): Watcher | Obstacle {
  const { name, role } = agent;
  if (!includesName(config.entity_discovery?.agents ?? [], name)) return unlisted(name);
  const gated = configGate(name, config);
  if (gated) return gated;
  if (role instanceof Error) return { by: 'config', reason: role.message };
  if (!isWatcher(agent) || !agent.sources.predicate)
    return {
      by: 'config',
      reason: `No poll can start ${name}. Give its harness \`entity_kinds\` and a \`trigger\`.`,
    };
  const { holds: trigger } = agent.sources.predicate;
  return trigger instanceof Error ? { by: 'config', reason: uncompiled(name, trigger) } : agent;
}

/** What can be told without knowing anyone's access. */
export function passedOver(watcher: Watcher, history: History): Obstacle | undefined {
  const { terms } = watcher.sources;
  const reason = screenEntity(history);
  if (reason) return { reason };
  const isWanted = fits(history, terms) && statesIn(terms).includes(history.state);
  return otherKind(watcher, history) ?? (isWanted ? undefined : filteredOut(watcher));
}

function consider(watcher: Watcher, history: History, facts: Facts): Omit<Verdict, 'agent'> {
  const { name: agent, role } = watcher;
  const { number, pull } = history;
  const sight = sightOf(watcher, number, facts);
  if ('reason' in sight) return sight;
  const miss =
    missOf(agent, holds(watcher, sight, null, facts), 'entity') ?? notDue(watcher, sight, facts.now);
  if (miss) return { ...miss, sight };

  const actor = { login: facts.dispatcher, bot: true };
  const asked: RunRequest = {
    agent,
    role: String(role),
    number,
    cause: 'schedule',
    actor,
    asOf: latestOf(actsIn(sight).map((act) => (act.actor?.bot ? undefined : act.revisedAt))),
    headSha: pull?.headSha,
    outsider: sight.outsider,
  };
  const run = answering(asked, { sight, by: 'poll' }, facts);
  const unasked = agent === 'fix' && run.cause !== 'command' ? ineligible(history, facts) : undefined;
  if (unasked) return { ...unasked, sight };
  const because = [
    run.cause === 'command' ? `a command by ${run.actor.login} is unanswered` : 'its trigger matched',
    run.outsider && '`public` admits the author',
  ].filter(Boolean);
  // Each instruction has been measured alone.
  const verdict = admit(
    { ...run, instruction: undefined },
    { entity: history, because: because.join(', and ') },
    facts,
  );
  return { ...verdict, ...(verdict.run && { run, by: 'trigger' }), sight };
}

function notDue({ name, sources }: Watcher, sight: Sight, now: Date): Obstacle | undefined {
  const { failures = 0, tried = '', polled_at: last } = sight.receipt ?? {};
  const hasNews = () =>
    actsIn(sight).some(({ actor, revisedAt }) => !actor?.bot && instant(revisedAt) > tried);
  if (failures >= MAX_FAILURES && !hasNews())
    return {
      reason: `The last ${failures} runs of ${name} here did not succeed. A comment by someone with access resumes polling.`,
    };
  const due = new Date(Date.parse(last ?? '') + sources.gapMs);
  return due > now
    ? {
        by: 'config',
        reason: `A poll started ${name} here lately, so \`every\` holds it until ${due.toISOString()}.`,
      }
    : undefined;
}
