import { ForgeError, type ForgeFailure } from './forge.js';

export interface GraphqlError {
  type?: string;
  message: string;
  path?: (string | number)[];
}

/** A request that did not succeed. */
export interface Failure {
  /** Undefined when no whole answer arrived. */
  status?: number;
  headers?: Record<string, string | number | undefined>;
  message: string;
  /** GraphQL's name for an error that it sent with status 200. */
  type?: string;
  /** The connection was never made, so nothing can have happened. */
  unsent?: boolean;
}

export type Diagnosis =
  | { kind: 'rate-limited'; waitMs: number }
  | { kind: 'transient' | 'unauthenticated' | 'forbidden' | 'not-found' | 'rejected' };

export type Answer<Response> = { response: Response } | { failure: Failure };

/** What messages say about the other end. */
export interface Service {
  name: string;
  /** Where a permission is granted. It completes "Grant `x` …". */
  grantedIn: string;
}

export interface Purpose {
  service: Service;
  /** Names the request in messages. */
  label: string;
  /** The permissions to grant if it is refused. */
  needs: string[];
  /** Sending it twice does no more than sending it once. */
  repeatable: boolean;
}

export class RequestFailed extends ForgeError {
  constructor(
    failure: ForgeFailure,
    problem: string,
    remedy: string,
    readonly answer: Failure,
  ) {
    super(failure, problem, remedy);
  }
}

export const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'];

const GRAPHQL_KINDS: Record<string, 'transient' | 'forbidden' | 'not-found' | undefined> = {
  INTERNAL: 'transient',
  SERVICE_UNAVAILABLE: 'transient',
  RESOURCE_LIMITS_EXCEEDED: 'transient',
  FORBIDDEN: 'forbidden',
  INSUFFICIENT_SCOPES: 'forbidden',
  NOT_FOUND: 'not-found',
};

/** `waits` counts the times that this request has already waited for a rate limit. */
export function diagnose(failure: Failure, now: number, waits = 0): Diagnosis {
  const { status, type, message } = failure;
  if (status === undefined || status >= 500 || status === 408) return { kind: 'transient' };
  if (isRateLimit(failure))
    return { kind: 'rate-limited', waitMs: waitFor(failure, now) ?? 60_000 * 2 ** waits };
  // GitLab lost a race for the row, and changed nothing.
  if (status === 409 && message.includes('Resource lock')) return { kind: 'transient' };
  if (status === 401) return { kind: 'unauthenticated' };
  if (status === 403) return { kind: 'forbidden' };
  if (status === 404 || status === 410) return { kind: 'not-found' };
  if (status !== 200) return { kind: 'rejected' };
  // A query that times out comes back with no type.
  if (message.startsWith('Something went wrong')) return { kind: 'transient' };
  return { kind: GRAPHQL_KINDS[type ?? ''] ?? 'rejected' };
}

function isRateLimit({ status, headers = {}, type, message }: Failure): boolean {
  if (status === 429 || type?.startsWith('RATE_LIMIT')) return true;
  // GitHub's secondary limits also come as a GraphQL error or a failed validation.
  if (/secondary rate limit|was submitted too quickly/i.test(message)) return true;
  if (status !== 403) return false;
  return 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(message);
}

function waitFor({ headers = {} }: Failure, now: number): number | undefined {
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;
  const reset = Number(headers['x-ratelimit-reset']);
  // Every answer carries a reset time, but it says nothing about a secondary limit.
  if (headers['x-ratelimit-remaining'] === '0' && reset > 0) return Math.max(reset * 1000 - now, 0) + 1000;
  return undefined;
}

/** The error for a request that will not be tried again. */
export function explain(diagnosis: Diagnosis, failure: Failure, purpose: Purpose): RequestFailed {
  const { name, grantedIn } = purpose.service;
  const said = `${purpose.label} (${describe(failure)})`;
  const needs = purpose.needs.map((permission) => `\`${permission}\``).join(' and ');
  const error = (kind: ForgeFailure, problem: string, remedy: string) =>
    new RequestFailed(kind, problem, remedy, failure);
  switch (diagnosis.kind) {
    case 'rate-limited':
      return error(
        'unavailable',
        `${name}'s rate limit stopped ${said}.`,
        `Try again in ${Math.ceil(diagnosis.waitMs / 60_000) || 1} min.`,
      );
    case 'transient':
      return purpose.repeatable || failure.unsent
        ? error(
            'unavailable',
            `${name} kept failing on ${said}.`,
            'Check that it is reachable and try again.',
          )
        : error('uncertain', `${name} did not confirm ${said}.`, 'See whether it happened, then try again.');
    case 'unauthenticated':
      return error('forbidden', `${name} did not accept the token for ${said}.`, 'Supply a valid token.');
    case 'forbidden':
      return error('forbidden', `${name} refused ${said}.`, `Grant ${needs} ${grantedIn}.`);
    case 'not-found':
      return error(
        'not-found',
        `${name} found nothing for ${said}.`,
        `Check that it exists and that the token has ${needs} there.`,
      );
    case 'rejected':
      return error('rejected', `${name} rejected ${said}.`, 'Correct what it names and try again.');
  }
}

export function describe({ status, message }: Failure): string {
  const text = message.replace(/\s+/g, ' ').trim().slice(0, 400);
  return status === undefined || status === 200 ? text : `${status} ${text}`;
}

/** For `catch`: stands `value` in for a request whose target is not there. */
export function whenMissing<T>(value: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof RequestFailed && error.failure === 'not-found') return value;
    throw error;
  };
}
