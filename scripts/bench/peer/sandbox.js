// The stand-ins for OpenShell and Claude Code, set up for one run.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';

const standIn = (name) => join(import.meta.dirname, 'stand-ins', name);

/** Our runtime travels with each run, so the real program stays beside its stand-in and is carried along. */
export function cacheWithStandIn({ scratch, claude }) {
  const cache = join(scratch, 'cache');
  const folder = join(cache, basename(claude));
  cpSync(claude, folder, { recursive: true });
  renameSync(join(folder, 'claude'), join(folder, 'ballast'));
  copyFileSync(standIn('claude'), join(folder, 'claude'));
  return cache;
}

export function installSandbox({ scratch, peer }, { result = {}, work = '' }) {
  const world = mkdtempSync(join(scratch, 'sandbox-'));
  const at = (path) => join(world, path);
  for (const folder of ['bin', 'image']) mkdirSync(at(folder));
  copyFileSync(standIn('openshell'), at('bin/openshell'));
  copyFileSync(standIn('claude'), at('image/claude'));
  symlinkSync(realpathSync(join(peer, 'bin/gh')), at('gh'));
  writeFileSync(at('image/gh'), '');
  writeFileSync(at('image/result.json'), JSON.stringify(result));
  writeFileSync(at('image/work.sh'), work);
  writeFileSync(at('image/marks'), '');
  writeFileSync(at('calls'), '');
  writeFileSync(at('passwd'), 'sandbox:x:998:998::/sandbox:/bin/sh\n');
  writeFileSync(at('group'), 'sandbox:x:998:\n');

  const lines = (path) => readFileSync(at(path), 'utf8').split('\n').filter(Boolean);
  return {
    bin: at('bin'),
    calls: () => lines('calls').length,
    /** When the model began and ended, on the clock of `performance.now()`. */
    marks: () => lines('image/marks').map((nanoseconds) => nanoseconds / 1e6 - performance.timeOrigin),
    remove: () => execFileSync('sh', ['-c', 'chmod -R u+rwX "$1"; rm -rf "$1"', 'sh', world]),
  };
}
