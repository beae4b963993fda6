import type { OctokitResponse } from '@octokit/types';
import { diagnose, type Failure, type GraphqlError } from '../../failures.js';

interface Body {
  data?: Record<string, unknown> | null;
  errors?: GraphqlError[];
}

/** The fields, by their names in our queries, that can lead into another organization's repository. */
const LINKS = /^(headRepository|closedByPullRequestsReferences|closingIssuesReferences|closers|closed)$/;

/** The size of a list that is read page by page. A pull request's files are not. */
const LONG_PAGE = /(?<!files)\(first: (100|50)\b(?=[^)]*\) \{ pageInfo)/g;

/** GraphQL sends its errors with status 200, beside whatever did succeed. */
export function failureIn(
  { data: body, headers }: OctokitResponse<unknown>,
  repeatable: boolean,
  tolerate?: (error: GraphqlError) => boolean,
): Failure | undefined {
  const { data, errors } = body as Body;
  const error = errors?.find((candidate) => !isWalledOff(candidate) && !tolerate?.(candidate));
  if (!error) return undefined;
  const failure = { status: 200, headers, type: error.type, message: error.message };
  // Waiting and sending the batch again would repeat the mutations that ran before the limit struck.
  const partlyDone = !repeatable && Object.values(data ?? {}).some(Boolean);
  return partlyDone && diagnose(failure, 0).kind === 'rate-limited' ? { message: error.message } : failure;
}

/** Anyone can link to us from an organization that shuts our token out, and that must not make a thread unreadable. */
function isWalledOff({ message, path = [] }: GraphqlError): boolean {
  return /IP allow list|SAML enforcement/.test(message) && path.some((field) => LINKS.test(String(field)));
}

/** GitHub ends a query after ten seconds, or when it has loaded too much. */
export function wasTooHeavy({ status, type, message }: Failure): boolean {
  return status === 502 || status === 504 || type === 'RESOURCE_LIMITS_EXCEEDED' || /timeout/i.test(message);
}

export function withShortPages(query: string): string {
  return query.replace(LONG_PAGE, '(first: 20');
}
