import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { selectToolchains } from '../../src/sandbox/toolchains.js';
import { folderWith, openSandbox, PATH } from './fixture.js';

function select(environment, paths, links = {}) {
  const exists = (path) => paths.some((each) => `${each}/`.startsWith(`${path}/`));
  return selectToolchains({
    environment: {
      HOME: '/home/me',
      GITHUB_WORKSPACE: '/home/me/work/r',
      RUNNER_TEMP: '/home/me/tmp',
      ...environment,
    },
    system: ['/usr', '/bin'],
    realPath: (path) => links[path] ?? (exists(path) ? path : undefined),
  });
}

test.each([
  ['setup-node', '/opt/t/node', 'bin', ['lib', 'etc/npmrc'], ['bin', 'lib']],
  ['setup-go', '/opt/t/go', 'bin', ['pkg/tool'], ['']],
  ['setup-java', '/opt/t/jdk', 'bin', ['lib/modules'], ['']],
  ['setup-pnpm', '/home/me/setup-pnpm/node_modules', '.bin', [], ['']],
  ['pyenv', '/home/me/.pyenv', 'shims', ['versions'], ['']],
  ['Cargo', '/home/me/.cargo', 'bin', ['credentials.toml', 'registry'], ['bin']],
  ['pip --user', '/home/me/.local', 'bin', ['lib', 'share/keyrings'], ['bin', 'lib']],
  ['~/bin', '/home/me', 'bin', ['lib', '.ssh'], ['bin']],
  ["another project's scripts", '/home/me/code/app', 'bin', ['.env', 'src'], ['bin']],
  ['the workspace', '/home/me/work/r', 'node_modules/.bin', [], []],
  ["the runner's temporary folder", '/home/me/tmp', 'bin', [], []],
  ['the system', '/usr/local', 'bin', ['lib'], []],
])('shows only what %s needs', (_, prefix, entry, beside, shown) => {
  const paths = [entry, ...beside].map((name) => join(prefix, name));
  expect(select({ PATH: paths[0] }, paths).folders).toEqual(shown.map((name) => join(prefix, name)));
});

test.each([
  '/',
  '/home',
  '/home/me',
  '/home/me/',
  '/home/you',
  '/home/me/work',
  '/etc',
  '.',
  '/opt/link',
  '/opt/absent',
])('never shows %s, on PATH or in a variable', (folder) => {
  const paths = ['/home/me/work/r', '/home/you', '/etc'];
  const { folders, env, path } = select({ PATH: folder, JAVA_HOME: folder }, paths, {
    '/opt/link': '/home/me',
  });
  expect([folders, env, path]).toEqual([[], {}, ['/usr/local/bin', '/usr/bin', '/bin']]);
});

test("finds rustup's toolchains, and passes on only the variables that tools need", () => {
  const environment = {
    PATH: '/home/me/.cargo/bin',
    CARGO_HOME: '/home/me/.cargo',
    JAVA_HOME: '/usr/lib/jvm/17',
    NPM_TOKEN: 'x',
  };
  const { folders, env } = select(environment, [
    '/home/me/.cargo/bin/rustup',
    '/home/me/.rustup',
    '/usr/lib/jvm/17',
  ]);
  expect(folders).toEqual(['/home/me/.cargo/bin', '/home/me/.rustup']);
  expect(env).toEqual({ JAVA_HOME: '/usr/lib/jvm/17', RUSTUP_HOME: '/home/me/.rustup' });
});

test('covers credential files in the folders that it shows', () => {
  const files = ['/opt/venv/pip.conf', '/usr/local/etc/npmrc'];
  expect(
    select({ PATH: '/opt/venv/bin' }, ['/opt/venv/bin', '/opt/venv/pyvenv.cfg', ...files]).hidden,
  ).toEqual(files);
});

test('a toolchain runs in the sandbox, read-only and without its credentials', async () => {
  const home = await folderWith({
    '.tool/shims/tool': '#!/bin/sh\ncat "$(dirname "$0")/../version"',
    '.tool/version': '1.2\n',
    '.tool/.npmrc': 'planted',
    '.netrc': 'planted',
  });
  const { sh } = await openSandbox({ environment: { HOME: home, PATH: `${home}/.tool/shims:${PATH}` } });
  const script = `tool; cat ${home}/.tool/.npmrc ${home}/.netrc; touch ${home}/.tool/new || echo read-only`;
  expect((await sh(`exec 2>/dev/null; ${script}`)).tail).toBe('1.2\nread-only\n');
});
