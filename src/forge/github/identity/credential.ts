import { renewing } from '../../../domain/renewing.js';
import type { Credential } from '../../retry.js';

export interface IssuedToken {
  token: string;
  expires_at: string;
}

/** Longer than git's time limit, so that a token outlives the push it was fetched for. */
const RENEW_EARLY_MS = 11 * 60_000;

/** Fetches a token when one is first needed, and another before it expires. */
export function renewingCredential(
  issue: () => Promise<IssuedToken>,
  onSecret: (token: string) => void,
): Credential {
  const { current, discard } = renewing(async () => {
    const { token, expires_at } = await issue();
    onSecret(token);
    return { value: token, expiresAt: Date.parse(expires_at) };
  }, RENEW_EARLY_MS);
  return { token: current, discard };
}
