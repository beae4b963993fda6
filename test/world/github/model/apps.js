import { generateKeyPairSync, verify } from 'node:crypto';
import { Refusal } from './refusal.js';
import { covers, credentialOf, issueToken } from './tokens.js';

const MAX_JWT_SECONDS = 600;
const PERMISSIONS = {
  actions: 'write',
  checks: 'read',
  contents: 'write',
  issues: 'write',
  organization_projects: 'write',
  pull_requests: 'write',
};

/** A key is slow to make, so the nth App of every world has the same one. */
const keyPairs = [];

/** It is installed on the repositories named in `repos`, or on all. */
export function createApp(site, { slug, permissions = PERMISSIONS, repos }) {
  const keys = (keyPairs[site.apps.length] ??= generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
  }));
  const bot = site.account(`${slug}[bot]`);
  const app = site.create('App', {
    slug,
    bot,
    permissions: { metadata: 'read', ...permissions },
    repos,
    ...keys,
  });
  app.clientId = `Iv1.${app.id}`;
  site.apps.push(app);
  return app;
}

export function authenticateApp(site, headers) {
  const [header, body, signature = ''] = credentialOf(headers).split('.');
  const claims = signature ? JSON.parse(Buffer.from(body, 'base64url').toString()) : {};
  const app = site.apps.find(({ id, clientId }) => [String(id), clientId].includes(String(claims.iss)));
  const signed = Buffer.from(`${header}.${body}`);
  if (!app || !verify('RSA-SHA256', signed, app.publicKey, Buffer.from(signature, 'base64url')))
    throw new Refusal(401, 'A JSON web token could not be decoded');
  const seconds = Date.now() / 1000;
  if (!(claims.iat <= seconds)) throw new Refusal(401, "'Issued at' claim ('iat') must be in the past");
  if (!(claims.exp > seconds && claims.exp <= seconds + MAX_JWT_SECONDS))
    throw new Refusal(401, "'Expiration time' claim ('exp') must be within the next ten minutes");
  return app;
}

/** An App has one installation for each owner, and here it takes the owner's id. */
export function installedRepos(site, app, installationId) {
  return [...site.repos.values()].filter(
    (repo) => repo.owner.id === installationId && (app.repos?.includes(repo.fullName) ?? true),
  );
}

export function installationToken(site, app, installed, { permissions = app.permissions, repositories }) {
  if (Object.entries(permissions).some(([scope, level]) => !covers(app.permissions[scope], level)))
    throw new Refusal(422, 'The permissions requested are not granted to this installation.');
  const named = (name) => installed.find((repo) => repo.name.toLowerCase() === name.toLowerCase());
  const repos = repositories?.map(named) ?? installed;
  if (repos.includes(undefined)) {
    const problem = 'does not exist or is not accessible to the parent installation';
    throw new Refusal(422, `There is at least one repository that ${problem}.`);
  }
  const expiresAt = Date.now() + site.settings.tokenLifetimeMs;
  return issueToken(site, {
    actor: app.bot,
    permissions: { metadata: 'read', ...permissions },
    repos,
    expiresAt,
  });
}
