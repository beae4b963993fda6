import type { RequestError } from '@octokit/request-error';
import type { OctokitResponse, RequestParameters } from '@octokit/types';
import { messageOf } from '../../domain/errors.js';
import type { Failure } from './failures.js';

export type Answer = { response: OctokitResponse<unknown> } | { failure: Failure };

/** Sends one request, once. */
export type Transport = (route: string, parameters: RequestParameters) => Promise<Answer>;

const TIME_LIMIT_MS = 30_000;
const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|Connect Timeout/;

export function openTransport(baseUrl: string): Transport {
  let loading: ReturnType<typeof loadOctokit> | undefined;
  return async (route, parameters) => {
    const octokit = await (loading ??= loadOctokit(baseUrl));
    const request = { ...parameters.request, signal: AbortSignal.timeout(TIME_LIMIT_MS) };
    try {
      const response: OctokitResponse<unknown> = await octokit.request(route, { ...parameters, request });
      // Octokit hands back a body that broke off, or a gateway's page, as text.
      if (response.status === 204 || typeof response.data === 'object') return { response };
      return { failure: { message: 'the answer was cut off or was not JSON' } };
    } catch (error) {
      const { response } = error as RequestError;
      const message = messageOf(error).replace(/ - https:\S+$/, '');
      if (response) return { failure: { status: response.status, headers: response.headers, message } };
      return { failure: { message, unsent: NEVER_CONNECTED.test(message) } };
    }
  };
}

/** Loaded late, because the toolkit parses the event file on import and throws if that is malformed. */
async function loadOctokit(baseUrl: string) {
  const { GitHub, defaults } = await import('@actions/github/lib/utils');
  // The toolkit chose its HTTP proxy for the address in the environment, and for no other.
  const request = baseUrl === defaults.baseUrl ? defaults.request : {};
  return new GitHub({ baseUrl, request, userAgent: 'fullsend' });
}
