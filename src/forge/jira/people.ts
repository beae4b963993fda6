import { ACCESS_LEVELS, type Access, type Actor } from '../../domain/access.js';
import type { Fields } from '../../domain/fields.js';
import { whenMissing } from '../failures.js';
import type { Jira } from './client.js';

/** No forge's login has a colon, so an account here never passes for one there. */
const PREFIX = 'jira:';

const ROLES = new Map<string, Access>([
  ['administrators', 'admin'],
  ['administrator', 'admin'],
  ['developers', 'write'],
]);

/** Account ids and group ids, with what a role gives each. */
type Grants = { holder: string; group: boolean; access: Access }[];

export function loginOf(accountId: string): string {
  return PREFIX + accountId;
}

export function accountOf(login: string): string | undefined {
  return login.startsWith(PREFIX) ? login.slice(PREFIX.length) : undefined;
}

/** Jira names no user for what an anonymous visitor did. */
export function actorOf(user: Fields | undefined, self: string): Actor {
  const id = user?.optional('accountId')?.text() ?? '';
  return { login: loginOf(id), bot: id === self || user?.optional('accountType')?.text() === 'app' };
}

/** What an account's project roles allow. The roles are read once, and a failed look-up throws. */
export function projectAccess(jira: Jira): (accountId: string) => Promise<Access> {
  let read: Promise<Grants> | undefined;
  const known = new Map<string, Promise<Access>>();
  async function lookUp(accountId: string): Promise<Access> {
    const grants = await (read ??= readGrants(jira));
    const groups = grants.some(({ group }) => group) ? await groupsOf(jira, accountId) : [];
    const held = grants.filter(({ holder, group }) =>
      group ? groups.includes(holder) : holder === accountId,
    );
    return ACCESS_LEVELS.findLast((level) => held.some(({ access }) => access === level)) ?? 'none';
  }
  return (accountId) => {
    const access = known.get(accountId) ?? (accountId ? lookUp(accountId) : Promise.resolve<Access>('none'));
    known.set(accountId, access);
    return access;
  };
}

async function readGrants(jira: Jira): Promise<Grants> {
  const needs = 'Administer projects';
  const roles = await jira.send('GET', `project/${jira.project}/roledetails`, { needs });
  const grants = roles.items().map(async (role) => {
    const access = ROLES.get(role.at('name').text().toLowerCase()) ?? 'read';
    const filled = await jira.send('GET', `project/${jira.project}/role/${role.at('id').id()}`, { needs });
    return (filled.optional('actors')?.items() ?? []).map((actor) => {
      const group = actor.optional('actorGroup', 'groupId');
      return { holder: (group ?? actor.at('actorUser', 'accountId')).text(), group: !!group, access };
    });
  });
  return (await Promise.all(grants)).flat();
}

async function groupsOf(jira: Jira, accountId: string): Promise<string[]> {
  const path = `user/groups?accountId=${encodeURIComponent(accountId)}`;
  const groups = await jira
    .send('GET', path, { needs: 'Browse users and groups' })
    .catch(whenMissing(undefined));
  return groups?.items().map((group) => group.at('groupId').text()) ?? [];
}
