import type { ForgeWriter, NewPull } from '../forge.js';
import { RequestFailed } from '../failures.js';
import type { Client } from './client.js';
import { mutate, type Mutation } from './graphql/mutations.js';
import type { Session } from './session.js';

const EVENTS = { approve: 'APPROVE', 'request-changes': 'REQUEST_CHANGES', comment: 'COMMENT' } as const;
const NEEDS = ['pull-requests: write'];
const RESOLVE = 'resolveReviewThread';
/** GitHub turns away addresses not far past this. */
const LONGEST_URL = 6000;

export function pullWrites(session: Session) {
  const { role, serverUrl } = session;
  return {
    async createReview(pull_number, { verdict, sha, body, comments }) {
      await role.rest('POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
        pull_number,
        commit_id: sha,
        event: EVENTS[verdict],
        body,
        comments: comments.map(({ path, line, side, body }) => ({
          path,
          line,
          side: side === 'head' ? 'RIGHT' : 'LEFT',
          body,
        })),
      });
    },

    async retireReviews({ dismiss, hide, message }) {
      const mutations = [
        ...dismiss.map((id) => ({
          field: 'dismissPullRequestReview',
          input: { pullRequestReviewId: id, message },
        })),
        ...hide.map((id) => ({ field: 'minimizeComment', input: { subjectId: id, classifier: 'OUTDATED' } })),
      ];
      // Dismissing a review twice is an error.
      await mutate(role, {
        name: 'RetireReviews',
        needs: NEEDS,
        repeatable: dismiss.length === 0,
        mutations,
      });
    },

    answerThreads: (answers) => answerThreads(session, answers),

    async createPull(pull) {
      const { branch: head, base, title, body, draft } = pull;
      try {
        const made = await role.rest('POST /repos/{owner}/{repo}/pulls', { head, base, title, body, draft });
        return { number: made.number, url: made.html_url };
      } catch (error) {
        if (!(error instanceof RequestFailed && /not permitted to create/i.test(error.answer.message)))
          throw error;
        return {
          refused:
            'This repository does not let GitHub Actions open pull requests. To allow it, turn on ' +
            '"Allow GitHub Actions to create and approve pull requests" under Settings → Actions → General.',
          openUrl: compareUrl(`${serverUrl}/${role.repo}`, pull),
        };
      }
    },

    async updatePull(pull_number, { title, body }) {
      await role.rest('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number, title, body });
    },
  } satisfies Partial<ForgeWriter>;
}

/** GitHub lets only a token that may push resolve a thread. Review's may not, but the job's own usually may. */
async function answerThreads(
  { role, job }: Session,
  answers: Parameters<ForgeWriter['answerThreads']>[0],
): Promise<void> {
  const mutations: Mutation[] = [];
  for (const { threadId, body, resolve } of answers) {
    const reply = { pullRequestReviewThreadId: threadId, body };
    if (body) mutations.push({ field: 'addPullRequestReviewThreadReply', input: reply });
    if (resolve) mutations.push({ field: RESOLVE, input: { threadId } });
  }
  if (await resolvesAll(role, mutations)) return;
  const resolutions = mutations.filter(({ field }) => field === RESOLVE);
  if (job.credential !== role.credential && (await resolvesAll(job, resolutions))) return;
  role.server.log.warn('A line thread was left open, since resolving one needs `contents: write`.');
}

async function resolvesAll(client: Client, mutations: Mutation[]): Promise<boolean> {
  let resolved = true;
  const repeatable = mutations.every(({ field }) => field === RESOLVE);
  await mutate(client, { name: 'AnswerThreads', needs: NEEDS, repeatable, mutations }, ({ type, path }) => {
    const refused = type === 'FORBIDDEN' && String(path?.[0]).startsWith(RESOLVE);
    resolved &&= !refused;
    return refused;
  });
  return resolved;
}

function compareUrl(repoUrl: string, { branch, base, title, body }: NewPull): string {
  const form = `${repoUrl}/compare/${encodeBranch(base)}...${encodeBranch(branch)}`;
  const filled = `${form}?${new URLSearchParams({ expand: '1', title, body }).toString()}`;
  if (filled.length <= LONGEST_URL) return filled;
  return `${form}?${new URLSearchParams({ expand: '1', title }).toString()}`;
}

/** Brackets are encoded too, since they would end a Markdown link. */
function encodeBranch(name: string): string {
  return encodeURIComponent(name).replaceAll('%2F', '/').replaceAll('(', '%28').replaceAll(')', '%29');
}
