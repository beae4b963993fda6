import { FullsendError } from '../../domain/errors.js';
import { Checkout } from '../../forge/local/checkout.js';
import { LocalForge } from '../../forge/local/local-forge.js';
import { oneLine } from '../../text/markdown.js';
import { askGit, gitHere } from './checkout.js';
import type { TerminalHost } from './host.js';
import { openPersonalJob, type JobFlags, type PersonalJob } from './open-job.js';
import { tokenInEnvironment } from './token.js';

const MAX_TITLE = 70;

/** A task in words becomes an issue on the current branch. Without one, the current branch becomes a pull request. */
export async function openLocally(
  host: TerminalHost,
  { task, base, ...flags }: JobFlags & { task: string | undefined; base?: string },
): Promise<PersonalJob & { number: number }> {
  const checkout = await Checkout.find(gitHere());
  const [current = 'HEAD', usual] = await Promise.all([checkout.currentBranch(), checkout.defaultBranch()]);
  const forge = await LocalForge.open(gitHere(), { defaultBranch: base ?? (task ? current : usual) });
  if (await askGit(['--no-optional-locks', 'status', '--porcelain', '--untracked-files=no'])) {
    host.log.warn('The agent sees only what is committed, and this checkout has other changes.');
  }
  const { number } = task
    ? forge.openIssue({ title: oneLine(task, MAX_TITLE), body: task })
    : await openPull(forge);
  // What is under review never configures its own review.
  const branch = !task && usual === current ? forge.defaultBranch : usual;
  const configuredBy = { branch, sha: await checkout.commitOf(branch) };
  const token = tokenInEnvironment();
  const site = { forges: forge.forges, log: host.log, token, isOrigin: true, configuredBy };
  const { job } = await openPersonalJob(host, site, flags);
  return { job, login: forge.user.login, number };
}

async function openPull(forge: LocalForge): Promise<{ number: number }> {
  const { sha } = await forge.trustedFiles();
  const messages = await askGit(['log', '--reverse', '--format=%B', `${sha}..HEAD`]);
  if (!messages) {
    throw new FullsendError(
      `The current branch has no commits that ${forge.defaultBranch} lacks.`,
      'Commit your work on a branch, name another --base, or give a task in words.',
    );
  }
  return forge.openPull({ title: oneLine(messages.split('\n')[0] ?? '', MAX_TITLE), body: messages });
}
