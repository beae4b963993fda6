import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import type { Skip, StepContext } from '../agents/steps.js';
import { formatDiagnostic } from '../config/diagnostic.js';
import { loadHarness } from '../config/harness.js';
import { messageOf } from '../domain/errors.js';
import type { Ending, Outcome, Start } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import type { Thread } from '../domain/thread.js';
import type { Briefing } from '../run/briefing.js';
import { Superseded } from '../run/deadline.js';
import { saveOutcome, type Draft } from '../run/outcome.js';
import { sandboxNeeds } from '../run/sandbox-needs.js';
import { Transcript } from '../run/transcript.js';
import { work } from '../run/work.js';
import type { PreparedSandbox } from '../sandbox/driver.js';
import { prepareSandbox } from '../sandbox/sandboxes.js';
import { Trace } from '../trace/trace.js';
import type { Job } from './job.js';
import { stepContext, stepsFor } from './steps.js';

export interface RunOptions {
  /** Becomes the outcome folder. */
  folder: string;
  /** The outcome will be uploaded, so it is as public as the repository. */
  uploaded: boolean;
  /** A user's pre-script gets no token that can write. */
  dryRun: boolean;
}

/** Gathers, runs the agent and saves the outcome. It never writes to the forge, and a failure is an outcome too. */
export async function run(request: RunRequest, job: Job, { folder, uploaded }: RunOptions): Promise<Outcome> {
  const began = performance.now();
  const { project } = job;
  const trace = new Trace(job.onEvent);
  const draft: Draft = { folder, transcript: new Transcript() };
  let thread: Thread | undefined;
  let prepared: PreparedSandbox | undefined;
  let start: Start | undefined;

  async function attempt(): Promise<Ending> {
    const { harness, warnings } = await loadHarness(request.agent, project.config, project.sources);
    for (const warning of warnings) job.log.warn(formatDiagnostic(warning));
    // A wrong name must fail now, not after the model has been paid.
    stepsFor(harness, 'post_script');
    prepared = await prepareSandbox(await sandboxNeeds(harness, project), { ...job, trace });
    const { context, gathered } = await trace.phase('gather', async () => {
      thread = await job.forges.reader(harness.role).thread(request.number);
      const context = stepContext(job, { request, harness, thread });
      return { context, gathered: await gather(context) };
    });
    start = gathered.start;
    if ('skip' in gathered) return { status: 'skipped', reason: gathered.skip, code: gathered.code };
    const cap = { usd: project.config.budget.run, setting: 'budget.run' };
    await work({ ...context, briefing: gathered, cap, project, trace }, { host: job, prepared, draft });
    return { status: 'completed' };
  }

  await mkdir(folder, { recursive: true });
  const ending = await attempt().catch((error: unknown) => endingOf(error, job.signal));
  await prepared?.release();
  const content = project.config.artifacts?.content ?? (thread?.repository.isPublic ? 'metadata' : 'all');
  return saveOutcome(
    {
      version: 1,
      id: randomBytes(8).toString('hex'),
      repo: job.forges.control.repo,
      request,
      configSha: project.sha,
      start,
      ending,
      commands: draft.commands ?? [],
      metrics: { seconds: Math.round(performance.now() - began) / 1000, ...draft.metrics },
    },
    draft,
    { trace, secrets: job.secrets, withTranscript: !uploaded || content === 'all' },
  );
}

async function gather(context: StepContext): Promise<Briefing | Skip> {
  const { handoffKey } = context.request;
  if (handoffKey && context.state.handoffs?.includes(handoffKey))
    return { skip: 'This hand-off has been answered already.' };
  return stepsFor(context.harness, 'pre_script').gather(context);
}

function endingOf(error: unknown, cancelled: AbortSignal): Ending {
  if (cancelled.aborted) return { status: 'cancelled', reason: 'The run was cancelled.' };
  return { status: error instanceof Superseded ? 'skipped' : 'failed', reason: messageOf(error) };
}
