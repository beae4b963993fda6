import { randomUUID } from 'node:crypto';
import { Refusal } from '../model/refusal.js';
import { timestamp } from '../model/site.js';
import { credentialOf, issueToken } from '../model/tokens.js';
import { signedJwt } from './signed-oidc.js';

const AUDIENCE = 'fullsend-mint';

/** What the Go implementation's mint grants each role. */
const ROLES = {
  triage: { issues: 'write', contents: 'read' },
  scribe: { issues: 'write', contents: 'read' },
  coder: { contents: 'write', pull_requests: 'write', issues: 'write', checks: 'read' },
  review: { pull_requests: 'write', issues: 'write', contents: 'read', checks: 'read' },
  retro: { pull_requests: 'write', issues: 'write', contents: 'read', actions: 'read' },
  prioritize: { issues: 'write', organization_projects: 'write', contents: 'read' },
  fullsend: { actions: 'write', contents: 'write', pull_requests: 'write', workflows: 'write' },
};

export function unsignedJwt(claims) {
  const parts = [{ alg: 'none', typ: 'JWT' }, claims].map((part) => Buffer.from(JSON.stringify(part)));
  return `${parts.map((part) => part.toString('base64url')).join('.')}.unsigned`;
}

export function createMint(
  site,
  { appSet = 'fullsend-ai', roles = Object.keys(ROLES), defaultLevel = 'read' } = {},
) {
  site.mint = { appSet, roles, defaultLevel };
  for (const role of roles) site.account(`${appSet}-${role}[bot]`);
  return `${site.url}/mint`;
}

/** What a job with `id-token: write` is given. */
export function oidcAccess(repo, claims) {
  const token = randomUUID();
  repo.site.oidc.set(token, { repo, claims });
  return { url: `${repo.site.url}/oidc?api-version=2.0`, token };
}

export const oidcService = {
  kind: 'identity',
  accepts: ({ path }) => path === '/oidc',
  serve(site, { headers, query: { audience } }) {
    const { repo, claims } = site.oidc.get(credentialOf(headers)) ?? {};
    if (!repo) throw new Refusal(401, 'The request token is not valid.');
    const value = (claims ? signedJwt : unsignedJwt)({
      aud: audience,
      repository: repo.fullName,
      jti: randomUUID(),
      ...claims,
    });
    site.oidc.set(value, { caller: repo, audience });
    return { status: 200, body: { value } };
  },
};

export const mintService = {
  kind: 'identity',
  accepts: ({ method, path }) => method === 'POST' && path === '/mint/v1/token',
  serve(
    site,
    { headers, body: { role, repos: names = [], level = site.mint?.defaultLevel, target_org: owner } },
  ) {
    const refuse = (status, error) => ({ status, body: { error } });
    const { caller, audience } = site.oidc.get(credentialOf(headers)) ?? {};
    if (audience !== AUDIENCE) return refuse(401, 'authentication failed');
    if (!site.mint?.roles.includes(role)) return refuse(403, 'role not allowed');
    const repos = names.map((name) => site.findRepo(`${owner ?? caller.owner.login}/${name}`));
    if (repos.length === 0 || repos.includes(undefined)) return refuse(400, 'invalid repos');
    const grants = Object.entries(ROLES[role]).map(([scope, most]) => [
      scope,
      level === 'read' ? level : most,
    ]);
    const token = issueToken(site, {
      actor: site.account(`${site.mint.appSet}-${role}[bot]`),
      permissions: { metadata: 'read', ...Object.fromEntries(grants) },
      repos,
      expiresAt: Date.now() + site.settings.tokenLifetimeMs,
    });
    return { status: 200, body: { token: token.value, expires_at: timestamp(token.expiresAt) } };
  },
};
