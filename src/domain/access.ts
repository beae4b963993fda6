/** What a person may do in a repository, weakest first. */
export const ACCESS_LEVELS = ['none', 'read', 'triage', 'write', 'maintain', 'admin'] as const;

export type Access = (typeof ACCESS_LEVELS)[number];

export interface Actor {
  /** An App's login ends in `[bot]`, whichever API reported it. */
  login: string;
  bot: boolean;
}

export function atLeast(access: Access, minimum: Access): boolean {
  return ACCESS_LEVELS.indexOf(access) >= ACCESS_LEVELS.indexOf(minimum);
}
