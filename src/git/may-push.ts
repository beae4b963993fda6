import { Clone } from './clone.js';
import { GitError, type Git, type Remote } from './git.js';

/** False only on a plain no. It is a dry run from an empty repository, so nothing can change. */
export async function mayPush(git: Git, remote: Remote): Promise<boolean> {
  await Clone.create(git, () => Promise.resolve(remote));
  return git.run(['push', '--dry-run', '--', remote.url, ':'], { remote }).then(
    () => true,
    (error: unknown) => !(error instanceof GitError && error.stderr.includes('returned error: 403')),
  );
}
