import { inlineCode } from '../../text/markdown.js';
import { priorityOf } from '../markers/labels.js';
import { specMarker, type Followup, type SpecResult } from '../markers/markers.js';
import { listOf, park } from './moves.js';
import type { Survey, Work } from './survey.js';

/** Parks the issue as an agent's exit, or a review's route, says. */
export function takeExit(work: Work, result: SpecResult, survey: Survey): void {
  const { outcome } = result;
  if (outcome === 'too-big') park(work, 'needs-replan', 'a new plan: the work is too big');
  else if (outcome === 'bad_plan') park(work, 'needs-replan', 'a new plan: the review faulted this one');
  else if (outcome === 'intent_gap') parkOnIntentGap(work, result, survey);
  else if (outcome === 'spec-conflict') parkOnConflict(work, result, survey);
  else park(work, 'blocked', "an answer to the agent's question: `/fs-retry ANSWER`");
}

function parkOnIntentGap(work: Work, { question = '' }: SpecResult, survey: Survey): void {
  const pull = `#${work.state.pr}`;
  const body = [`The review of ${pull} found that the requirements leave something undecided.`, question];
  followUp(work, { why: 'intent_gap', title: `Intent gap found in #${work.issue.number}`, body }, survey);
  park(work, 'needs-human', `a person to settle an intent gap, and remove \`needs-human\` from ${pull}`);
}

function parkOnConflict(work: Work, { ids = [], question = '' }: SpecResult, survey: Survey): void {
  const { number } = work.issue;
  const conflict = [...new Set(ids)].filter((id) => survey.board.requirements.has(id));
  work.state.conflict = conflict;
  const body = [
    `Work on #${number} found that ${listOf(conflict.map(inlineCode))} cannot all hold. Retire or replace one.`,
    question,
  ];
  followUp(work, { why: 'spec-conflict', title: `Conflict: ${listOf(conflict)}`, body }, survey);
  park(work, 'spec-conflict', `the retirement of one of ${listOf(conflict)}`);
}

/** Opens a source issue, unless one is open for the same cause. */
function followUp(
  work: Work,
  { why, title, body }: { why: Followup['why']; title: string; body: string[] },
  { followups, board }: Survey,
): void {
  const { issue, managed } = work;
  if (followups.some((open) => open.why === why && open.issue === issue.number)) return;
  work.filings.push({
    ...{ kind: 'file-issue', id: `${why}-${issue.number}`, repo: board.repo, title },
    markers: [specMarker('followup', { why, source: managed.source, issue: issue.number })],
    body: [...body, `The work came from #${managed.source}.`].filter(Boolean),
    labels: ['ready-for-triage', priorityOf(issue.labels)],
  });
}
