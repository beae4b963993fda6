import type { Access } from '../../domain/access.js';
import { whenMissing } from '../failures.js';
import type { Client } from './client.js';
import type { User } from './shapes.js';

/** Owner, Maintainer, Developer, Reporter and Guest. The roles between two of them count as the lower. */
const LEVELS = [
  [50, 'admin'],
  [40, 'maintain'],
  [30, 'write'],
  [20, 'triage'],
  [10, 'read'],
] as const;

export async function findUser(client: Client, username: string): Promise<User | undefined> {
  return (await client.get<User[]>('/users', { username }))[0];
}

/** Inherited and shared memberships count. */
export async function access(client: Client, login: string): Promise<Access> {
  const user = await findUser(client, login);
  if (!user) return 'none';
  const member = await client
    .get<{ access_level: number; state: string }>(`members/all/${user.id}`)
    .catch(whenMissing(undefined));
  if (member?.state !== 'active') return 'none';
  return LEVELS.find(([level]) => member.access_level >= level)?.[1] ?? 'none';
}
