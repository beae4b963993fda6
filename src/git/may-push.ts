import { Clone } from './clone.js';
import type { Git, Remote } from './git.js';

/** False only on a plain no. It is a dry run from an empty repository, so nothing can change. */
export async function mayPush(git: Git, remote: Remote): Promise<boolean> {
  await Clone.create(git, () => Promise.resolve(remote));
  const { stderr } = await git.run(['push', '--dry-run', '--', remote.url, ':'], {
    remote,
    tolerate: [1, 128],
  });
  return !stderr.includes('returned error: 403');
}
