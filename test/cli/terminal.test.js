// The bundled CLI, on pipes and on a terminal that `script` provides.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { PROJECT } from '../e2e/scene.js';
import { folderWith } from '../sandbox/fixture.js';

const ESCAPE = '\x1b[';
const SPINNER = /\r[⠋-⠿] \d/u;

/** Runs a line of bash, in which `$CLI` is the bundle, beside a configuration with one warning. */
async function shell(line, variables = {}) {
  const cwd = await folderWith({ '.fullsend/config.yaml': 'budgets: {}\n' });
  const env = {
    ...{ HOME: cwd, PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, TERM: 'xterm', SHELL: '/bin/bash' },
    ...{ CLI: join(PROJECT, 'dist/cli/index.js'), ...variables },
  };
  const running = promisify(execFile)('bash', ['-o', 'pipefail', '-c', line], { cwd, env, timeout: 60_000 });
  return running.then(
    (result) => ({ ...result, code: 0 }),
    (error) => error,
  );
}

const onTerminal = async (line, variables) =>
  (await shell(`script -qc '${line}' /dev/null`, variables)).stdout;

test('colours on a terminal, unless NO_COLOR is set', async () => {
  const [plain, coloured] = await Promise.all([
    onTerminal('node "$CLI" validate', { NO_COLOR: '1' }),
    onTerminal('node "$CLI" validate'),
  ]);
  expect(coloured).toContain(`${ESCAPE}33m`);
  expect(plain).toContain('1 warning.');
  expect(plain).not.toContain(`${ESCAPE}33m`);
});

test('long work shows a spinner on a terminal, which is gone at the end, and none in CI', async () => {
  const slow = createServer((_, response) => setTimeout(() => response.writeHead(401).end(), 1500));
  await once(slow.listen(0, '127.0.0.1'), 'listening');
  const env = { GITHUB_API_URL: `http://127.0.0.1:${slow.address().port}`, GH_TOKEN: 'dummy' };
  const [watched, logged] = await Promise.all([
    onTerminal('node "$CLI" report acme/widgets', env),
    onTerminal('node "$CLI" report acme/widgets', { ...env, CI: 'true' }),
  ]).finally(() => slow.close());

  expect(watched).toMatch(SPINNER);
  expect(watched.split(`\r${ESCAPE}K`).at(-1)).toMatch(/^\S*error: [^\r]*\r\n$/);
  expect(logged).toContain('error: ');
  expect(logged).not.toMatch(SPINNER);
});

test('a closed pipe is no error, and a full disk is', async () => {
  const [closed, full] = await Promise.all([
    shell('rm -r .fullsend; node "$CLI" validate 2>&1 | true'),
    shell('node "$CLI" validate --json > /dev/full'),
  ]);
  expect(closed).toMatchObject({ code: 0, stderr: '' });
  expect(full).toMatchObject({ code: 1, stderr: expect.stringContaining('no space left') });
});

test('with --json, stdout holds nothing else', async () => {
  const { stdout, stderr } = await shell('rm -r .fullsend; node "$CLI" validate --json');
  expect(JSON.parse(stdout)).toEqual({ ok: true, diagnostics: [] });
  expect(stderr).toContain('the defaults apply');
});

test.each([
  ['darwin', 'demo', 'virtual machine'],
  ['win32', 'run review --local', 'WSL 2'],
])('where Node says that it is on %s, `%s` says only what to use', async (platform, command, advice) => {
  const pretend = `data:text/javascript,Object.defineProperty(process,"platform",{value:"${platform}"})`;
  expect(await shell(`node --import '${pretend}' "$CLI" ${command}`)).toMatchObject({
    ...{ code: 1, stdout: '' },
    stderr: expect.stringMatching(new RegExp(`^error: Agents run only on Linux.*${advice}.*\n$`)),
  });
});

test.each([
  ['node "$CLI" review', 'Did you mean `fullsend run review`?'],
  ['node "$CLI" run review https://example.com/a/b/pull/1', 'not an issue or pull request on github.com'],
  ['n=$(command -v node); PATH=/nowhere "$n" "$CLI" init', 'git could not be started. Install it'],
])('%s names the remedy', async (line, message) => {
  expect(await shell(line)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});
