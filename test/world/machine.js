// What makes a job quicker in a test. A benchmark does not run under jest, so it gets none of it.
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const UNDER_JEST = 'JEST_WORKER_ID' in process.env;

/** First on a PATH, these hide the package managers, which take half a second to name their registries. */
const NO_MANAGERS = UNDER_JEST ? [fileURLToPath(new URL('no-managers', import.meta.url))] : [];

export const PATH_WITH_MANAGERS = `${dirname(process.execPath)}:/usr/bin:/bin`;
export const PATH = pathOf(PATH_WITH_MANAGERS);

/** Node 22 and later keep what they compile there. */
export const COMPILE_CACHE = UNDER_JEST ? { NODE_COMPILE_CACHE: join(tmpdir(), 'compiled') } : {};

export function pathOf(...folders) {
  return [...NO_MANAGERS, ...folders].join(':');
}

/** Node 24, which `action.yml` asks for. It also starts sooner than Node 20. */
export async function runnerNode() {
  if (!UNDER_JEST) return process.execPath;
  const { cacheNode } = await import('../runtime/cache.js');
  return join(await cacheNode(), 'bin/node');
}
