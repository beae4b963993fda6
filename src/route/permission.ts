import { atLeast, type Access, type Actor } from '../domain/access.js';
import { includesName, sameName } from '../domain/names.js';
import { roleBots } from '../domain/role-bots.js';
import type { Obstacle } from './decision.js';
import type { Facts } from './facts.js';

/** Who must have what access, and which bots need none. */
export interface Check {
  who: Actor;
  minimum: Access;
  exempt?: 'any-bot' | 'trusted-bots';
}

/** The role of an App named `{prefix}-{role}[bot]`, for the shared prefix, the owner's and the user's own. */
export function botRole({ login }: Actor, { repo, appSet }: Facts): string | undefined {
  // A poll asks this about every comment's author.
  if (appName(login) === login) return undefined;
  const [owner = ''] = repo.split('/');
  if (!includesName(roleBots(owner, appSet), login)) return undefined;
  return appName(login).toLowerCase().split('-').at(-1);
}

/** A role bot (of `role`, if given), our own identity, or an App in `trusted_bots`. */
export function isTrusted(actor: Actor, facts: Facts, role?: string): boolean {
  const named = botRole(actor, facts);
  if (named && (!role || named === role)) return true;
  return includesName(facts.self, actor.login) || isListed(actor, facts);
}

export function isListed(actor: Actor, facts: Pick<Facts, 'config'>): boolean {
  return (
    actor.bot && facts.config.trusted_bots.some((listed) => sameName(appName(listed), appName(actor.login)))
  );
}

export function checkAccess({ who, minimum, exempt }: Check, facts: Facts): Obstacle | undefined {
  if (exempt === 'any-bot' && who.bot) return undefined;
  if (exempt === 'trusted-bots' && isTrusted(who, facts)) return undefined;
  const login = who.login.toLowerCase();
  if (atLeast(facts.owners.get(login) ?? 'none', minimum)) return undefined;

  const access = facts.access.get(login) ?? 'none';
  if (access instanceof Error)
    return {
      reason: `The access of ${who.login} could not be read. ${access.message}`,
      failed: true,
      by: 'access',
    };
  if (atLeast(access, minimum)) return undefined;
  const remedy =
    who.bot && exempt
      ? 'Add it to `trusted_bots` to allow this.'
      : 'Someone who has it can give the command.';
  return {
    by: 'access',
    reason: `This needs ${minimum} access, and ${who.login} has ${access === 'none' ? 'none' : `${access} access`}. ${remedy}`,
  };
}

function appName(login: string): string {
  return login.replace(/\[bot\]$/i, '');
}
