import { validate } from '#generated/fix-result';
import { numberSetting } from '../../config/runner-settings.js';
import { isAutomatic } from '../../domain/request.js';
import type { Pull } from '../../domain/thread.js';
import { ForgeError, type ForgeReader } from '../../forge/forge.js';
import type { Briefing } from '../../run/briefing.js';
import { fetchBase } from '../delivery.js';
import { paragraphs, threadFile } from '../staging.js';
import type { Skip, StepContext } from '../steps.js';
import { checkWorkSettings, workspaceFile } from '../workspace-file.js';
import { reasonToStop } from './eligibility.js';
import { checkPoint, reviewPoints, whoIsTrusted, type Point } from './points.js';
import { capFor } from './rounds.js';

/** Each costs several requests, and later ones mostly repeat the first. */
const MAX_RUNS_WITH_LOGS = 2;

/** `given` are points that come from elsewhere than the pull request. */
export async function gather(context: StepContext, given: Point[] = []): Promise<Briefing | Skip> {
  const { request, thread, state, settings, clone, forge, harness } = context;
  const { pull } = thread;
  if (!pull) return { skip: `#${thread.number} is an issue. Use /fs-code to work on it.` };
  const skip = reasonToSkip(
    given.length > 0 ? { ...context, state: { ...state, head: undefined } } : context,
    pull,
  );
  if (skip) return skip;
  checkWorkSettings(settings);

  const { headSha, headRef: branch, baseRef: base } = pull;
  const [trusts, checks, baseSha] = await Promise.all([
    whoIsTrusted(context, pull, thread.comments),
    failingChecks(forge, headSha),
    fetchBase(base, context),
    clone.fetch(headSha),
  ]);
  const points = [
    ...given,
    ...reviewPoints(thread, pull, trusts).filter(({ resolved }) => !resolved),
    ...(checks ?? []),
  ];
  if (isAutomatic(request) && !request.relay && points.length === 0)
    return { skip: 'No finding, thread or failing check is open.' };

  const behind = (await clone.mergeBase(headSha, baseSha)) !== baseSha;
  const round = (state.rounds ?? 0) + 1;
  const escalated = round > (numberSetting(settings, 'STRATEGY_ESCALATION_THRESHOLD') ?? Infinity);
  const facts = [
    `- The base has commits that your branch lacks: ${behind ? 'yes' : 'no'}`,
    `- Round: ${round} of at most ${capFor(request, settings).rounds}`,
    ...(escalated ? ['- Earlier rounds have not converged.'] : []),
    ...(checks ? [] : ['- CI results could not be read.']),
  ];
  return {
    start: { headSha, baseSha, labels: thread.labels, round },
    branch,
    refs: { [`refs/remotes/origin/${base}`]: baseSha },
    files: {
      'feedback.md': feedbackFile(points),
      'pull-request.md': threadFile({ ...thread, comments: thread.comments.filter(trusts) }),
      'workspace.md': workspaceFile(harness, { branch, base }, facts),
    },
    objections: (result) => Promise.resolve(unanswered(points, result)),
  };
}

function reasonToSkip({ request, thread, state, settings }: StepContext, pull: Pull): Skip | undefined {
  const stop = reasonToStop(request, thread);
  if (stop) return { skip: stop };
  if (isAutomatic(request)) {
    if ((request.headSha ?? pull.headSha) !== pull.headSha)
      return { skip: 'The pull request has newer commits than those that asked for this fix.' };
    if (state.head === pull.headSha)
      return { skip: 'The fix agent has already worked on this commit. Comment /fs-fix to ask again.' };
  }
  const cap = capFor(request, settings);
  if ((state.rounds ?? 0) < cap.rounds) return undefined;
  return { skip: `The fix agent has used the ${cap.rounds} rounds that ${cap.name} allows.`, code: 'cap' };
}

/** Undefined when CI cannot be read. */
async function failingChecks(forge: ForgeReader, sha: string): Promise<Point[] | undefined> {
  const failed = (await forge.ciRuns(sha))?.filter(({ state }) => state === 'failed');
  if (!failed) return undefined;
  return Promise.all(
    failed.map(async (run, index) => {
      if (index >= MAX_RUNS_WITH_LOGS) return checkPoint(run, []);
      const logs = await forge.failedJobLogs(run).catch((error: unknown) => {
        if (error instanceof ForgeError) return [{ job: 'The log could not be read', tail: error.problem }];
        throw error;
      });
      return checkPoint(run, logs);
    }),
  );
}

function feedbackFile(points: Point[]): string {
  const sections = points.flatMap(({ id, title, text }) => [`## ${id}: ${title}`, ...text]);
  return paragraphs('# Feedback', ...(sections.length > 0 ? sections : ['None is open.']));
}

function unanswered(points: Point[], result: unknown): string[] {
  const answered = validate(result) ? result.actions.map(({ finding }) => finding.trim()) : [];
  return points
    .filter(({ id }) => !answered.includes(id))
    .map(({ id, title }) => `No entry of "actions" has "finding": "${id}". ${title}`);
}
