import { randomBytes } from 'node:crypto';
import { found, Refusal } from './refusal.js';

const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
const LEVELS = [undefined, 'read', 'write'];

/** With no `permissions` it is a person's token, and can do what their role allows. */
export function issueToken(site, { actor, permissions, repos, expiresAt = Infinity }) {
  const value = `${permissions ? 'ghs' : 'ghp'}_${randomBytes(18).toString('hex')}`;
  const token = { value, actor, permissions, repos, expiresAt };
  site.tokens.set(value, token);
  return token;
}

export function credentialOf(headers) {
  const [scheme = '', credential = ''] = (headers.authorization ?? '').split(' ');
  if (scheme.toLowerCase() !== 'basic') return credential;
  return Buffer.from(credential, 'base64').toString().replace(/^.*?:/, '');
}

export function authenticate(site, headers) {
  if (!headers.authorization) throw new Refusal(401, 'Requires authentication');
  const token = site.tokens.get(credentialOf(headers));
  if (!token || token.expiresAt <= Date.now()) throw new Refusal(401, 'Bad credentials');
  return token;
}

/** A collaborator is a role's name, or `{ name, base }` for a custom role. */
export function roleOf(repo, account) {
  const role =
    repo.collaborators[account.login] ?? (repo.private || account.type === 'Bot' ? 'none' : 'read');
  return typeof role === 'string' ? { name: role, base: role } : role;
}

export function holds(repo, account, role) {
  return ROLES.indexOf(roleOf(repo, account).base) >= ROLES.indexOf(role);
}

export function covers(granted, wanted) {
  return LEVELS.indexOf(granted) >= LEVELS.indexOf(wanted);
}

export function canSee(token, repo) {
  if (!repo.private) return true;
  return token.permissions ? token.repos.includes(repo) : holds(repo, token.actor, 'read');
}

export function visibleRepo(site, token, fullName, message) {
  const repo = site.findRepo(fullName);
  return found(repo && canSee(token, repo) && repo, message);
}

/** `need` is such as `issues:write`. Anything in a public repository can be read. */
export function can(token, repo, need) {
  const [scope, level] = need.split(':');
  if (level === 'read' && !repo.private) return true;
  if (!token.permissions) return holds(repo, token.actor, level);
  return token.repos.includes(repo) && covers(token.permissions[scope], level);
}

/** Any one of the needs is enough. */
export function demand(token, repo, ...needs) {
  if (!needs.some((need) => can(token, repo, need))) throw forbidden(token);
}

/** Comments and labels on a pull request go by the pull request permission, though their routes say `issues`. */
export function demandOn(token, item, level) {
  demand(token, item.repo, `${item.type === 'Issue' ? 'issues' : 'pull_requests'}:${level}`);
}

export function forbidden(token) {
  const holder = token.permissions ? 'integration' : 'personal access token';
  return new Refusal(403, `Resource not accessible by ${holder}`);
}
