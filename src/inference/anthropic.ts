import type { Environment } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';
import type { ModelEndpoint } from './provider.js';

const DEFAULT_BASE_URL = 'https://api.anthropic.com';

/** In order of preference, each with the header in which Claude Code itself sends it. */
const CREDENTIALS = [
  { keyName: 'ANTHROPIC_API_KEY', header: 'x-api-key', scheme: '' },
  { keyName: 'CLAUDE_CODE_OAUTH_TOKEN', header: 'authorization', scheme: 'Bearer ' },
];

export function anthropicEndpoint(environment: Environment): ModelEndpoint {
  for (const { keyName, header, scheme } of CREDENTIALS) {
    // A secret that is not set reaches a job as an empty string, and a pasted one often ends in a newline.
    const key = environment[keyName]?.trim();
    if (!key) continue;
    if (/[^\x21-\x7e]/.test(key))
      throw new FullsendError(
        `${keyName} has a space, a line break or another stray character inside it.`,
        'Set it again, to the key alone.',
      );
    return { baseUrl: baseUrl(environment), headers: { [header]: scheme + key }, keyName };
  }
  throw new FullsendError(
    'There is no model key: ANTHROPIC_API_KEY is empty or not set.',
    'Export it, or in a workflow add it as a repository secret and pass it under `env:` (CLAUDE_CODE_OAUTH_TOKEN also works).',
  );
}

function baseUrl(environment: Environment): string {
  const url = environment.ANTHROPIC_BASE_URL?.trim() || DEFAULT_BASE_URL;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url;
  throw new FullsendError(
    'ANTHROPIC_BASE_URL is not an http or https URL.',
    `Correct it, or unset it to use ${DEFAULT_BASE_URL}.`,
  );
}
