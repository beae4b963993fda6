import type { Access } from '../domain/access.js';
import { FullsendError } from '../domain/errors.js';
import type { Entity } from '../domain/event.js';
import { ACTIONS_BOT } from '../domain/role-bots.js';
import type { FactSources } from './fetch-facts.js';

export interface Supposition {
  repo: string;
  /** Stands for the default branch. */
  read: (path: string) => Promise<string | undefined>;
  /** By login. */
  access: Map<string, Access>;
  entity?: Entity | undefined;
  /** The logins that the workflows write as. */
  self?: string[] | undefined;
}

/** A forge for routing to ask "what if". What is not supposed comes from the real one or, without that, is nothing. */
export function supposing(
  { repo, read, access, entity, self = [ACTIONS_BOT] }: Supposition,
  real?: FactSources['forge'],
): FactSources['forge'] {
  return {
    repo,
    trustedFiles: () => Promise.resolve({ sha: '', branch: '', self, dispatcher: ACTIONS_BOT, read }),
    access: async (login) => access.get(login) ?? real?.access(login) ?? 'none',
    pollSource: real?.pollSource,
    closingPulls: async (number) => real?.closingPulls(number) ?? [],
    async subject(number) {
      const subject = entity ?? (await real?.subject(number));
      if (subject) return subject;
      throw new FullsendError(
        'The event does not describe it, and there is no token to ask with.',
        'Set GH_TOKEN.',
      );
    },
  };
}
