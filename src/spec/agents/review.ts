import { validate, type ReviewResult } from '#generated/review-result';
import { plan as planReview, steps as review } from '../../agents/review/steps.js';
import { paragraphs } from '../../agents/staging.js';
import { UNCONCERNED, type StepContext, type Steps } from '../../agents/steps.js';
import type { Effect } from '../../domain/effect.js';
import { isAutomatic } from '../../domain/request.js';
import type { Pull } from '../../domain/thread.js';
import { changedPaths } from '../../git/diff.js';
import { inlineCode } from '../../text/markdown.js';
import { classOf } from '../checks/paths.js';
import { specMarker, type SpecState } from '../markers/markers.js';
import { assignmentFile } from './assignment-file.js';
import { withSpecFiles, workBehind } from './managed.js';
import { pathsOf } from './pull-paths.js';
import { activeAmong, evidenceAt, requirementsFile, specAt } from './requirements.js';

/** Strongest first. Neither is the fix agent's to mend. */
const ROUTES = [
  ['intent_gap', 'The requirements do not say what was meant, so this goes back to a person.'],
  ['bad_plan', 'The work was cut the wrong way, so it goes back to the plan agent.'],
] as const;

export const steps: Steps = {
  async gather(context) {
    const { thread, request, forge } = context;
    const { pull } = thread;
    const work = await workBehind(context);
    if (!pull) return review.gather(context);
    if (!work) {
      const paths = isAutomatic(request) ? await pathsOf(pull, context) : [];
      return paths.length > 0 && paths.every((path) => classOf(path) === 'specification')
        ? { skip: 'A person reviews the specification.', code: UNCONCERNED }
        : review.gather(context);
    }
    if (pull.draft && isAutomatic(request))
      return { skip: 'The pull request is still being built.', code: UNCONCERNED };
    const briefing = await review.gather(context);
    if ('skip' in briefing) return briefing;

    const { issue, state } = work;
    const [spec, evidence, changed] = await Promise.all([
      specAt(context, context.trustedSha),
      evidenceAt(forge, { sha: briefing.start.headSha }),
      changedTests(state, pull, context),
    ]);
    const scoped = activeAmong(spec, state.scope ?? []);
    const files = {
      'requirements.md': requirementsFile('What it has to meet', scoped, evidence),
      'assignment.md': assignmentFile(state, { ...context, thread: issue }),
      'changed-tests.md': paragraphs(
        "# The test author's files that were changed later",
        changed.map((path) => `- ${inlineCode(path)}`).join('\n') || 'None.',
      ),
    };
    return withSpecFiles(briefing, { skill: 'spec-review', files }, context);
  },

  async plan(outcome, context) {
    const { pull, state } = context.thread;
    if (!pull || state !== 'open' || !outcome.start) return review.plan(outcome, context);
    const work = await workBehind(context);
    const result = validate(outcome.result) ? outcome.result : undefined;
    const guarded = (await pathsOf(pull, context)).some((path) => classOf(path) !== 'implementation');
    const holds = guarded ? ['a person has to approve changes to the specification or the process'] : [];
    if (!work || !result) return planReview(outcome, context, holds);

    const changed = await changedTests(work.state, pull, context);
    const unapproved = changed.filter((path) => !result.approved_test_changes?.includes(path));
    if (unapproved.length > 0)
      holds.push(
        `the reviewer did not accept the changes to the test author's ${unapproved.map(inlineCode).join(', ')}`,
      );
    const route = routeOf(result, pull);
    // A change request would start the fix agent.
    const action = route ? 'comment' : result.action;
    const plan = await planReview({ ...outcome, result: { ...result, action } }, context, holds);
    const posted = plan.effects.some(({ kind }) => kind === 'review');
    return route && posted ? { ...plan, effects: [...plan.effects, route] } : plan;
  },
};

function routeOf({ action, findings = [] }: ReviewResult, { headSha }: Pull): Effect | undefined {
  const [outcome, meaning] = ROUTES.find(([name]) => findings.some(({ route }) => route === name)) ?? [];
  if (!outcome || action === 'failure') return undefined;
  const question = findings
    .filter(({ route }) => route === outcome)
    .map(({ description }) => description)
    .join('\n\n')
    .slice(0, 4000);
  const markers = [specMarker('result', { seq: 0, outcome, head_sha: headSha, question })];
  return { kind: 'comment', markers, body: [`**${meaning}**`, question] };
}

/** If the author's last commit is gone, nothing vouches for any of its files. */
async function changedTests(
  { frozen_files = [] }: SpecState,
  pull: Pull,
  { clone }: StepContext,
): Promise<string[]> {
  const [head, base] = await Promise.all([clone.fetch(pull.headSha), clone.fetch(pull.baseSha)]);
  const range = `${await clone.mergeBase(base, head)}..${head}`;
  const authored = await clone.git.text(['log', '-1', '--format=%H', '--grep=^Role: test-author$', range]);
  if (!authored) return frozen_files;
  const changed = await changedPaths(clone.git, authored, head);
  return frozen_files.filter((path) => changed.includes(path));
}
