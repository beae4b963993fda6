import type { Sight } from '../../domain/history.js';
import type { RunRequest } from '../../domain/request.js';
import { COMMAND_PREFIX, commandIn, readInstruction } from '../command.js';
import type { Decision } from '../decision.js';
import type { Facts } from '../facts.js';
import { isTooLong } from '../gates.js';
import { checkAccess } from '../permission.js';
import { minimumFor } from '../rules.js';
import { otherKind } from './predicate.js';
import { covers, watermarkOf } from './receipt.js';
import { actsIn, isWatcher, sightOf } from './sight.js';

/** A run's receipt covers all that it saw, so the run takes on every command for its agent that is still unanswered. */
export function answering(
  run: RunRequest,
  { sight, by }: { sight: Sight; by: NonNullable<RunRequest['seen']>['by'] },
  facts: Facts,
): RunRequest {
  const seen = { by, handled: sight.handled, newest: watermarkOf(actsIn(sight)) };
  const waiting = [...sight.comments, ...sight.lineComments, ...sight.reviews]
    .filter((act) => !covers(sight.handled, act))
    .sort((one, other) => Date.parse(one.createdAt) - Date.parse(other.createdAt))
    .flatMap((act) => {
      const [{ actor }, command] = [act, commandIn(act.body)];
      if (!actor || actor.bot || command?.name !== COMMAND_PREFIX + run.agent) return [];
      const commentId = sight.comments.find((comment) => comment === act)?.id;
      return { actor, asOf: act.createdAt, commentId, ...readInstruction(run.agent, command.rest) };
    })
    .filter(
      ({ actor, instruction }) =>
        !isTooLong(instruction) && !checkAccess({ who: actor, minimum: minimumFor(run.role) }, facts),
    );
  const latest = waiting.at(-1);
  if (!latest) return { ...run, seen };
  const instructions = new Set([...waiting, run].flatMap(({ instruction }) => instruction ?? []));
  const asker =
    run.cause === 'command' ? {} : ({ ...latest, cause: 'command', outsider: undefined } as const);
  return { ...run, ...asker, instruction: [...instructions].join('\n\n') || undefined, seen };
}

/** Runs that an event starts leave receipts too, or the next poll would repeat them. */
export function withReceipts(decision: Decision, facts: Facts): Decision {
  const { history } = facts;
  if (!history || history instanceof Error) return decision;
  const verdicts = decision.verdicts.map((verdict) => {
    const { run, agent } = verdict;
    const watcher = facts.agents.find(({ name }) => name === agent);
    if (!run || run.seen || !isWatcher(watcher) || otherKind(watcher, history)) return verdict;
    const sight = sightOf(watcher, run.number, facts);
    const by = verdict.by === 'trigger' ? 'trigger' : 'rule';
    return 'reason' in sight ? verdict : { ...verdict, sight, run: answering(run, { sight, by }, facts) };
  });
  return { ...decision, verdicts, runs: verdicts.flatMap(({ run }) => run ?? []) };
}
