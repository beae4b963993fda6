/** Each built-in agent and the role it runs as. */
export const BUILTIN_ROLES = {
  triage: 'triage',
  code: 'coder',
  review: 'review',
  fix: 'coder',
  retro: 'retro',
  prioritize: 'prioritize',
} as const;

export type BuiltinAgent = keyof typeof BUILTIN_ROLES;

/** Marks a file or step that ships with fullsend: `builtin:review`, `builtin:agents/review.md`. */
export const BUILTIN_PREFIX = 'builtin:';

export function isBuiltinAgent(name: string): name is BuiltinAgent {
  return Object.hasOwn(BUILTIN_ROLES, name);
}

/** Logins, labels, repositories and agents are all named without regard to case. */
export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function includesName(names: readonly string[], name: string): boolean {
  return names.some((candidate) => sameName(candidate, name));
}
