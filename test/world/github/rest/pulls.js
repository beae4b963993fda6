import { changedFiles } from '../model/diffs.js';
import { editItem, findItem, setState } from '../model/issues.js';
import { openPull, pullsOf } from '../model/pulls.js';
import { found } from '../model/refusal.js';
import { submitReview } from '../model/reviews.js';
import { demand, demandOn } from '../model/tokens.js';
import { each, links } from '../shapes/accounts.js';
import { pullShape, reviewCommentShape, reviewShape } from '../shapes/threads.js';
import { created, listed, ok, page } from './replies.js';

const PULLS = '/repos/{owner}/{repo}/pulls';
const PULL = `${PULLS}/{pull_number}`;
const MAX_FILES = 3000;

function pullOf({ token, repo, request }, params) {
  const item = findItem(repo, params.pull_number);
  demandOn(token, found(item.type === 'PullRequest' && item), request.method === 'GET' ? 'read' : 'write');
  return item;
}

export const pullRoutes = {
  [`GET ${PULLS}`](call) {
    const { token, repo, query } = call;
    demand(token, repo, 'pull_requests:read');
    // GitHub ignores a `head` that lacks its `owner:`.
    const pulls = listed(pullsOf(repo), query)
      .filter(
        (pull) => !query.head?.includes(':') || query.head === `${pull.headRepo.owner.login}:${pull.headRef}`,
      )
      .filter((pull) => !query.base || query.base === pull.baseRef);
    return page(call, pulls, pullShape);
  },
  [`POST ${PULLS}`]({ site, token, repo, body: { head, base, ...text } }) {
    demand(token, repo, 'pull_requests:write');
    const [headRef, owner = repo.owner.login] = head.split(':').reverse();
    const headRepo = found(site.findRepo(`${owner}/${repo.name}`));
    return created(pullShape(openPull(repo, token.actor, { ...text, headRepo, headRef, baseRef: base })));
  },
  [`GET ${PULL}`]: (call, params) => ok(pullShape(pullOf(call, params))),
  [`PATCH ${PULL}`](call, params) {
    const pull = pullOf(call, params);
    editItem(pull, call.token.actor, call.body);
    setState(pull, call.token.actor, call.body.state ?? pull.state);
    return ok(pullShape(pull));
  },
  [`GET ${PULL}/files`](call, params) {
    const pull = pullOf(call, params);
    return page(call, changedFiles(pull).slice(0, MAX_FILES), ({ path, from, status }) => ({
      filename: path,
      status,
      ...(from !== path && { previous_filename: from }),
      sha: pull.repo.git.entryAt(pull.headSha, path)?.sha ?? null,
      ...each('additions deletions changes', 0),
      ...links(pull.url, 'blob raw contents'),
    }));
  },
  [`GET ${PULL}/reviews`]: (call, params) => page(call, pullOf(call, params).reviews, reviewShape),
  [`POST ${PULL}/reviews`]: (call, params) =>
    ok(reviewShape(submitReview(pullOf(call, params), call.token.actor, call.body))),
  [`GET ${PULL}/comments`](call, params) {
    const comments = pullOf(call, params).threads.flatMap((thread) => thread.comments);
    return page(call, comments, reviewCommentShape);
  },
};
