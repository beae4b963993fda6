import { found } from '../model/refusal.js';
import { resolveCommit } from '../model/repos.js';
import { authenticate, demand, visibleRepo } from '../model/tokens.js';

const ROUTE = /^\/repos\/([^/]+\/[^/]+)\/(git\/trees|commits)\/(.+)$/;

function walk(git, tree, folder = '') {
  return git.entries(tree).flatMap(({ name, size, ...entry }) => {
    const listed = { ...entry, path: folder + name };
    return entry.type === 'tree' ? [listed, ...walk(git, entry.sha, `${listed.path}/`)] : { ...listed, size };
  });
}

/** What fetching a remote harness needs besides contents: a folder's list as `REF:PATH`, and a ref's bare commit. */
export const sourcesService = {
  kind: 'rest',
  accepts({ method, path, headers }) {
    const what = method === 'GET' && ROUTE.exec(path)?.[2];
    return what === 'git/trees' || (what === 'commits' && headers.accept === 'application/vnd.github.sha');
  },
  serve(site, { path, headers }) {
    const [, fullName, what, revision] = ROUTE.exec(path);
    const token = authenticate(site, headers);
    const repo = visibleRepo(site, token, fullName);
    demand(token, repo, 'contents:read');
    const [ref, folder = ''] = decodeURIComponent(revision).split(':');
    const commit = found(resolveCommit(repo, ref));
    if (what === 'commits') return { status: 200, body: commit };
    const entry = repo.git.entryAt(commit, folder);
    const { sha } = found(entry?.type === 'tree' ? entry : undefined);
    return { status: 200, body: { sha, truncated: false, tree: walk(repo.git, sha) } };
  },
};
