import { posix } from 'node:path';
import { found } from '../model/refusal.js';
import { resolveCommit } from '../model/repos.js';
import { demand } from '../model/tokens.js';
import { each, links, repoApi } from '../shapes/accounts.js';
import { ok } from './replies.js';

const MAX_INLINE_BYTES = 1024 * 1024;
const TYPES = { '040000': 'dir', 120000: 'symlink', 160000: 'submodule' };

function entryShape(repo, { mode, name, sha, size }, path) {
  const url = `${repoApi(repo)}/contents/${path}`;
  const urls = { url, ...links(url, 'git html download'), _links: each('self git html', url) };
  return { type: TYPES[mode] ?? 'file', name, path, sha, size, ...urls };
}

/** A link to a file in the repository is answered with that file. */
function contentsAt(repo, commit, path, { raw }) {
  const entry = found(repo.git.entryAt(commit, path));
  const shape = entryShape(repo, entry, path);
  if (shape.type === 'dir')
    return ok(repo.git.entries(entry.sha).map((child) => entryShape(repo, child, `${path}/${child.name}`)));
  if (shape.type === 'submodule') return ok({ ...shape, submodule_git_url: repo.url });
  const bytes = repo.git.blob(entry.sha);
  if (shape.type === 'symlink') {
    const target = posix.join(posix.dirname(path), bytes.toString());
    const leadsToFile = repo.git.entryAt(commit, target)?.mode.startsWith('100');
    return leadsToFile
      ? contentsAt(repo, commit, target, { raw })
      : ok({ ...shape, target: bytes.toString() });
  }
  if (raw) return { ...ok(bytes), headers: { 'content-type': 'application/vnd.github.raw; charset=utf-8' } };
  if (bytes.length > MAX_INLINE_BYTES) return ok({ ...shape, encoding: 'none', content: '' });
  return ok({ ...shape, encoding: 'base64', content: bytes.toString('base64').replace(/.{1,60}/g, '$&\n') });
}

export const contentRoutes = {
  'GET /repos/{owner}/{repo}/contents/{path}'({ token, repo, query, request }, { path }) {
    demand(token, repo, 'contents:read');
    const commit = found(resolveCommit(repo, query.ref ?? 'HEAD'));
    return contentsAt(repo, commit, path, { raw: request.headers.accept?.includes('raw') });
  },
};
