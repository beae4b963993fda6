import type { Access } from '../../domain/access.js';
import { FullsendError } from '../../domain/errors.js';
import type { PollSource } from '../../domain/history.js';
import { mapInTurns } from '../../domain/in-turns.js';
import type { ForgeReader } from '../../forge/forge.js';

export async function openSource(forge: Pick<ForgeReader, 'pollSource'>): Promise<PollSource> {
  if (forge.pollSource) return forge.pollSource();
  throw new FullsendError(
    'An agent with `entity_kinds` needs the whole of a real issue or pull request.',
    'Name one on a forge, and set a token.',
  );
}

/** Adds to `known` the access of those who are not in it yet. A look-up that fails is its error. */
export async function lookUpAll(
  logins: string[],
  known: Map<string, Access | Error>,
  access: (login: string) => Promise<Access | Error>,
): Promise<void> {
  const unknown = logins.filter((login) => !known.has(login));
  await mapInTurns(unknown, async (login) => known.set(login, await access(login)));
}
