import type { Config } from '../../config/config.js';
import type { Block, Effect, FileIssueEffect } from '../../domain/effect.js';
import { sameName } from '../../domain/names.js';
import type { OutcomeRecord } from '../../domain/outcome.js';
import type { Thread } from '../../domain/thread.js';
import { inlineCode, plural } from '../../text/markdown.js';
import { proposeChange, PULL, type CodeFacts } from '../code/pull-request.js';
import { mayFileIn, refusedDrafts } from '../filing.js';
import { fixHandoff } from '../fix/eligibility.js';
import { guardLabelActions, type LabelActions } from '../label-actions.js';
import { findingList, lineComments, settledThreads, type Judged } from '../review/threads.js';
import { failureNotice, refusalText, revertedNote, uncommittedNote } from '../work-report.js';
import type { Allowance } from './allowance.js';
import type { Answer } from './answer.js';
import { whyTooLarge } from './parcel.js';

export interface AnswerFacts {
  outcome: OutcomeRecord;
  thread: Thread;
  config: Pick<Config, 'create_issues' | 'fix_on'>;
  allowance: Allowance;
  /** Absent if the answer has no review, or the pull request is no longer what was reviewed. */
  judged: Judged | undefined;
  /** Absent if the agent could not commit. */
  commits: CodeFacts | undefined;
}

/** What one key of the answer adds to the plan: effects before and after the agent's comment, and text in it. */
export interface Part {
  before?: Effect[];
  text?: Block[];
  after?: Effect[];
  warnings?: string[];
  summary?: string;
  failure?: string;
}

function guarded(actions: LabelActions['actions'], thread: Thread) {
  return guardLabelActions({ reason: '', actions }, thread);
}

export function labelsPart({ labels = [] }: Answer, { thread }: AnswerFacts): Part {
  const { add, remove, warnings } = guarded(labels, thread);
  const count = add.length + remove.length;
  if (count === 0) return { warnings };
  return { after: [{ kind: 'labels', add, remove }], warnings, summary: plural(count, 'label') };
}

export function reviewPart({ review }: Answer, { judged, thread, config }: AnswerFacts): Part {
  if (!review) return {};
  if (!judged)
    return { text: ['**No review was posted**: the pull request changed or was closed meanwhile.'] };
  const { findings, caveats } = judged.judgement;
  const objects = judged.judgement.verdict === 'request-changes';
  const sha = judged.change.head;
  const summary = plural(findings.length, 'finding');
  const headline = `**${objects ? 'Changes requested' : 'Reviewed'}** at ${sha}, with ${summary}.`;
  const posted: Effect = {
    kind: 'review',
    verdict: objects ? 'request-changes' : 'comment',
    sha,
    body: [`From the ${judged.agent ?? ''} agent.`, ...(objects ? findingList(judged) : [])],
    comments: lineComments(judged),
  };
  const withheld: Effect = { kind: 'labels', add: [], remove: ['ready-for-merge'] };
  return {
    text: [headline, ...caveats, ...findingList(judged)],
    after: [
      ...settledThreads(judged),
      ...(objects ? [withheld, posted, ...fixHandoff(thread, config.fix_on)] : [posted]),
    ],
    warnings: caveats,
    summary,
  };
}

export function issuesPart(
  { issues = [] }: Answer,
  { outcome, thread, config, allowance }: AnswerFacts,
): Part {
  if (issues.length === 0) return {};
  const source = thread.repo;
  const labels = guarded(
    (allowance.issues?.labels ?? []).map((label) => ({ action: 'add', label })),
    thread,
  );
  const drafts = issues.map(({ repo = source, ...draft }, index) => ({
    ...draft,
    repo,
    id: `own-${index + 1}`,
  }));
  const refused = drafts.filter(({ repo }) => !mayFileIn(repo, { source, config }));
  const filed = drafts
    .filter((draft) => !refused.includes(draft))
    .map((draft): FileIssueEffect => ({
      ...draft,
      kind: 'file-issue',
      body: [draft.body, `Filed by the ${outcome.request.agent} agent, from ${thread.url}`],
      labels: sameName(draft.repo, source) ? labels.add : [],
    }));
  return {
    before: filed,
    text: [{ heading: '**Filed:**', receipts: filed.map(({ id }) => id) }, ...refusedDrafts(refused)],
    warnings: labels.warnings,
    summary: `${filed.length} of ${plural(issues.length, 'issue')} to file`,
  };
}

export function pullPart(
  { pull_request: described }: Answer,
  { commits, thread, outcome }: AnswerFacts,
): Part {
  if (!commits) return {};
  const { delivery, kept } = commits;
  const uncommitted = uncommittedNote(kept);
  if (delivery.kind === 'none') {
    const notice = described ? ['**No pull request was opened**: there is no commit to push.'] : [];
    return { text: [...notice, ...revertedNote(delivery), ...uncommitted] };
  }
  if (delivery.kind === 'refused') {
    const failure = refusalText(delivery.reason, kept);
    return { text: [failure, ...uncommitted], failure };
  }
  const closes_issue = thread.kind === 'issue' && described?.closes_issue === true;
  const { opening, following, warnings } = proposeChange({ ...described, closes_issue }, delivery, commits);
  return {
    before: opening,
    text: [
      { heading: '**Pull request:**', receipts: [PULL] },
      ...failureNotice(outcome.commands),
      ...revertedNote(delivery),
      ...uncommitted,
    ],
    after: following,
    warnings,
    summary: `pushed ${inlineCode(delivery.push.branch)}`,
  };
}

export function handoffPart(answer: Answer, { outcome: { id, request } }: AnswerFacts): Part {
  if (!answer.handoff) return {};
  const failure = whyTooLarge(answer);
  if (failure) return { text: [`**Not handed off.** ${failure}`], failure };
  const { to } = answer.handoff;
  const { agents = [], origin = request.actor, originRole = request.role } = request.relay ?? {};
  const relay = { agents: [...agents, request.agent], origin, originRole, outcome: id };
  return {
    text: [`Asked the ${to} agent to take over.`],
    after: [{ kind: 'handoff', to, event: { kind: 'relay', ...relay } }],
    summary: `a hand-off to ${to}`,
  };
}
