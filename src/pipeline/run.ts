import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { gatherInContext } from '../agents/circumstances.js';
import type { Skip, StepContext } from '../agents/steps.js';
import { formatDiagnostic } from '../config/diagnostic.js';
import { messageOf } from '../domain/errors.js';
import { SECURITY_STOP, type Ending, type Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import type { Thread } from '../domain/thread.js';
import type { Briefing } from '../run/briefing.js';
import { Superseded } from '../run/deadline.js';
import { AGENT_FAILED, FailedWithResult } from '../run/inspector.js';
import { saveOutcome, type Draft } from '../run/outcome.js';
import { sandboxNeeds } from '../run/sandbox-needs.js';
import { prepareHarness } from '../run/project.js';
import { runPreflight } from '../run/scripts/pre-script.js';
import type { Site } from '../run/site.js';
import { Transcript } from '../run/transcript.js';
import { work } from '../run/work.js';
import type { PreparedSandbox } from '../sandbox/driver.js';
import { prepareSandbox } from '../sandbox/sandboxes.js';
import { SecurityStop } from '../security/guard.js';
import type { Trace } from '../trace/trace.js';
import { accountsOf, capOf, dayBefore } from './allowance.js';
import { viewOf } from './hygiene/hygiene.js';
import type { Job } from './job.js';
import { openSite } from './scripts/site.js';
import { stepContext, stepsFor } from './steps.js';
import { traced } from './tracing.js';

export interface RunOptions {
  /** Becomes the outcome folder. */
  folder: string;
  /** The outcome will be uploaded, so it is as public as the repository. */
  uploaded: boolean;
  /** A user's pre-script gets no token that can write. */
  dryRun: boolean;
}

/** Gathers, runs the agent and saves the outcome. Only a user's pre-script can write to the forge here, and a failure is an outcome too. */
export async function run(request: RunRequest, job: Job, options: RunOptions): Promise<Outcome> {
  await mkdir(options.folder, { recursive: true });
  return traced({ ...options, request }, job, (trace) => runTraced(request, job, { ...options, trace }));
}

async function runTraced(
  request: RunRequest,
  job: Job,
  { folder, uploaded, dryRun, trace }: RunOptions & { trace: Trace },
): Promise<Outcome> {
  const began = performance.now();
  const id = randomBytes(8).toString('hex');
  const { project } = job;
  const { repo } = job.forges.control;
  const draft: Draft = { folder, transcript: new Transcript() };
  let thread: Thread | undefined;
  let prepared: PreparedSandbox | undefined;
  let gathered: Briefing | Skip | undefined;

  async function attempt(): Promise<Ending> {
    const overtaken = request.seen && (await (await import('./entity-runs.js')).reconsider(request, job));
    if (overtaken) return { status: 'skipped', reason: overtaken.skip, code: overtaken.code };
    const { harness, blocks, warnings } = await prepareHarness(project, request);
    for (const warning of warnings) job.log.warn(formatDiagnostic(warning));
    prepared = await prepareSandbox(await sandboxNeeds(harness, project), { ...job, trace });
    const { site, context, surroundings, found } = await trace.phase('gather', async () => {
      const forge = job.forges.reader(harness.role);
      const surroundings = await forge.surroundings(request.number, dayBefore(new Date()));
      const view = await viewOf(surroundings, { request, forge, config: project.config });
      ({ thread } = view);
      const site = await openSite(job, { id, folder, request, harness, thread, dryRun });
      const context = { ...stepContext(site, thread), forge: view.forge };
      return { site, context, surroundings, found: await gather(site, context) };
    });
    gathered = found;
    if ('skip' in gathered) return { status: 'skipped', reason: gathered.skip, code: gathered.code };
    const cap = capOf(
      accountsOf(surroundings, { budget: project.config.budget, outsider: request.outsider }, new Date()),
    );
    await work(
      { ...context, blocks, briefing: gathered, cap, project: site.project, site, trace },
      { host: job, prepared, draft },
    );
    return { status: 'completed' };
  }

  const { agent, number, cause, actor } = request;
  trace.record({ type: 'run_start', version: 1, id, repo, number, agent, cause, actor: actor.login });
  const ending = await attempt().catch((error: unknown) => {
    if (error instanceof FailedWithResult) draft.result = error.result;
    return endingOf(error, job.signal);
  });
  await prepared?.release();
  trace.record({ type: 'run_end', status: ending.status, reason: ending.reason });
  const content = project.config.artifacts?.content ?? (thread?.repository.isPublic ? 'metadata' : 'all');
  return saveOutcome(
    {
      version: 1,
      id,
      repo,
      request,
      configSha: project.sha,
      start: gathered?.start,
      outputs: gathered?.outputs,
      ending,
      commands: draft.commands ?? [],
      metrics: { seconds: Math.round(performance.now() - began) / 1000, ...draft.metrics },
    },
    draft,
    { secrets: job.secrets, withTranscript: !uploaded || content === 'all' },
  );
}

async function gather(site: Site, context: StepContext): Promise<Briefing | Skip> {
  const { handoffKey } = context.request;
  if (handoffKey && context.state.handoffs?.includes(handoffKey))
    return { skip: 'This hand-off has been answered already.' };
  const preflight = site.harness.validation_loop?.preflight_check;
  if (preflight) await runPreflight(preflight, site);
  return gatherInContext(stepsFor(site), context);
}

function endingOf(error: unknown, cancelled: AbortSignal): Ending {
  if (cancelled.aborted) return { status: 'cancelled', reason: 'The run was cancelled.' };
  if (error instanceof SecurityStop) return { status: 'failed', reason: error.message, code: SECURITY_STOP };
  if (error instanceof FailedWithResult)
    return { status: 'failed', reason: error.message, code: AGENT_FAILED };
  return { status: error instanceof Superseded ? 'skipped' : 'failed', reason: messageOf(error) };
}
