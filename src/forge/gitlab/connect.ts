import { posix } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { RequestFailed } from '../failures.js';
import { ForgeError, type Forge, type Forges, type TrustedFiles } from '../forge.js';
import { Client, type GitLabOptions } from './client.js';
import { dispatch } from './happenings.js';
import { pollSource } from './history.js';
import { backlog, closingPulls, filedIssues, openPullOn, subject, tipOf } from './listings.js';
import { iidOf } from './numbers.js';
import { access } from './people.js';
import { ciRuns, failedJobLogs, runHasEnded } from './pipelines.js';
import { reviewWrites } from './reviews.js';
import { openIssues, surroundings, thread } from './threads.js';
import { writes } from './writes.js';

export interface GitLab extends Forges {
  client: Client;
}

/** Makes no request. One token serves every role, and it never enters a sandbox or a script. */
export function connectGitLab(options: GitLabOptions): GitLab {
  const token = options.token.trim();
  if (!/^[\w.-]+(\/[\w.-]+)+$/.test(options.repo))
    throw new FullsendError(`"${options.repo}" does not name a project.`, 'Write it as group/name.');
  if (!/^https?:\/\/[^/@]+(\/|$)/i.test(options.serverUrl))
    throw new FullsendError("GitLab's address is not a plain URL.", 'Give one such as https://gitlab.com.');
  if (!/^[!-~]+$/.test(token))
    throw new FullsendError(
      'The GitLab token is missing, or has spaces or line breaks in it.',
      'Set FULLSEND_FORGE_TOKEN to an access token with the `api` scope and the Developer role.',
    );
  const client = new Client({ ...options, token, serverUrl: options.serverUrl.replace(/\/+$/, '') });
  const forge = forgeOf(client);
  return { client, control: forge, reader: () => forge, writer: () => forge };
}

function lacks(what: string, remedy: string): () => Promise<never> {
  return () => Promise.reject(new ForgeError('rejected', `fullsend cannot ${what} on GitLab.`, remedy));
}

function forgeOf(client: Client): Forge {
  const authorization = `Basic ${Buffer.from(`oauth2:${client.options.token}`).toString('base64')}`;
  return {
    repo: client.repo,
    // Our pushes start CI, and the poller finds our labels, pushes and reviews like anyone else's.
    firesEvents: true,
    api: undefined,
    remote: () => Promise.resolve({ url: `${client.webUrl}.git`, authorization }),
    pullRef: (number) => `refs/merge-requests/${iidOf(number)}/head`,
    trustedFiles: () => trustedFiles(client),
    access: (login) => access(client, login),
    subject: (number) => subject(client, number),
    pollSource: () => Promise.resolve(pollSource(client)),
    closingPulls: (number) => closingPulls(client, number),
    thread: (number) => thread(client, number),
    surroundings: (number, since) => surroundings(client, number, since),
    discussions: lacks('make reports', 'Read the costs in the status comments.'),
    backlog: (words, repo = client.repo) => backlog(client.elsewhere(repo), words),
    filedIssues: (repo) => filedIssues(client.elsewhere(repo)),
    openIssues: () => openIssues(client),
    openPullOn: (branch) => openPullOn(client, branch),
    // A fork's merge request is polled like any other, so no event names one by its head alone.
    forkPull: () => Promise.resolve(undefined),
    ciRuns: (sha) => ciRuns(client, sha),
    failedJobLogs: (run) => failedJobLogs(client, run),
    runHasEnded: (runId) => runHasEnded(client, runId),
    runThatSaved: lacks('fetch a saved outcome', 'Download it, and run `fullsend publish --forge gitlab`.'),
    requiresSignedCommits: () => Promise.resolve(false),
    async committer() {
      const { username, commit_email } = await client.self();
      return { name: username, email: commit_email };
    },
    ...writes(client),
    ...reviewWrites(client),
    enableAutoMerge: () => Promise.resolve('On GitLab, agents never merge.'),
    withdrawAutoMerge: () => Promise.resolve(),
    createCommit: lacks('sign commits', 'Unset GITHUB_SIGNED_COMMITS.'),
    setProjectFields: lacks('fill in a project board', 'Unset FULLSEND_PROJECT_NUMBER.'),
    checkDispatch: () => Promise.resolve(),
    dispatch: (start) => dispatch(client, start),
  };
}

async function trustedFiles(client: Client): Promise<TrustedFiles> {
  const [{ default_branch: branch }, { username }] = await Promise.all([client.project(), client.self()]);
  if (!branch)
    throw new ForgeError('not-found', `${client.repo} has no commits.`, 'Push its default branch first.');
  const sha = await tipOf(client, branch);

  async function read(given: string): Promise<string | undefined> {
    const path = posix.normalize(given);
    if (/^(\/|\.\.?(\/|$))/.test(path)) return undefined;
    try {
      return await client.text(`repository/files/${encodeURIComponent(path)}/raw`, { ref: sha });
    } catch (error) {
      // No other 404 may pass for "no such file": that would lift a kill switch.
      if (error instanceof RequestFailed && error.answer.message.includes('404 File Not Found'))
        return undefined;
      throw error;
    }
  }
  return { sha, branch, self: [username], dispatcher: username, read };
}
