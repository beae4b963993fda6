import { request } from '@octokit/request';
import type { RequestError } from '@octokit/request-error';
import type { OctokitResponse, RequestParameters } from '@octokit/types';
import { messageOf } from '../../domain/errors.js';
import { NEVER_CONNECTED, type Answer, type Service } from '../failures.js';
import { lightFetch } from '../light-fetch.js';

export const GITHUB: Service = {
  name: 'GitHub',
  grantedIn: "in the workflow's `permissions:`, or to the App or token in use",
};

/** Sends one request, once. */
export type Transport = (
  route: string,
  parameters: RequestParameters,
) => Promise<Answer<OctokitResponse<unknown>>>;

export function openTransport(baseUrl: string): Transport {
  const send = request.defaults({
    baseUrl,
    headers: { 'user-agent': 'fullsend' },
    request: { fetch: lightFetch },
  });
  return async (route, parameters) => {
    try {
      const response: OctokitResponse<unknown> = await send(route, parameters);
      // Octokit hands back a body that broke off, or a gateway's page, as text.
      if (response.status === 204 || typeof response.data === 'object') return { response };
      return { failure: { message: 'the answer was cut off or was not JSON' } };
    } catch (error) {
      const { response, cause } = error as RequestError & { cause?: { code?: string } };
      const message = messageOf(error).replace(/ - https:\S+$/, '');
      if (response) return { failure: { status: response.status, headers: response.headers, message } };
      const code = cause?.code ?? '';
      return { failure: { message: message || code, unsent: NEVER_CONNECTED.includes(code) } };
    }
  };
}
