// actionlint, zizmor and act on the real workflows. .ci/workflows installs them and runs this.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ISSUE, PROJECT } from '../e2e/scene.js';
import { beginRun } from '../world/actions/job.js';
import { runtimeToken } from '../world/github/services/artifacts.js';
import { installOpenShell } from '../world/openshell.js';
import { openIsolatedScene } from './scene.js';

const NAME = 'fullsend-ai/fullsend';
const { github, repo, home, sticky, status, close } = await openIsolatedScene({
  config: { sandbox: undefined },
});
const openshell = installOpenShell();

/** These tools know neither `$/` nor `queue`, so a copy has the one spelt as `self` says and the other left out. */
function copyOfProject(name, self) {
  const copy = join(home, name);
  for (const path of ['.github', 'action.yml', 'builtin', 'dist', 'schemas', 'package.json'])
    cpSync(join(PROJECT, path), join(copy, path), { recursive: true });
  const workflows = join(copy, '.github/workflows');
  cpSync(join(PROJECT, 'workflows'), workflows, { recursive: true });
  for (const file of readdirSync(workflows).map((each) => join(workflows, each))) {
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, text.replace(/(?<=uses: )\$\/(\S+)/g, self).replace(/,?\s+queue: max/g, ''));
  }
  mkdirSync(join(copy, '.git'));
  return copy;
}

async function tool(program, args, cwd) {
  const PATH = [openshell.bin, process.env.PATH].join(delimiter);
  const env = { PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
  const child = spawn(program, args, { cwd, env });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));
  const [code] = await once(child, 'close');
  assert.equal(code, 0, `${program} failed:\n${log}`);
  console.log(`${program} passed.`);
  return log;
}

/** The isolated caller, from an issue that is opened. act has one token for all jobs, and no concurrency. */
function act(copy) {
  repo.openIssue(ISSUE);
  const [event] = github.takeEvents();
  writeFileSync(join(home, 'event.json'), JSON.stringify(event.payload));
  const run = beginRun(github.site, event);
  const variables = {
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: 'acme/widgets',
    GITHUB_RUN_ID: run.id,
    GITHUB_WORKFLOW_REF: 'acme/widgets/.github/workflows/fullsend.yml@refs/heads/main',
    ACTIONS_RESULTS_URL: `${github.url}/`,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(run),
    FULLSEND_OPENSHELL_BIN: openshell.bin,
  };
  const flags = [
    ['--workflows', join(copy, '.github/workflows/fullsend-isolated.yml')],
    ['--eventpath', join(home, 'event.json')],
    ['--platform', 'ubuntu-24.04=-self-hosted'],
    ['--local-repository', `${NAME}@v1=${copy}`],
    ['--secret', `GITHUB_TOKEN=${repo.token()}`],
    ['--action-offline-mode', '--no-cache-server', '--container-daemon-socket', '-'],
    ['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...Object.entries(variables).map(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  return tool('act', ['issues', ...flags.flat()], home);
}

try {
  await tool('actionlint', [], copyOfProject('local', './$1'));
  const remote = copyOfProject('remote', `${NAME}/$1@v1`);
  await tool('zizmor', ['--offline', '--strict-collection', '--config', '.github/zizmor.yml', '.'], remote);

  const log = await act(remote);
  assert.match(sticky(1, 'triage')?.body ?? '', /triage/, log);
  assert.match(status(1)[0].body, /Finished Triage · ✅/);
  assert.equal(log.match(/Job succeeded/g).length, 3, log);
  assert.deepEqual([openshell.events('created').length, openshell.sandboxes()], [1, []]);
  assert.deepEqual(
    github.takeEvents().map(({ payload }) => payload.inputs.agent),
    ['code'],
  );
} finally {
  openshell.remove();
  await close();
}
