import { validate, type PlanResult } from '#generated/plan-result';
import { fetchBase } from '../../agents/delivery.js';
import { checkedResult } from '../../agents/result.js';
import { listingsFile, paragraphs, quoted, threadFile } from '../../agents/staging.js';
import { UNCONCERNED, type Steps } from '../../agents/steps.js';
import type { Effect } from '../../domain/effect.js';
import type { Thread } from '../../domain/thread.js';
import { inlineCode, plural } from '../../text/markdown.js';
import { assignmentOf } from '../markers/assignment.js';
import { MANAGED_LABEL, priorityOf } from '../markers/labels.js';
import { specMarker, type Managed } from '../markers/markers.js';
import { STALE } from './builder.js';
import { planObjections } from './plan-rules.js';
import { readOrigin, readSubject, type PlanSubject } from './plan-subject.js';
import { evidenceAt, idsOf, requirementList, requirementsFile } from './requirements.js';

export const steps: Steps = {
  async gather(context) {
    const { thread, forge, trustedSha: sha } = context;
    const state = assignmentOf(thread, 'plan');
    if (!state)
      return {
        skip: 'The scheduler has not asked for this run. It starts the plan agent itself.',
        code: UNCONCERNED,
      };
    const [{ all, open, earlier, others }, evidence] = await Promise.all([
      readSubject(sha, context),
      evidenceAt(forge, { sha, branch: thread.repository.defaultBranch }),
    ]);
    if (all.length === 0)
      return { skip: 'No active requirement belongs to this issue. Write one, or comment `/fs-triage`.' };
    const start = { headSha: sha, labels: thread.labels, seq: state.seq };

    const replaced = await Promise.all(
      earlier.filter((issue) => issue.state === 'open').map(({ number }) => forge.thread(number)),
    );
    return {
      start,
      files: {
        'requirements.md': requirementsFile('Requirements to place', open, evidence),
        'source.md': threadFile(thread),
        'other-work.md': listingsFile('Open managed issues of other sources', others),
        ...(replaced.length > 0 && { 'earlier-plan.md': replaced.map(threadFile).join('\n') }),
        ...(state.hint && {
          'hint.md': paragraphs('# From the maintainer who asked for this plan', quoted(state.hint)),
        }),
      },
      objections: (result) => Promise.resolve(validate(result) ? objectionsTo(result, { open, others }) : []),
    };
  },

  async plan(outcome, context) {
    const { thread } = context;
    const { ending, start } = outcome;
    if (ending.status !== 'completed') return { effects: [] };
    const state = assignmentOf(thread, 'plan');
    if (!state || state.seq !== start?.seq) return STALE;
    const { issues } = checkedResult(validate, outcome);

    // The default branch may have moved on, as long as this source's requirements have not.
    const sha = await fetchBase(thread.repository.defaultBranch, context);
    const subject = await readSubject(sha, context);
    const problems = planObjections({ issues }, idsOf(subject.open));
    if (problems.length > 0) return { effects: [], failure: `The plan was not used. ${problems.join(' ')}` };

    const { mergedAt, ...origin } = await readOrigin(state, subject, context);
    const plan = state.seq;
    const shared = {
      source: thread.number,
      kind: subject.kind,
      plan,
      spec_merged_at: mergedAt ?? state.dispatched_at ?? '',
    };
    const ordered = issues.toSorted((one, other) => one.order - other.order);
    const keys = ordered.map(({ key }) => key);
    const link: Effect = {
      kind: 'comment',
      sticky: 'plan-agent',
      markers: [specMarker('link', { ...origin, plan, sha, requirements: idsOf(subject.all), issues: keys })],
      body: [{ heading: `**Plan**, from ${sha}:`, receipts: keys }, requirementList(subject.all)],
      footer: 'Comment `/fs-replan`, with a hint if you like, to have the unfinished work cut again.',
    };
    const filed = ordered.map((issue) => managedIssue(issue, { shared, subject, thread }));
    return { effects: [...filed, link], summary: `Planned ${plural(keys.length, 'issue')}.` };
  },
};

function objectionsTo(result: PlanResult, { open, others }: Pick<PlanSubject, 'open' | 'others'>): string[] {
  const strangers = result.issues
    .flatMap(({ depends_on = [] }) => depends_on)
    .filter((entry) => typeof entry === 'number' && !others.some(({ number }) => number === entry));
  return [
    ...planObjections(result, idsOf(open)),
    ...strangers.map((number) => `#${number} is not in other-work.md.`),
  ];
}

function managedIssue(
  { title, depends_on = [], ...issue }: PlanResult['issues'][number],
  facts: {
    shared: Pick<Managed, 'source' | 'kind' | 'plan' | 'spec_merged_at'>;
    subject: PlanSubject;
    thread: Thread;
  },
): Effect {
  const { shared, subject, thread } = facts;
  const after = depends_on.map((entry) => (typeof entry === 'number' ? `#${entry}` : inlineCode(entry)));
  return {
    kind: 'file-issue',
    id: issue.key,
    repo: thread.repo,
    title,
    markers: [specMarker('managed', { ...issue, ...shared, depends_on })],
    body: [
      `Source #${thread.number}, part ${inlineCode(issue.key)}${after.length > 0 ? `, after ${after.join(', ')}` : ''}.`,
      requirementList(subject.open.filter(({ id }) => issue.requirements.includes(id))),
      issue.why,
      `Likely paths: ${issue.paths.map(inlineCode).join(', ')}`,
    ],
    labels: ['queued', MANAGED_LABEL, priorityOf(thread.labels)],
  };
}
