import { inspectConfig } from '../../config/config.js';
import { FullsendError } from '../../domain/errors.js';
import { ForgeError } from '../../forge/forge.js';
import { callersIn, readWorkflows } from '../callers.js';
import { unknown, type Check, type Examination, type Verdict } from './check.js';
import { configuration, killSwitch } from './configuration.js';
import { localSandbox } from './local-sandbox.js';
import { modelKey } from './model-key.js';
import { permissions } from './permissions.js';
import { runnerSandbox, runnerVersion } from './runner.js';
import { models, secrets } from './secrets.js';
import { actionsPolicy, pullRequests } from './settings.js';
import { specApprovals, specRuleset, specWorkflows } from './spec-loop.js';
import { defaultBranch, workflow } from './workflow.js';

const CHECKS: Record<string, Check> = {
  configuration,
  workflow,
  'default branch': defaultBranch,
  permissions,
  secrets,
  models,
  'kill switch': killSwitch,
  'actions policy': actionsPolicy,
  'pull requests': pullRequests,
  'spec workflows': specWorkflows,
  'spec ruleset': specRuleset,
  'spec approvals': specApprovals,
  'runner version': runnerVersion,
  'runner sandbox': runnerSandbox,
  'local sandbox': localSandbox,
  'model key': modelKey,
};

type Patient = Pick<Examination, 'draft' | 'environment' | 'installRoot' | 'log' | 'admin'>;

/** Changes nothing, here or on GitHub. */
export async function examine(patient: Patient): Promise<(Verdict & { check: string })[]> {
  const [{ config }, workflows] = await Promise.all([
    inspectConfig(patient.draft.sources),
    readWorkflows(patient.draft),
  ]);
  const admin = once(patient.admin);
  const examination: Examination = {
    ...{ ...patient, config, workflows, admin },
    callers: workflows.flatMap(callersIn),
    secrets: once(async () => (await admin()).secretNames()),
    variables: once(async () => (await admin()).variables()),
  };
  const results = Object.entries(CHECKS).map(async ([check, run]) => {
    const verdicts = await (async () => run(examination))().catch(unreadable);
    return verdicts.map((verdict) => ({ check, ...verdict }));
  });
  return (await Promise.all(results)).flat();
}

function unreadable(error: unknown): Verdict[] {
  if (!(error instanceof FullsendError)) throw error;
  const refused = error instanceof ForgeError && ['forbidden', 'not-found'].includes(error.failure);
  return [
    unknown(
      error.problem,
      refused ? 'Run this with the token of an administrator of the repository.' : error.remedy,
    ),
  ];
}

function once<T>(read: () => Promise<T>): () => Promise<T> {
  let reading: Promise<T> | undefined;
  return () => (reading ??= read());
}
