// The fault matrix: every scenario, with every fault, at every place. README.md is its guide.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';

const WORKER = fileURLToPath(new URL('worker.js', import.meta.url));
const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));
const DISK_BYTES = 16 * 2 ** 20;

/** Workers see this folder in the place of src/, so plain Node can import it. */
async function compileSource(into) {
  const options = { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' }, swcrc: false };
  for (const file of await readdir(SOURCE, { recursive: true })) {
    if (!file.endsWith('.ts')) continue;
    const { code } = transformSync(await readFile(join(SOURCE, file), 'utf8'), options);
    await mkdir(dirname(join(into, file)), { recursive: true });
    await writeFile(join(into, file.replace(/ts$/, 'js')), code);
  }
}

/** Returns a `{ cell, problems, log }` for each cell that a filter names. */
export async function runMatrix({ filters, workers = 1, sabotage = false, onVerdict }) {
  const folder = await mkdtemp(join(tmpdir(), 'faults-'));
  const [disk, compiled] = [join(folder, 'disk'), join(folder, 'src')];
  await Promise.all([mkdir(disk), compileSource(compiled)]);
  const verdicts = [];

  async function work(share) {
    const task = JSON.stringify({ filters, share, shares: workers, sabotage });
    const mounts = [
      '--dev-bind',
      '/',
      '/',
      '--ro-bind',
      compiled,
      SOURCE,
      '--size',
      String(DISK_BYTES),
      '--tmpfs',
      disk,
    ];
    const child = spawn('bwrap', ['--die-with-parent', ...mounts, process.execPath, WORKER, task], {
      // With jest's variable, the test world makes the savings that it makes for tests.
      env: { ...process.env, TMPDIR: folder, FAULTS_DISK: disk, JEST_WORKER_ID: '1' },
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    child.on('message', (verdict) => {
      verdicts.push(verdict);
      onVerdict?.(verdict);
    });
    const [code] = await once(child, 'close');
    return code === 0;
  }

  const ended = await Promise.all(Array.from({ length: workers }, (_, share) => work(share)));
  await rm(folder, { recursive: true, force: true });
  if (!ended.every(Boolean))
    throw new Error(`A worker broke after ${verdicts.length} cells. Its error is above.`);
  return verdicts;
}
