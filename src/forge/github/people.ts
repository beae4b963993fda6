import type { Access } from '../../domain/access.js';
import { ForgeError } from '../forge.js';
import type { Client } from './client.js';
import { whenMissing } from '../failures.js';
import { WHO_AM_I } from './graphql/queries.js';
import type { Viewer } from './identity/identity.js';
import { read, type Session } from './session.js';

/** Strongest first. The flags see through a custom role, which `role_name` does not. */
const FLAGS = [
  ['admin', 'admin'],
  ['maintain', 'maintain'],
  ['push', 'write'],
  ['triage', 'triage'],
  ['pull', 'read'],
] as const;

export async function access(client: Client, username: string): Promise<Access> {
  const found = await client
    .rest('GET /repos/{owner}/{repo}/collaborators/{username}/permission', { username })
    .catch(whenMissing(undefined));
  const level =
    FLAGS.find(([flag]) => found?.user?.permissions?.[flag]) ??
    FLAGS.find(([, name]) => name === found?.permission);
  return level?.[1] ?? 'none';
}

/** Who holds the job's token. It costs a request only if nothing has been read yet. */
export async function jobViewer(session: Session): Promise<Viewer> {
  return session.identity.viewer ?? (await read(session, WHO_AM_I, { variables: {} })).viewer;
}

export async function committer(session: Session): Promise<{ name: string; email: string }> {
  const { login, databaseId } = await committingAccount(session);
  return {
    name: login,
    email: `${databaseId}+${login}@users.noreply.${new URL(session.serverUrl).hostname}`,
  };
}

async function committingAccount(session: Session): Promise<Viewer> {
  const [viewer, logins] = await Promise.all([jobViewer(session), session.identity.logins()]);
  if (!logins || logins.includes(viewer.login)) return viewer;
  const candidates = logins.length > 1 ? logins.filter((login) => login.endsWith('-coder[bot]')) : logins;
  for (const username of candidates) {
    const user = await session.job.rest('GET /users/{username}', { username }).catch(whenMissing(undefined));
    if (user) return { login: user.login, databaseId: Number(user.id) };
  }
  throw new ForgeError(
    'not-found',
    `GitHub knows no account ${candidates.join(' or ')} to commit as.`,
    "Set `app-set` to the prefix of the mint's Apps.",
  );
}
