import { posix } from 'node:path';

const PIPELINES = ['.github/workflows/', '.gitlab-ci.yml', '.gitlab/ci/'];

/** What steers the agents themselves: none of them may commit to it, and no review approves a change to it. */
export function alwaysProtected(fullsendDir: string): string[] {
  const folder = posix.join(fullsendDir, '/');
  const inRepository = !posix.isAbsolute(folder) && !folder.startsWith('../');
  return [...new Set(['.fullsend/', ...(inRepository ? [folder] : []), ...PIPELINES])];
}
