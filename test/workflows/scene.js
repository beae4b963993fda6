import { openScene } from '../e2e/scene.js';
import { RUNTIME_CACHE } from '../world/model.js';
import { createWorkflowRunner } from '../world/workflows.js';
import { template } from './callers.js';

/** The sample repository, private so that read permissions count, with a caller of the reusable workflows. */
export async function openIsolatedScene({
  caller = template('fullsend-isolated'),
  config,
  files,
  ...rest
} = {}) {
  const scene = await openScene({
    private: true,
    config: { sandbox: 'embedded', ...config },
    files: { '.github/workflows/fullsend.yml': caller, ...files },
    ...rest,
  });
  const [secrets, vars] = [{}, {}];
  const env = { FULLSEND_CACHE_DIR: RUNTIME_CACHE };
  return { ...scene, secrets, vars, workflows: createWorkflowRunner(scene.github, { secrets, vars, env }) };
}

/** Each job that took a runner, as `id: conclusion`. */
export function jobsOf({ jobs }) {
  return jobs.map(({ id, conclusion }) => `${id}: ${conclusion}`);
}
