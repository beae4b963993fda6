// Broken machines are played by scripts named bwrap and sudo, on a PATH that holds nothing else.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ensureBubblewrap } from '../../src/sandbox/bubblewrap/ensure.js';
import { folderWith, PATH, quietLog } from './fixture.js';

const APPARMOR = 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted';
const failing = (message) => `#!/bin/sh\necho '${message}' >&2; exit 1`;
const sudo = (then = '') => `#!/bin/sh\nPATH=/usr/bin:/bin; cd "$(dirname "$0")"; echo "$4" >> ran; ${then}`;

async function machine(programs) {
  const folder = await folderWith({ cat: '#!/bin/sh\nexec /bin/cat', sudo: sudo(), ...programs });
  return {
    ensure: (RUNNER_ENVIRONMENT) =>
      ensureBubblewrap({ environment: { PATH: folder, RUNNER_ENVIRONMENT }, log: quietLog }),
    ran: join(folder, 'ran'),
  };
}

test('accepts a machine on which the sandbox works', async () => {
  await expect(ensureBubblewrap({ environment: { PATH }, log: quietLog })).resolves.toBeUndefined();
});

test.each([
  ['sudo apt-get install -y bubblewrap', {}],
  ['sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0', { bwrap: failing(APPARMOR) }],
  ['0.8 or later', { bwrap: failing('bwrap: Unknown option --disable-userns') }],
  ['outside a container', { bwrap: failing('bwrap: No permissions to create new namespace') }],
])("leaves someone's own machine alone, and says: %s", async (remedy, programs) => {
  const { ensure, ran } = await machine(programs);
  await expect(ensure('self-hosted')).rejects.toThrow(remedy);
  expect(existsSync(ran)).toBe(false);
});

test('installs bubblewrap and lifts the restriction on a GitHub-hosted runner', async () => {
  const { ensure, ran } = await machine({
    restricted: failing(APPARMOR),
    working: '#!/bin/sh',
    sudo: sudo('case "$4" in apt-get*) cp restricted bwrap;; sysctl*) cp working bwrap;; esac'),
  });
  await ensure('github-hosted');
  expect(await readFile(ran, 'utf8')).toMatch(/^apt-get install -y bubblewrap.*\nsysctl -w .*\n$/);
});

test('tries a repair once', async () => {
  const { ensure, ran } = await machine({ sudo: sudo('exit 1') });
  await expect(ensure('github-hosted')).rejects.toThrow('not installed');
  expect((await readFile(ran, 'utf8')).trim().split('\n')).toHaveLength(1);
});
