import { createPrivateKey, sign, type KeyObject } from 'node:crypto';
import { ForgeError } from '../../forge.js';
import { Client, type Server } from '../client.js';
import { describe, RequestFailed } from '../../failures.js';
import type { Grant, Issuer } from './issuer.js';

type Permissions = Record<string, string | undefined>;

const COMMENT = { issues: 'write', pull_requests: 'write' };
const BY_LEVEL: Record<Grant['level'], Permissions> = {
  read: { contents: 'read', issues: 'read', pull_requests: 'read', actions: 'read' },
  comment: COMMENT,
  file: { issues: 'write' },
  write: { contents: 'read', ...COMMENT },
};
const WRITE_BY_ROLE = new Map<string, Permissions>([
  ['coder', { contents: 'write' }],
  ['prioritize', { organization_projects: 'write' }],
]);

export interface AppOptions {
  appId: string;
  privateKey: string;
  repo: string;
  onSecret: (token: string) => void;
}

export function appIssuer(server: Server, { appId, privateKey, repo, onSecret }: AppOptions): Issuer {
  const installations = new Map<string, ReturnType<typeof findInstallation>>();

  function asApp(target: string): Client {
    const jwt = signJwt(appId, readKey(privateKey));
    onSecret(jwt);
    return new Client(server, target, { token: () => Promise.resolve(jwt) });
  }

  async function findInstallation(target: string) {
    try {
      return await asApp(target).rest('GET /repos/{owner}/{repo}/installation', {});
    } catch (error) {
      installations.delete(target);
      throw noToken(error, appId, target);
    }
  }

  function installationOn(target: string) {
    const installation = installations.get(target) ?? findInstallation(target);
    installations.set(target, installation);
    return installation;
  }

  return {
    logins: async () => [`${(await installationOn(repo)).app_slug}[bot]`],
    async issue(grant) {
      const installation = await installationOn(grant.repo);
      const client = asApp(grant.repo);
      try {
        return await client.rest('POST /app/installations/{installation_id}/access_tokens', {
          installation_id: installation.id,
          repositories: [client.name],
          permissions: permissionsFor(grant, installation.permissions),
        });
      } catch (error) {
        throw noToken(error, appId, grant.repo);
      }
    },
  };
}

/** Asking for more than the installation holds fails outright. With less, only the write that needs it fails. */
function permissionsFor({ role, level }: Grant, installed: Permissions): Permissions {
  const wanted = { ...BY_LEVEL[level], ...(level === 'write' && WRITE_BY_ROLE.get(role)) };
  const held = Object.entries(wanted)
    .filter(([name]) => installed[name])
    .map(([name, access]) => [name, installed[name] === 'read' ? 'read' : access] as const);
  // Never empty, since GitHub reads that as everything.
  return { metadata: 'read', ...Object.fromEntries(held) };
}

function readKey(pasted: string): KeyObject {
  try {
    return createPrivateKey(pasted.replace(/(\\r)?\\n|\s*\n\s*/g, '\n').trim());
  } catch {
    throw new ForgeError(
      'forbidden',
      '`private-key` is not a private key in PEM form.',
      "Store the whole .pem file from the App's settings, with its BEGIN and END lines.",
    );
  }
}

function signJwt(appId: string, key: KeyObject): string {
  // Dated a minute back, in case this clock is ahead of GitHub's.
  const iat = Math.floor(Date.now() / 1000) - 60;
  const signed = [
    { alg: 'RS256', typ: 'JWT' },
    { iat, exp: iat + 600, iss: appId },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
}

function noToken(error: unknown, appId: string, repo: string): unknown {
  if (!(error instanceof RequestFailed)) return error;
  const problem = `No token could be had for App ${appId} on ${repo} (${describe(error.answer)}).`;
  if (error.failure === 'unavailable') return new ForgeError('unavailable', problem, error.remedy);
  const remedy =
    error.answer.status === 401
      ? 'Check that `app-id` and `private-key` belong to the same App.'
      : `Check \`app-id\`, and that the App is installed on ${repo} and not suspended.`;
  return new ForgeError('forbidden', problem, remedy);
}
