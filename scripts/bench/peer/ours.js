// Our side: the bundle, on the stand-in runner.
import { createRunner } from '../../../test/world/actions.js';
import { MODEL_KEY } from '../../../test/world/model.js';
import { createWorkflowRunner } from '../../../test/world/workflows.js';

const secrets = { ANTHROPIC_API_KEY: MODEL_KEY };

function variables({ env, setting, sandbox }) {
  return {
    ...env,
    FULLSEND_CACHE_DIR: setting.cache,
    FULLSEND_OPENSHELL_BIN: sandbox.bin,
    // As for the other side, a gateway is already running. The stand-in never dials it.
    FULLSEND_GATEWAY_URL: 'http://127.0.0.1:1',
  };
}

function stepsOf(job) {
  if (job.conclusion !== 'success') throw new Error(job.log);
  return [job, job.post];
}

function runAction(world, inputs) {
  return createRunner(world.github, { env: variables(world), secrets, inputs }).run(world.event);
}

/** The action as one step, with `GITHUB_TOKEN`. */
export const oneStep = {
  name: 'one step',
  caller: 'fullsend.yml',
  async route(world) {
    const job = await runAction(world, { command: 'route' });
    const { stage, matrix } = job.outputs;
    return { steps: stepsOf(job), agent: stage || JSON.parse(matrix).include[0]?.agent };
  },
  run: async (world) => stepsOf(await runAction(world, { sandbox: 'openshell' })),
};

/** The reusable workflows, with the mint. */
export const threeJobs = {
  name: 'three jobs',
  caller: 'fullsend-isolated.yml',
  async run(world) {
    const vars = { FULLSEND_MINT_URL: world.mintUrl };
    const runner = createWorkflowRunner(world.github, { env: variables(world), secrets, vars });
    return (await runner.run(world.event)).jobs.flatMap(stepsOf);
  },
};
