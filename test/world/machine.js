// What makes a job quicker in a test. A benchmark does not run under jest, so it gets none of it.
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const UNDER_JEST = 'JEST_WORKER_ID' in process.env;

/** The Node that runs the tests. The CLI has to work on it. */
export const OWN_NODE = process.execPath;

if (UNDER_JEST) {
  // The action, and the relay before each command in a sandbox, get the Node 24 that `action.yml` asks for.
  // It starts in a third of the time.
  const { cacheNode } = await import('../runtime/cache.js');
  process.execPath = join(await cacheNode(), 'bin/node');
}

/** First on a PATH, these hide the package managers, which take half a second to name their registries. */
const NO_MANAGERS = UNDER_JEST ? [fileURLToPath(new URL('no-managers', import.meta.url))] : [];

export const PATH_WITH_MANAGERS = `${dirname(OWN_NODE)}:/usr/bin:/bin`;
export const PATH = pathOf(dirname(process.execPath), '/usr/bin:/bin');

/** Node 22 and later keep what they compile there. */
export const COMPILE_CACHE = UNDER_JEST ? { NODE_COMPILE_CACHE: join(tmpdir(), 'compiled') } : {};

export function pathOf(...folders) {
  return [...NO_MANAGERS, ...folders].join(':');
}
