// The bundled action with the OpenShell stand-in.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from '@jest/globals';
import { identify } from '../../src/sandbox/processes.js';
import { cacheClaudeCode } from '../runtime/cache.js';
import { afterTest, folderWith } from '../sandbox/fixture.js';
import { startStep } from '../world/actions/step.js';
import { installOpenShell } from '../world/openshell.js';
import { ISSUE, playSample, PROJECT, runsOf } from './scene.js';
import { scenes } from './scenes.js';

const open = scenes();
beforeAll(cacheClaudeCode, 600_000);

function standIn() {
  const openshell = installOpenShell();
  afterTest(() => openshell.remove());
  return {
    ...openshell,
    gateways: () => openshell.events('started').flatMap(({ pid }) => identify(pid) ?? []),
  };
}

/** Runs `command: sandbox`, and gives the means to run its post step. */
async function sandboxStep(env) {
  const directory = await folderWith();
  const environment = {
    ...env,
    GITHUB_WORKSPACE: directory,
    RUNNER_TEMP: directory,
    INPUT_COMMAND: 'sandbox',
  };
  const step = {
    job: { directory, environment },
    node: process.execPath,
    file: join(PROJECT, 'dist/action/index.js'),
  };
  const main = await startStep({ ...step, name: 'main' }).done;
  const post = () => startStep({ ...step, name: 'post', state: main.state }).done;
  afterTest(post);
  return { ...main, post };
}

test('after the sandbox step, Claude Code writes and verifies a change in seven openshell calls', async () => {
  const openshell = standIn();
  const step = await sandboxStep(openshell.env);
  expect(step.code).toBe(0);
  const { repo, actions } = await open({ script: playSample() });
  const issue = repo.openIssue(ISSUE);
  await actions.run(actions.next(), {
    env: { ...openshell.env, ...step.exported },
    inputs: { sandbox: 'embedded' },
  });
  expect(openshell.calls()).toEqual([]);

  const result = await actions.run(actions.next(), { env: { ...openshell.env, ...step.exported } });
  expect([runsOf([result]), result.warnings]).toEqual([['code: success'], []]);
  expect(repo.thread(issue + 1).body).toMatch(/`node pages.test.mjs` \| passed/);
  expect(openshell.calls().map(([, verb]) => verb)).toEqual([
    'create',
    'get',
    'upload',
    'upload',
    'upload',
    'exec',
    'delete',
  ]);
  const [{ image }] = openshell.events('created');
  expect(openshell.dockerCalls()).toEqual([`pull --quiet -- ${image}`, `pull --quiet -- ${image}`]);

  expect(openshell.gateways()).toHaveLength(1);
  expect((await step.post()).warnings).toEqual([]);
  expect([openshell.gateways(), existsSync(step.exported.FULLSEND_OPENSHELL_DIR)]).toEqual([[], false]);
});

test('the sandbox step names a missing certificate, and starts nothing', async () => {
  const openshell = standIn();
  const { code, errors } = await sandboxStep({
    ...openshell.env,
    'INPUT_GATEWAY-URL': 'https://127.0.0.1:1',
  });
  expect([code, errors]).toEqual([1, [expect.stringContaining('needs `gateway-ca`')]]);
  expect([openshell.events('started'), openshell.dockerCalls()]).toEqual([[], []]);
});

test.each(['kill', 'cancel'])('after a %s, no process, sandbox or gateway is left', async (ending) => {
  const openshell = standIn();
  const { repo, actions } = await open({
    config: { agents: [{ name: 'triage', harness: { image: 'mine' } }] },
    files: { '.fullsend/dummy/triage.sh': 'setsid sleep 600 & touch /tmp/begun; wait' },
  });
  repo.openIssue(ISSUE);
  const job = actions.start(actions.next(), { env: openshell.env });
  const begun = () => openshell.events('ready').some(({ folder }) => existsSync(join(folder, 'tmp/begun')));
  let ended = false;
  void job.done.then(() => (ended = true));
  while (!begun() && !ended) await sleep(50);
  const [{ pid }] = openshell.events('ready');
  const [init] = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ');
  job[ending]();

  await job.done;
  expect(openshell.events('deleted')).toHaveLength(1);
  expect([openshell.sandboxes(), openshell.gateways(), identify(init)]).toEqual([[], [], undefined]);
});
