import type { IssuedToken } from './credential.js';

/** What a token is wanted for. */
export interface Grant {
  role: string;
  /** `comment` covers the status and labels; `file` covers issues in another repository. */
  level: 'read' | 'comment' | 'file' | 'write';
  repo: string;
}

/** An identity with short-lived tokens: one App, or the mint. */
export interface Issuer {
  /** Every login that its tokens can write as. */
  logins(): Promise<string[]>;
  issue(grant: Grant): Promise<IssuedToken>;
}
