import type { RequestError } from '@octokit/request-error';
import type { OctokitResponse, RequestParameters } from '@octokit/types';
import { messageOf } from '../../domain/errors.js';
import type { Failure } from './failures.js';

export type Answer = { response: OctokitResponse<unknown> } | { failure: Failure };

/** Sends one request, once. */
export type Transport = (route: string, parameters: RequestParameters) => Promise<Answer>;

const TIME_LIMIT_MS = 30_000;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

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
      const { response, cause } = error as RequestError & { cause?: { cause?: { code?: string } } };
      const message = messageOf(error).replace(/ - https:\S+$/, '');
      if (response) return { failure: { status: response.status, headers: response.headers, message } };
      const code = cause?.cause?.code ?? '';
      return { failure: { message: message || code, unsent: NEVER_CONNECTED.includes(code) } };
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
