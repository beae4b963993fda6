import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { loadHarness } from '../config/harness.js';
import { messageOf } from '../domain/errors.js';
import type { Outcome } from '../domain/outcome.js';
import { Git } from '../git/git.js';
import { openJob, type Job } from '../pipeline/job.js';
import { finishOf, propose } from '../pipeline/publish.js';
import { run } from '../pipeline/run.js';
import type { Host } from '../run/host.js';
import type { Case } from './cases.js';
import { answerOf, score, type Answer, type Score } from './score.js';
import { stageCase } from './stage.js';

export interface Contender {
  fullsendDir: string;
  model: string | undefined;
}

/** One case under one configuration. */
export interface Trial extends Score {
  case: string;
  /** Why there is no answer. */
  failure?: string;
  outcome: string | undefined;
  runtime: string | undefined;
  model: string | undefined;
  /** Undefined where a model had no known price. */
  costUsd: number | undefined;
  seconds: number;
}

export interface Setting extends Contender {
  agent: string;
  suiteFolder: string;
  /** Becomes the outcome folder. */
  folder: string;
  /** Reads the files that harnesses take from other repositories. */
  token: string | undefined;
}

/** Runs and plans as for a real issue, and publishes nothing. Whatever goes wrong is in what it returns. */
export async function tryCase(given: Case, setting: Setting, host: Host): Promise<Trial> {
  const { agent, folder, model, suiteFolder } = setting;
  const scratch = await mkdtemp(join(host.scratch, 'case-'));
  let outcome: Outcome | undefined;
  try {
    const git = new Git(join(scratch, 'project'), host.environment);
    const { forge, number } = await stageCase(given, { git, suiteFolder });
    const job = await openJob({
      ...host,
      scratch,
      concealed: suiteFolder,
      environment: { ...host.environment, ...(model && { FULLSEND_MODEL: model }) },
      forges: forge.forges,
      token: setting.token,
      role: 'triage',
      trustedSha: (await forge.trustedFiles()).sha,
      fullsendDir: setting.fullsendDir,
      fromDisk: true,
    });
    const { role } = (await loadHarness(agent, job.project.config, job.project.sources)).harness;
    const request = { agent, role, number, cause: 'command', actor: forge.user } as const;
    outcome = await run(request, job, { folder, uploaded: false, dryRun: true });
    return { ...measuresOf(given, outcome), ...score(given.expect, await answerFrom(outcome, job)) };
  } catch (error) {
    return { ...measuresOf(given, outcome), ...score(given.expect), failure: messageOf(error) };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function answerFrom(outcome: Outcome, job: Job): Promise<Answer> {
  const proposal = outcome.ending.status === 'completed' ? await propose(outcome, job) : undefined;
  const { result, detail = result } = finishOf(outcome, proposal);
  if (!proposal || result !== 'success') throw new Error(detail);
  return answerOf(proposal.plan.effects, outcome.result);
}

function measuresOf({ name }: Case, outcome: Outcome | undefined): Trial {
  const { runtime, model, costUsd, inputTokens, seconds = 0 } = outcome?.metrics ?? {};
  return {
    case: name,
    outcome: outcome?.folder,
    runtime,
    model,
    costUsd: inputTokens ? costUsd : 0,
    seconds,
  };
}
