import { installPinned, pinOf } from '../../src/runtime/pinned-package.js';
import { RUNTIMES } from '../../src/runtime/runtimes.js';
import { RUNTIME_CACHE } from '../world/model.js';

/** Every program that a runtime needs, by name. */
export const PROGRAMS = new Map(
  RUNTIMES.flatMap(({ programs = [] }) => programs.map((each) => [each.name, each])),
);

const NPM_NEEDS = /^(PATH|HOME|NODE_EXTRA_CA_CERTS|npm_config_.*|(https?|no)_proxy)$/i;

/**
 * Puts a pinned program in the tests' cache, once. This alone uses the machine's npm settings: call it in
 * `beforeAll`, and runs whose environment is built from nothing find the runtime installed.
 */
function cache(name) {
  const settings = Object.entries(process.env).filter(([name]) => NPM_NEEDS.test(name));
  const environment = { ...Object.fromEntries(settings), FULLSEND_CACHE_DIR: RUNTIME_CACHE };
  return installPinned(pinOf(PROGRAMS.get(name)), { environment, log: { info() {} } });
}

export function cacheClaudeCode() {
  return cache('claude');
}

export function cacheNode() {
  return cache('node');
}

export function cacheRuntimes() {
  return Promise.all([...PROGRAMS.keys()].map(cache));
}
