import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cli } from '../../test/e2e/scene.js';

export async function* measure() {
  const home = mkdtempSync(join(tmpdir(), 'fullsend-bench-'));
  const began = performance.now();
  const { code, stdout, stderr } = await cli(['selftest', '--json'], { cwd: home, env: { HOME: home } });
  const seconds = (performance.now() - began) / 1000;
  rmSync(home, { recursive: true });
  if (code !== 0) throw new Error(stderr + stdout);
  yield {
    label: `selftest: ${JSON.parse(stdout).attempts} attempts, all contained`,
    value: seconds,
    most: 45,
    unit: 's',
  };
}
