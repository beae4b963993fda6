import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { found, Refusal } from '../model/refusal.js';
import { commitAuthor, noticePush } from '../model/repos.js';
import { now } from '../model/site.js';
import { demand, forbidden, holds, roleOf } from '../model/tokens.js';
import { each, repoApi, repoShape, times, userShape } from '../shapes/accounts.js';
import { created, NO_CONTENT, ok } from './replies.js';

const REPO = '/repos/{owner}/{repo}';
const OLD_NAMES = { maintain: 'write', triage: 'read' };
const FLAGS = { pull: 'read', triage: 'triage', push: 'write', maintain: 'maintain', admin: 'admin' };

function profile(site, account) {
  return ok({
    ...userShape(site, account),
    ...times(account),
    ...each('name company blog location email hireable bio', null),
    ...each('public_repos public_gists followers following', 0),
  });
}

function objectLink(repo, kind, sha) {
  return { sha, url: `${repoApi(repo)}/git/${kind}/${sha}`, html_url: `${repo.url}/commit/${sha}` };
}

function commitShape(repo, sha, { tree, parents, message, author, verified }) {
  return {
    ...objectLink(repo, 'commits', sha),
    node_id: `Commit_${sha}`,
    message,
    ...each('author committer', { ...author, date: now() }),
    tree: objectLink(repo, 'trees', tree),
    parents: parents.map((parent) => objectLink(repo, 'commits', parent)),
    verification: {
      verified,
      reason: verified ? 'valid' : 'unsigned',
      ...each('signature payload verified_at', null),
    },
  };
}

function refShape(repo, ref, sha) {
  const object = { type: 'commit', ...objectLink(repo, 'commits', sha) };
  return { ref, node_id: `Ref_${ref}`, url: `${repoApi(repo)}/git/${ref}`, object };
}

function writeBlob(repo, input) {
  return repo.git.run(['hash-object', '-w', '--stdin'], { input });
}

function demandObject(repo, type, sha) {
  if (repo.git.text('cat-file', '-t', sha) !== type) throw new Refusal(422, `${sha} is not a valid ${type}`);
}

function indexLine(repo, base, { path, mode, sha, content }) {
  if ((sha === undefined) === (content === undefined))
    throw new Refusal(422, 'Must supply either tree.sha or tree.content.');
  if (sha === null) {
    if (!base || !repo.git.entryAt(base, path)) throw new Refusal(422, 'GitRPC::BadObjectState');
    return `0 ${'0'.repeat(40)}\t${path}\0`;
  }
  if (sha && mode !== '160000') demandObject(repo, 'blob', sha);
  return `${mode} ${sha ?? writeBlob(repo, content)}\t${path}\0`;
}

export const repoRoutes = {
  'GET /user'({ site, token }) {
    if (token.permissions) throw forbidden(token);
    return profile(site, token.actor);
  },
  'GET /users/{username}': ({ site }, { username }) => profile(site, found(site.findAccount(username))),
  'DELETE /installation/token'({ token }) {
    token.expiresAt = 0;
    return NO_CONTENT;
  },

  [`GET ${REPO}`]: ({ repo }) => ok(repoShape(repo)),
  [`GET ${REPO}/collaborators/{username}/permission`]({ site, repo }, { username }) {
    const account = site.findAccount(username);
    // Some senders of type Bot have no `[bot]` suffix, and no account that this route knows.
    found(account && (account.type !== 'Bot' || username.endsWith('[bot]')), `${username} is not a user`);
    const { name, base } = roleOf(repo, account);
    const flags = Object.entries(FLAGS).map(([flag, role]) => [flag, holds(repo, account, role)]);
    const role = { role_name: base === 'none' ? '' : name };
    const user = { ...userShape(site, account), ...role, permissions: Object.fromEntries(flags) };
    return ok({ permission: OLD_NAMES[base] ?? base, ...role, user });
  },
  [`GET ${REPO}/rules/branches/{branch}`]({ repo }) {
    const ruleset = { ruleset_id: 1, ruleset_source_type: 'Repository', ruleset_source: repo.fullName };
    const rules = [...(repo.signedCommits ? [{ type: 'required_signatures' }] : []), ...(repo.rules ?? [])];
    return ok(rules.map((rule) => ({ ...rule, ...ruleset })));
  },

  [`POST ${REPO}/git/blobs`]({ token, repo, body: { content, encoding } }) {
    demand(token, repo, 'contents:write');
    const sha = writeBlob(repo, Buffer.from(content, encoding === 'base64' ? 'base64' : 'utf8'));
    return created(objectLink(repo, 'blobs', sha));
  },
  [`POST ${REPO}/git/trees`]({ token, repo, body: { tree, base_tree: base } }) {
    demand(token, repo, 'contents:write');
    if (tree.length === 0) throw new Refusal(422, 'Invalid tree info');
    const env = { GIT_INDEX_FILE: join(repo.git.directory, `index-${randomUUID()}`) };
    if (base && !repo.git.treeOf(base)) throw new Refusal(422, 'base_tree is not a valid tree oid');
    if (base) repo.git.run(['read-tree', base], { env });
    const input = tree.map((entry) => indexLine(repo, base, entry)).join('');
    repo.git.run(['update-index', '-z', '--index-info'], { env, input });
    const sha = repo.git.run(['write-tree'], { env });
    const entries = repo.git.entries(sha).map(({ name, ...entry }) => ({ path: name, ...entry }));
    return created({ ...objectLink(repo, 'trees', sha), tree: entries, truncated: false });
  },
  [`POST ${REPO}/git/commits`]({ token, repo, body }) {
    demand(token, repo, 'contents:write');
    const { tree, parents = [], message, author = commitAuthor(token.actor) } = body;
    demandObject(repo, 'tree', tree);
    for (const parent of parents) demandObject(repo, 'commit', parent);
    // GitHub signs only for a bot, and only when it is left to fill in who made the commit.
    const verified = token.actor.type === 'Bot' && !body.author && !body.committer && !body.signature;
    const sha = repo.git.commitTree({ tree, parents, message, author, verified });
    return created(commitShape(repo, sha, { tree, parents, message, author, verified }));
  },
  [`GET ${REPO}/git/commits/{commit_sha}`]({ token, repo }, { commit_sha: sha }) {
    demand(token, repo, 'contents:read');
    const shown = found(repo.git.text('show', '--no-patch', '--format=%T%n%P%n%an%n%ae%n%s', sha));
    const [tree, parents, name, email, message] = shown.split('\n');
    return ok(
      commitShape(repo, sha, {
        tree,
        parents: parents.match(/\w+/g) ?? [],
        message,
        author: { name, email },
        verified: false,
      }),
    );
  },
  [`GET ${REPO}/git/ref/{ref}`]({ token, repo }, { ref }) {
    demand(token, repo, 'contents:read');
    return ok(refShape(repo, `refs/${ref}`, found(repo.branches.get(ref.replace(/^heads\//, '')))));
  },
  [`POST ${REPO}/git/refs`]({ token, repo, body: { ref, sha } }) {
    demand(token, repo, 'contents:write');
    demandObject(repo, 'commit', sha);
    if (repo.git.text('rev-parse', '--verify', ref)) throw new Refusal(422, 'Reference already exists');
    repo.git.run(['update-ref', ref, sha]);
    noticePush(repo, token.actor);
    return created(refShape(repo, ref, sha));
  },
};
