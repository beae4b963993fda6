// Whether this process is the repository's own poll. Its variables could say anything, so only a signature counts.
import { createLocalJWKSet, jwtVerify, type JSONWebKeySet } from 'jose';
import type { Environment } from '../../domain/environment.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import type { OriginCheck } from '../../domain/history.js';
import { describe } from '../failures.js';
import { githubHosts, oidcOf } from './hosts.js';
import { openTransport } from './transport.js';

const AUDIENCE = 'fullsend-poll';
const WORKFLOW = '.github/workflows/fullsend-poll.yml';
const REMEDY = `Run it from ${WORKFLOW} on the default branch with \`id-token: write\`, or as a dry run.`;
const RECORDED = [
  'repository',
  'repository_id',
  'ref',
  'event_name',
  'job_workflow_ref',
  'run_id',
  'run_attempt',
  'actor',
];

/** Throws at once where there is nothing to check. */
export function originCheck(environment: Environment): OriginCheck {
  const oidc = oidcOf(environment);
  if (!oidc)
    throw new FullsendError('A poll has to prove where it runs, and this one has no OIDC token.', REMEDY);
  const { url: endpoint, token: bearer } = oidc;
  const { apiUrl } = githubHosts(environment);
  const transport = openTransport(apiUrl);
  async function get(parameters: Parameters<typeof transport>[1]): Promise<unknown> {
    const answer = await transport('GET {+endpoint}', parameters);
    if ('failure' in answer) throw new Error(describe(answer.failure));
    return answer.response.data;
  }
  async function signedClaims() {
    const [token, keys] = await Promise.all([
      get({ endpoint, audience: AUDIENCE, headers: { authorization: `Bearer ${bearer}` } }),
      get({ endpoint: `${issuerOf(apiUrl)}/.well-known/jwks` }),
    ]);
    const options = { audience: AUDIENCE, algorithms: ['RS256'], clockTolerance: 60 };
    return (
      await jwtVerify((token as { value: string }).value, createLocalJWKSet(keys as JSONWebKeySet), options)
    ).payload;
  }

  return async ({ repository, repositoryId, branch }) => {
    const claims = await signedClaims().catch((cause: unknown) => {
      throw new FullsendError(`This poll's OIDC token could not be verified: ${messageOf(cause)}.`, REMEDY, {
        cause,
      });
    });
    const allowed = {
      repository_id: [repositoryId],
      ref: [`refs/heads/${branch}`],
      event_name: ['schedule', 'workflow_dispatch'],
      job_workflow_ref: [`${repository}/${WORKFLOW}@refs/heads/${branch}`],
    };
    for (const [claim, values] of Object.entries(allowed)) {
      const value = String(claims[claim]);
      if (!values.includes(value))
        throw new FullsendError(`This poll's \`${claim}\` is ${value}, not ${values.join(' or ')}.`, REMEDY);
    }
    return Object.fromEntries(RECORDED.map((claim) => [claim, claims[claim]]));
  };
}

/** From the address that the runs would be started at, so that no other server can vouch for this one. */
function issuerOf(apiUrl: string): string {
  const { hostname, origin } = new URL(apiUrl);
  if (hostname === 'api.github.com') return 'https://token.actions.githubusercontent.com';
  return hostname.endsWith('.ghe.com')
    ? origin.replace('//api.', '//token.actions.')
    : `${origin}/_services/token`;
}
