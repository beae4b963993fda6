/** Whom GITHUB_TOKEN acts as. */
export const ACTIONS_BOT = 'github-actions[bot]';

const SHARED_APP_SET = 'fullsend-ai';
const ROLES = ['fullsend', 'triage', 'coder', 'review', 'retro', 'prioritize'];

/** The logins of the Apps that a mint acts as, the most specific set first. */
export function roleBots(owner: string, appSet?: string): string[] {
  const prefixes = new Set([appSet, SHARED_APP_SET, owner].flatMap((prefix) => (prefix ? [prefix] : [])));
  return [...prefixes].flatMap((prefix) => ROLES.map((role) => `${prefix}-${role}[bot]`));
}
