import type { Readable } from 'node:stream';
import { request } from '@octokit/request';
import type { RequestError } from '@octokit/request-error';
import type { OctokitResponse, RequestParameters } from '@octokit/types';
import { messageOf } from '../../domain/errors.js';
import { NEVER_CONNECTED, type Answer, type Service } from '../failures.js';
import { ForgeError } from '../forge.js';
import { lightFetch, readReply } from '../light-fetch.js';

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
    // Octokit would take a body that broke off, or one that is too large, for an empty one.
    request: { fetch: lightFetch, parseSuccessResponseBody: false },
  });
  return async (route, parameters) => {
    try {
      const response: OctokitResponse<unknown> = await send(route, parameters);
      const isStream = parameters.request?.parseSuccessResponseBody === false;
      return response.status === 204 || isStream ? { response } : await withJson(response);
    } catch (error) {
      if (error instanceof ForgeError) throw error;
      const { response, cause } = error as RequestError & { cause?: { code?: string } };
      const message = messageOf(error).replace(/ - https:\S+$/, '');
      if (response) return { failure: { status: response.status, headers: response.headers, message } };
      const code = cause?.code ?? '';
      return { failure: { message: message || code, unsent: NEVER_CONNECTED.includes(code) } };
    }
  };
}

async function withJson(response: OctokitResponse<unknown>): ReturnType<Transport> {
  try {
    const data: unknown = JSON.parse(await readReply(response.data as Readable));
    if (typeof data === 'object') return { response: { ...response, data } };
  } catch (error) {
    if (error instanceof ForgeError) throw error;
  }
  return { failure: { message: 'the answer was cut off or was not JSON' } };
}
