import { FullsendError } from '../../domain/errors.js';
import { includesName } from '../../domain/names.js';
import type { Log } from '../../text/log.js';
import type { Forge, ForgeReader, Forges } from '../forge.js';
import type { Credential } from '../retry.js';
import { enableAutoMerge, withdrawAutoMerge } from './auto-merge.js';
import { ciRuns, failedJobLogs } from './ci.js';
import { Client } from './client.js';
import { createCommit, requiresSignedCommits } from './commits.js';
import { discussions } from './discussions.js';
import { checkDispatch, dispatch } from './dispatch.js';
import { Identity, type IdentityOptions } from './identity/identity.js';
import { issueWrites } from './issues.js';
import { descriptionAt } from './descriptions.js';
import { backlog, closingPulls, filedIssues, forkPull, openPullOn, subject } from './listings.js';
import { access, committer } from './people.js';
import { setProjectFields } from './projects.js';
import { pullWrites } from './pulls.js';
import { runCreatedAt, runHasEnded, runThatSaved } from './runs.js';
import { agentMayRead } from './sandbox-api.js';
import type { Session } from './session.js';
import { recentTalk, surroundings } from './surroundings.js';
import { openIssues, thread } from './threads.js';
import { openTransport } from './transport.js';
import { trustedFiles } from './trusted-files.js';

export interface GitHubOptions extends IdentityOptions {
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
  /** The running workflow's file name, such as `fullsend.yml`. */
  workflowFile?: string | undefined;
  log: Log;
}

/** Makes no request. */
export function connectGitHub(options: GitHubOptions): Forges {
  const { repo, graphqlUrl, workflowFile, log } = options;
  checkSettings(options);
  const apiUrl = options.apiUrl.replace(/\/+$/, '');
  const serverUrl = options.serverUrl.replace(/\/+$/, '');
  const server = { transport: openTransport(apiUrl), graphqlUrl, log };
  const identity = new Identity(server, options);
  const job = new Client(server, repo, identity.job);

  function open(own: Credential, abroad?: (other: string) => Credential | undefined): Session {
    const elsewhere = (other: string) => new Client(server, other, abroad?.(other) ?? own);
    return { identity, apiUrl, serverUrl, workflowFile, job, role: new Client(server, repo, own), elsewhere };
  }

  return {
    control: forgeOf(open(identity.control())),
    reader: (role) => readerOf(open(identity.credential({ role, level: 'read', repo }))),
    writer: (role, repos = []) =>
      forgeOf(
        open(identity.credential({ role, level: 'write', repo }), (other) =>
          includesName(repos, other) ? identity.credential({ role, level: 'file', repo: other }) : undefined,
        ),
      ),
  };
}

function checkSettings({ repo, token }: GitHubOptions): void {
  if (!/^[\w.-]+\/[\w.-]+$/.test(repo))
    throw new FullsendError(`"${repo}" does not name a repository.`, 'Write it as owner/name.');
  // A header that cannot be sent would be quoted, token and all, in the error.
  if (!/^[!-~]+$/.test(token.trim()))
    throw new FullsendError(
      'The GitHub token is missing, or has spaces or line breaks in it.',
      'Pass the `github-token` input, or set GITHUB_TOKEN.',
    );
}

function readerOf(session: Session): ForgeReader {
  const { job, role, identity } = session;
  const { repo } = job;
  return {
    repo,
    get firesEvents() {
      return identity.firesEvents;
    },
    api: {
      baseUrl: session.apiUrl,
      graphqlUrl: job.server.graphqlUrl,
      repo,
      headers: async () => ({ authorization: `Bearer ${await role.credential.token()}` }),
      credential: async () => ({
        token: await role.credential.token(),
        scoped: role.credential !== identity.job,
      }),
      allows: (path, extras) => agentMayRead(repo, path, extras?.withArtifacts),
      objectionToQuery: async (request) =>
        (await import('./sandbox-graphql.js')).objectionToQuery(repo, request),
    },
    async remote() {
      const basic = Buffer.from(`x-access-token:${await role.credential.token()}`).toString('base64');
      return { url: `${session.serverUrl}/${repo}.git`, authorization: `Basic ${basic}` };
    },
    board: async () => (await import('./board/board.js')).boardOf(session),
    pullRef: (number) => `refs/pull/${number}/head`,
    trustedFiles: (fullsendDir) => trustedFiles(session, fullsendDir),
    access: (login) => access(job, login),
    subject: (number) => subject(session, number),
    pollSource: async () => (await import('./histories.js')).pollSource(session),
    closingPulls: (number) => closingPulls(session, number),
    thread: (number) => thread(session, number),
    surroundings: (number, since) => surroundings(session, number, since),
    recentTalk: (since) => recentTalk(session, since),
    discussions: (since) => discussions(session, since),
    backlog: (words, other = repo) => backlog(session, words, other),
    filedIssues: (other) => filedIssues(session, other),
    openIssues: () => openIssues(session),
    openPullOn: (branch) => openPullOn(session, branch),
    forkPull: (head) => forkPull(session, head),
    ciRuns: (sha) => ciRuns(session, sha),
    failedJobLogs: (run) => failedJobLogs(job, run),
    descriptionAt: (listing, time) => descriptionAt(job, listing, time),
    runCreatedAt: (runId) => runCreatedAt(job, runId),
    runHasEnded: (runId, attempt) => runHasEnded(job, runId, attempt),
    runThatSaved: (artifactId) => runThatSaved(session, artifactId),
    requiresSignedCommits: (branch) => requiresSignedCommits(job, branch),
    committer: () => committer(session),
  };
}

function forgeOf(session: Session): Forge {
  const { role } = session;
  // Assigned, not spread, so that `firesEvents` stays a getter.
  return Object.assign(readerOf(session), issueWrites(session), pullWrites(session), {
    checkDispatch: (workflow, read) => checkDispatch(session, workflow, read),
    withdrawAutoMerge: (number) => withdrawAutoMerge(session, number),
    enableAutoMerge: (number, method) => enableAutoMerge(session, number, method),
    createCommit: (commit) => createCommit(role, commit),
    setProjectFields: (number, board, fields) => setProjectFields(role, number, board, fields),
    dispatch: (start) => dispatch(session, start),
  } satisfies Partial<Forge>);
}
