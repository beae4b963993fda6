import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Environment } from './environment.js';

export function cacheFolder(environment: Environment): string {
  if (environment.FULLSEND_CACHE_DIR) return resolve(environment.FULLSEND_CACHE_DIR);
  const userCache = environment.XDG_CACHE_HOME || join(environment.HOME || homedir(), '.cache');
  return resolve(environment.RUNNER_TOOL_CACHE || userCache, 'fullsend');
}
