// A stand-in for OpenShell and Docker, as programs in a folder. See README.md.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PATH } from './machine.js';

const script = (name) => fileURLToPath(new URL(`openshell/${name}.js`, import.meta.url));

export function installOpenShell(faults = {}) {
  const world = mkdtempSync(join(tmpdir(), 'fake-openshell-'));
  const bin = join(world, 'bin');
  mkdirSync(bin);
  const programs = {
    openshell: `exec '${process.execPath}' '${script('cli')}' '${world}' "$@"`,
    'openshell-gateway': `exec '${process.execPath}' '${script('gateway')}' '${world}' "$@"`,
    docker: `echo "$*" >> '${world}/docker'`,
  };
  for (const [name, body] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  for (const name of ['calls', 'docker', 'events']) writeFileSync(join(world, name), '');
  writeFileSync(join(world, 'faults'), JSON.stringify(faults));

  const lines = (name) => readFileSync(join(world, name), 'utf8').split('\n').filter(Boolean);
  const events = (type) =>
    lines('events')
      .map((line) => JSON.parse(line))
      .filter((event) => event.type === type);
  return {
    bin,
    env: { FULLSEND_OPENSHELL_BIN: bin, PATH: `${bin}:${PATH}` },
    /** The arguments of each `openshell` call. */
    calls: () => lines('calls').map((line) => JSON.parse(line)),
    dockerCalls: () => lines('docker'),
    /** `started` has a gateway's pid, settings and variables; `created` a sandbox's name, image and policy. */
    events,
    /** The sandboxes that nobody has deleted. */
    sandboxes: () =>
      events('created')
        .map(({ name }) => name)
        .filter((name) => !events('deleted').some((event) => event.name === name)),
    remove: () => execFileSync('sh', ['-c', 'chmod -R u+rwx "$1"; rm -rf "$1"', 'sh', world]),
  };
}
