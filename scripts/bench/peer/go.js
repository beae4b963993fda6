// The Go implementation's side: the jobs of its own reusable workflow, around its own binary and scripts.
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { expandAll } from '../../../test/world/actions/expressions.js';
import { beginJob, beginRun } from '../../../test/world/actions/job.js';
import { playSteps } from './go-steps.js';

const HARNESS_FOLDERS = ['agents', 'env', 'plugins', 'policies', 'providers', 'schemas', 'scripts', 'skills'];

/**
 * It would download the stock harness on every run, but refuses to from loopback. So it finds it in place, off
 * the clock. The profiles get another folder, since it imports all of `profiles/` a second time.
 */
function placeHarness({ setting, agent }, folder) {
  const stock = (path) => join(setting.peer, 'agents', path);
  for (const name of HARNESS_FOLDERS) cpSync(stock(name), join(folder, name), { recursive: true });
  cpSync(stock('profiles'), join(folder, 'stock-profiles'), { recursive: true });
  const harness = readFileSync(stock(`harness/${agent}.yaml`), 'utf8');
  writeFileSync(join(folder, `${agent}.yaml`), harness.replaceAll('- profiles/', '- stock-profiles/'));
  writeFileSync(join(folder, 'config.yaml'), `agents: [${agent}.yaml]\n`, { flag: 'a' });
}

function beginGoJob(world, within, permissions) {
  const { github, event, setting, sandbox } = world;
  const action = { inputs: { token: { default: '${{ github.token }}' } } };
  const node = process.execPath;
  const job = beginJob(github.site, event, {
    action,
    node,
    env: world.env,
    secrets: {},
    permissions,
    within,
  });
  const { GITHUB_WORKSPACE: workspace, RUNNER_TEMP } = job.environment;
  Object.assign(job.environment, {
    PATH: [sandbox.bin, join(setting.peer, 'bin'), dirname(node), '/usr/bin', '/bin'].join(':'),
    TMPDIR: RUNNER_TEMP,
    GOOGLE_APPLICATION_CREDENTIALS: join(RUNNER_TEMP, 'google.json'),
    GH_TELEMETRY: 'false',
    GH_NO_UPDATE_NOTIFIER: '1',
  });
  writeFileSync(job.environment.GOOGLE_APPLICATION_CREDENTIALS, '{}');
  /** Puts in place what the steps that are left out would have downloaded. */
  function furnish(withHarness) {
    const defaults = join(workspace, '.defaults');
    if (!existsSync(defaults)) symlinkSync(join(setting.peer, 'fullsend'), defaults);
    if (withHarness) placeHarness(world, join(workspace, '.fullsend'));
  }
  return { ...job, furnish, checkoutAction: join(setting.peer, 'checkout'), steps: [], postSteps: [] };
}

function openWorkflow(world) {
  const { github, event, setting, mintUrl } = world;
  const file = join(setting.peer, 'fullsend/.github/workflows/reusable-dispatch.yml');
  const { jobs } = parse(readFileSync(file, 'utf8'));
  const run = beginRun(github.site, event);
  const needs = {};
  return async function playJob(id) {
    const job = beginGoJob(world, run, jobs[id].permissions);
    const variables = Object.entries(job.environment).filter(([name]) => name.startsWith('GITHUB_'));
    const ended = await playSteps(job, jobs[id].steps, {
      github: {
        ...Object.fromEntries(variables.map(([name, value]) => [name.slice(7).toLowerCase(), value])),
        event: event.payload,
        token: job.environment.INPUT_TOKEN,
      },
      inputs: { event_action: 'created', install_mode: 'per-repo', mint_url: mintUrl, gcp_region: 'global' },
      secrets: { FULLSEND_GCP_PROJECT_ID: 'dummy' },
      ...{ needs, vars: {}, job: { status: 'success' } },
    });
    for (const post of job.postSteps) await post();
    needs[id] = { outputs: expandAll(jobs[id].outputs, ended) };
    return { ...needs[id].outputs, steps: job.steps };
  };
}

/** Both routing jobs run for every event, on two machines. Only the one that starts the agent is timed. */
async function route(playJob) {
  const [builtIn, custom] = [await playJob('route'), await playJob('harness-dispatch')];
  if (builtIn.stage) return { steps: builtIn.steps, agent: builtIn.stage };
  return { steps: custom.steps, agent: JSON.parse(custom.matrix).include[0]?.agent };
}

export const go = {
  name: 'go',
  // Read by the fake GitHub alone, for the run's name.
  caller: 'fullsend.yml',
  route: (world) => route(openWorkflow(world)),
  async run(world) {
    const playJob = openWorkflow(world);
    const { steps, agent } = await route(playJob);
    return [...steps, ...(await playJob(agent)).steps];
  },
};
