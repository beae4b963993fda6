// scripts/install.js on machines that are played by scripts, on a PATH that holds nothing else.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { folderWith } from '../sandbox/fixture.js';

const SCRIPT = fileURLToPath(new URL('../../scripts/install.js', import.meta.url));
const program = (text = '') => `#!/bin/sh\n${text}`;
const recording = (name) => program(`echo "${name} $*"`);
const BLOCKED = program('echo "bwrap: setting up uid map: Permission denied" >&2; exit 1');

async function install(programs) {
  const PATH = await folderWith({ sudo: program('exec "$@"'), git: program(), ...programs });
  return spawnSync(process.execPath, [SCRIPT], { env: { PATH }, encoding: 'utf8' });
}

test.each(['apt-get', 'dnf', 'zypper', 'pacman'])('installs only what is missing, with %s', async (name) => {
  const { status, stdout } = await install({ [name]: recording(name) });
  expect(stdout).toMatch(new RegExp(`^${name} .*(install|-S).* bubblewrap$`, 'm'));
  expect(stdout).not.toContain('git');
  expect(status).toBe(0);
});

test('changes nothing on a machine that is ready', async () => {
  const ready = { bwrap: program(), dnf: recording('dnf'), 'aa-enabled': program() };
  expect(await install(ready)).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('names the packages where it knows no package manager', async () => {
  expect(await install({})).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Install bubblewrap'),
  });
});

test('gives bubblewrap a profile where AppArmor blocks it', async () => {
  const apparmor = { 'aa-enabled': program(), apparmor_parser: program('exec /bin/cat') };
  const { stdout } = await install({ bwrap: BLOCKED, ...apparmor });
  expect(stdout).toMatch(/profile fullsend-bwrap \/.*\/bwrap flags=\(unconfined\) \{\s+userns,/);
});
