import { commitsOf } from '../model/diffs.js';
import { findItem, findLabel } from '../model/issues.js';
import { found } from '../model/refusal.js';
import { authenticate, demand, visibleRepo } from '../model/tokens.js';
import { ok } from '../rest/replies.js';
import { repoShape } from '../shapes/accounts.js';
import { labelShape } from '../shapes/threads.js';

const UNSPENT = { limit: 5000, remaining: 5000, used: 0, reset: 0 };

/** By what follows `/repos/OWNER/NAME`, where the path has that. */
const ROUTES = {
  'GET /rate_limit': () => ({ rate: UNSPENT, resources: { core: UNSPENT, graphql: UNSPENT } }),
  'GET /installation/repositories': ({ token: { repos } }) => ({
    total_count: repos.length,
    repositories: repos.map(repoShape),
  }),
  'GET /hash-algorithm': () => ({ hash_algorithm: 'sha1' }),
  'GET /issues/(\\d+)/labels': ({ repo }, number) => findItem(repo, number).labels.map(labelShape),
  'GET /pulls/(\\d+)/commits': ({ repo }, number) =>
    commitsOf(findItem(repo, number)).map((sha) => ({
      sha,
      commit: { author: { name: repo.git.text('show', '--no-patch', '--format=%an', sha) } },
    })),
  'PATCH /labels/([^/]+)'({ token, repo, body: { color, description } }, name) {
    demand(token, repo, 'issues:write', 'pull_requests:write');
    return labelShape(Object.assign(found(findLabel(repo.labels, name)), { color, description }));
  },
};

function match({ method, path }) {
  const [prefix = '', fullName] = /^\/repos\/([^/]+\/[^/]+)/.exec(path) ?? [];
  for (const [route, reply] of Object.entries(ROUTES)) {
    const parts = new RegExp(`^${route}$`).exec(`${method} ${path.slice(prefix.length)}`);
    if (parts) return { reply, fullName, parameter: decodeURIComponent(parts[1] ?? '') };
  }
  return undefined;
}

/** What only the Go implementation and its workflows ask for, with just the fields that they read. */
export const scriptsService = {
  kind: 'rest',
  accepts: (request) => match(request) !== undefined,
  writes: ({ method }) => method !== 'GET',
  serve(site, request) {
    const { reply, fullName, parameter } = match(request);
    const token = authenticate(site, request.headers);
    const repo = fullName && visibleRepo(site, token, fullName);
    return ok(reply({ token, repo, body: request.body }, parameter));
  },
};
