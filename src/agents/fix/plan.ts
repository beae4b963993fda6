import type { Answer, FixResult } from '#generated/fix-result';
import type { Settings } from '../../config/runner-settings.js';
import type { Block, Effect, Plan } from '../../domain/effect.js';
import type { OutcomeRecord } from '../../domain/outcome.js';
import { isAutomatic } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';
import { inlineCode, oneLine, plural } from '../../text/markdown.js';
import type { Delivery, Kept } from '../delivery.js';
import {
  checksReport,
  CI_WAITS,
  failureNotice,
  mergeHold,
  refusalText,
  revertedNote,
  uncommittedNote,
  whereKept,
} from '../work-report.js';
import { reasonToStop } from './eligibility.js';
import { FIXED, type Point } from './points.js';
import { capFor } from './rounds.js';

export interface RoundFacts {
  outcome: OutcomeRecord;
  thread: Thread;
  settings: Settings;
  kept: Kept;
}

export interface FixFacts extends RoundFacts {
  firesEvents: boolean;
  delivery: Delivery;
  points: Point[];
  /** An earlier publish of this outcome has pushed its commits. */
  landed: boolean;
}

export function plan(result: FixResult, facts: FixFacts): Plan {
  const { outcome, thread, delivery, kept, landed, points } = facts;
  const stop = delivery.kind === 'ready' && !landed && reasonToStop(outcome.request, thread);
  if (stop) {
    const summary = refusalText(stop, kept);
    return { effects: [...labels(facts), report([summary], facts)], summary };
  }
  if (delivery.kind === 'refused') {
    const failure = refusalText(delivery.reason, kept);
    return { effects: [...labels(facts), report([failure, ...uncommittedNote(kept)], facts)], failure };
  }

  const pushed = delivery.kind === 'ready';
  // The last answer to each point stands.
  const answers = [...new Map(result.actions.map((answer) => [answer.finding.trim(), answer]))];
  const replies = answers.flatMap(([id, answer]): Effect[] => {
    const threadId = points.find((point) => point.id === id)?.threadId;
    if (!threadId) return [];
    return [
      {
        kind: 'reply',
        threadId,
        body: [`**${verdictOf(answer, pushed)}.** ${explanation(answer)}`],
        resolve: pushed && answer.type === 'fix',
      },
    ];
  });
  const comment = report(summaryOf(result, new Map(answers), facts), facts);
  if (!pushed)
    return { effects: [...labels(facts), ...replies, comment], summary: 'Answered, with no new commit.' };
  return {
    effects: [
      // Before the push, so that the new head is never seen with the old one's approval.
      ...labels(facts, { clearApproval: !landed }),
      ...mergeHold(outcome.commands, thread.number),
      delivery.push,
      ...replies,
      comment,
      { kind: 'handoff', to: 'review', event: { kind: 'pushed' } },
    ],
    summary: `Pushed to ${inlineCode(delivery.push.branch)} and answered ${plural(answers.length, 'point')}.`,
  };
}

/** For a run that was skipped, failed or was cancelled. One that began still counts as a round. */
export function planUnfinished(facts: RoundFacts): Plan {
  const { outcome, kept } = facts;
  const { status, code, reason = '' } = outcome.ending;
  if (status !== 'skipped') {
    const body = [
      '**The fix agent did not finish, and nothing was pushed.** Comment `/fs-fix` to try again.',
      ...whereKept(kept),
      ...uncommittedNote(kept),
      reason,
    ];
    return { effects: [...labels(facts), report(body, facts)] };
  }
  if (code !== 'cap') return { effects: labels(facts) };
  const next = isAutomatic(outcome.request)
    ? 'A maintainer can take over, or ask for another round with `/fs-fix`.'
    : 'Take over by hand, or raise that setting.';
  return { effects: [...labels(facts), report([`${reason} ${next}`], facts)] };
}

function labels({ outcome, thread, settings }: RoundFacts, { clearApproval = false } = {}): Effect[] {
  const { request, start, ending } = outcome;
  const nearCap =
    isAutomatic(request) && start?.round !== undefined && start.round >= capFor(request, settings).rounds - 1;
  const ciFailsNow = request.cause === 'ci-failed' && request.headSha === thread.pull?.headSha;
  const add = nearCap || ending.code === 'cap' ? ['needs-human'] : [];
  const remove = clearApproval || ciFailsNow ? ['ready-for-merge'] : [];
  return add.length + remove.length > 0 ? [{ kind: 'labels', add, remove }] : [];
}

/** The round's own number is stored, not one more than the last, so that publishing twice counts once. */
function report(body: Block[], { outcome: { start, ending } }: RoundFacts): Effect {
  if (!start?.round) return { kind: 'comment', sticky: 'fix-agent', body };
  const handled = ending.status === 'completed' ? { head: start.headSha } : {};
  return {
    kind: 'comment',
    sticky: 'fix-agent',
    body: [`### Fix, round ${start.round}`, ...body],
    state: { rounds: start.round, ...handled },
  };
}

function summaryOf(result: FixResult, answers: Map<string, Answer>, facts: FixFacts): Block[] {
  const { outcome, points, kept, settings } = facts;
  const pushed = facts.delivery.kind === 'ready';
  const titles = new Map(points.map(({ id, title, link }) => [id, link ?? title]));
  const titleOf = (id: string) => titles.get(id) ?? inlineCode(id);
  const rows = [
    ...[...answers].map(
      ([id, answer]) =>
        `- **${verdictOf(answer, pushed)}:** ${titleOf(id)}. ${oneLine(explanation(answer), 2048)}`,
    ),
    ...points
      .filter(({ id, resolved }) => !resolved && !answers.has(id))
      .map(({ id }) => `- **Not answered:** ${titleOf(id)}.`),
  ];
  const decisions = (result.decision_points ?? []).map(({ description, rationale, alternatives = [] }) =>
    [
      `**${oneLine(description, 2048)}**`,
      rationale,
      ...alternatives.map((other) => `Considered: ${other}`),
    ].join('\n\n'),
  );
  return [
    ...(pushed ? failureNotice(outcome.commands) : ['**No commit was pushed**, so no new review follows.']),
    ...revertedNote(facts.delivery),
    ...uncommittedNote(kept),
    result.summary,
    ...(rows.length > 0 ? [rows.join('\n')] : []),
    ...(result.strategy_change ? [`**Change of approach:** ${result.strategy_change}`] : []),
    ...(decisions.length > 0 ? [{ summary: 'Decisions', folded: decisions }] : []),
    ...(pushed ? checksReport(outcome.commands, settings) : []),
    ...(pushed && !facts.firesEvents ? [CI_WAITS] : []),
  ];
}

function verdictOf({ type }: Answer, pushed: boolean): string {
  if (type === 'disagree') return 'Disagreed';
  return pushed ? FIXED : 'Called fixed, with no new commit';
}

function explanation({ type, description, reason }: Answer): string {
  return (type === 'fix' ? description : reason) ?? '';
}
