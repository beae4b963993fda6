import { asText } from '../../domain/json.js';
import type { Caller } from '../callers.js';
import { APP_ID } from '../init/caller-text.js';
import type { Examination } from './check.js';

export type Identity = 'app' | 'mint' | 'person' | 'token' | 'unknown';

/** Whom a caller's agents write as. `token` is the job's own. */
export async function identityOf(
  { inputs, reusable }: Caller,
  { config, variables }: Examination,
): Promise<Identity> {
  if (inputs['app-id'] ?? inputs.app_id) return 'app';
  if (/secrets\.(?!GITHUB_TOKEN\b)/.test(asText(inputs['github-token']) ?? '')) return 'person';
  if (!reusable) return 'token';
  // The reusable workflows also look at the repository's variables.
  const known = await variables().catch(() => undefined);
  if (known?.get(APP_ID)) return 'app';
  const written = asText(inputs.mint_url)?.replace(/\$\{\{\s*vars\.FULLSEND_MINT_URL\s*\}\}/, '');
  if (written || known?.get('FULLSEND_MINT_URL') || config.mint_url) return 'mint';
  return known ? 'token' : 'unknown';
}
