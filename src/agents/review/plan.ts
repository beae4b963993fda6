import type { ReviewResult } from '#generated/review-result';
import type { Config } from '../../config/config.js';
import type { Effect, Plan } from '../../domain/effect.js';
import { CONTROL_LABELS, type ControlLabel } from '../../domain/labels.js';
import type { CiRun, Pull, Thread } from '../../domain/thread.js';
import { plural } from '../../text/markdown.js';
import { fixHandoff } from '../fix/eligibility.js';
import { guardLabelActions } from '../label-actions.js';
import { ciNote, riskNote, VERDICT_WORDS } from './body.js';
import type { Change } from './change.js';
import { remember, REVIEW_STICKY } from './memory.js';
import { findingList, lineComments, settledThreads } from './threads.js';
import type { Judgement } from './verdict.js';

export interface ReviewFacts {
  outcomeId: string;
  thread: Thread;
  pull: Pull;
  change: Change;
  judgement: Judgement;
  remarks: Pick<ReviewResult, 'summary' | 'risk_assessment' | 'label_actions'>;
  /** The last review's result on a rebased head: nobody has looked at the code again. */
  carried: boolean;
  /** Read only for an approval. Undefined then means unreadable. */
  ci: CiRun[] | undefined;
  fixOn: Config['fix_on'];
}

const OUTCOME_LABELS: ControlLabel[] = ['ready-for-merge', 'requires-manual-review', 'rejected'];
const RISK_LABELS = Object.keys(CONTROL_LABELS).filter((name) => name.startsWith('risk/'));

/**
 * Nothing here depends on whether this outcome was already published, so a second publish ends as the first would.
 * The findings are stored before the review, whose event may start the fix agent.
 */
export function planReview(facts: ReviewFacts): Plan {
  const { thread, change, judgement, remarks } = facts;
  const { verdict, findings } = judgement;
  const suggested = guardLabelActions(remarks.label_actions, thread);
  const risk = remarks.risk_assessment && riskNote(remarks.risk_assessment);
  const own: string[] = [outcomeLabel(facts), risk?.label].filter((label) => label !== undefined);
  const replaced = [...OUTCOME_LABELS, ...(risk ? RISK_LABELS : [])].filter((label) => !own.includes(label));
  return {
    effects: [
      summaryComment(facts, suggested.note),
      ...(risk ? [{ kind: 'comment', sticky: 'risk-assessment', body: risk.body } as const] : []),
      ...(facts.carried ? [] : settledThreads(facts)),
      { kind: 'labels', add: [...own, ...suggested.add], remove: [...replaced, ...suggested.remove] },
      {
        kind: 'review',
        verdict: verdict === 'reject' ? 'request-changes' : verdict,
        sha: change.head,
        body:
          verdict === 'approve' || verdict === 'comment'
            ? []
            : [`${VERDICT_WORDS[verdict]}. The review comment in this conversation lists every finding.`],
        comments: lineComments(facts),
      },
      ...nextSteps(facts),
    ],
    warnings: [...judgement.caveats, ...suggested.warnings],
    summary: `${VERDICT_WORDS[verdict]}, with ${plural(findings.length, 'finding')}.`,
  };
}

function outcomeLabel({ judgement: { verdict }, pull, ci }: ReviewFacts): ControlLabel | undefined {
  if (verdict === 'request-changes') return undefined;
  if (verdict === 'reject') return 'rejected';
  const ready = verdict === 'approve' && !pull.draft && !ci?.some(({ state }) => state === 'failed');
  return ready ? 'ready-for-merge' : 'requires-manual-review';
}

function summaryComment(facts: ReviewFacts, labelNote: string | undefined): Effect {
  const { outcomeId, pull, change, judgement, remarks, carried } = facts;
  const { verdict, findings, caveats } = judgement;
  const { head, digest: patch, ignored } = change;
  const approved = verdict === 'approve';
  const body = [
    `**Review: ${VERDICT_WORDS[verdict]}** at ${head}`,
    carried && 'The patch is the same as at the last review, so it was not reviewed again.',
    ...caveats,
    approved && pull.draft && 'This is a draft, so `ready-for-merge` is withheld.',
    approved && ciNote(facts.ci),
    remarks.summary,
    ...findingList(facts),
    ignored.length > 0 && `Not read: ${plural(ignored.length, 'generated, lock or ignored file')}.`,
    labelNote,
  ].filter((block) => block !== false && block !== undefined);
  const { summary } = remarks;
  const memory = remember({
    outcome: outcomeId,
    head,
    patch,
    verdict,
    draft: pull.draft,
    summary,
    caveats,
    findings,
  });
  const hint = 'Comment `/fs-fix` to have these fixed, or `/fs-fix-stop` to stop automatic fixes.';
  return {
    kind: 'comment',
    sticky: REVIEW_STICKY,
    body,
    ...(verdict === 'request-changes' && !pull.fork && { footer: hint }),
    state: { head, memory },
  };
}

function nextSteps({ judgement: { verdict }, thread, change, fixOn }: ReviewFacts): Effect[] {
  if (verdict === 'reject')
    return [
      { kind: 'close', reason: 'not-planned' },
      { kind: 'handoff', to: 'retro', event: { kind: 'closed' }, head: change.head },
    ];
  return verdict === 'request-changes' ? fixHandoff(thread, fixOn) : [];
}
