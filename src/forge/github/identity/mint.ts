import type { RequestParameters } from '@octokit/types';
import { sameName } from '../../../domain/names.js';
import { roleBots } from '../../../domain/role-bots.js';
import { ForgeError } from '../../forge.js';
import type { Server } from '../client.js';
import { describe, RequestFailed } from '../../failures.js';
import { fixedCredential, persist } from '../../retry.js';
import { GITHUB } from '../transport.js';
import type { IssuedToken } from './credential.js';
import type { Grant, Issuer } from './issuer.js';

export interface MintOptions {
  mintUrl: string;
  repo: string;
  appSet?: string | undefined;
  oidc?: { url: string; token: string } | undefined;
  onSecret: (token: string) => void;
}

const SAFE_URL = /^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/i;

export function mintIssuer(server: Server, { mintUrl, repo, appSet, oidc, onSecret }: MintOptions): Issuer {
  const [home = ''] = repo.split('/');

  async function ask(route: string, parameters: RequestParameters, bearer: string, pausesMs: number[]) {
    const { data } = await persist(
      { service: GITHUB, label: route, needs: [], repeatable: true },
      { credential: fixedCredential(bearer), log: server.log, pausesMs },
      (headers) => server.transport(route, { ...parameters, headers }),
    );
    return data as Partial<Record<string, string>> | null;
  }

  async function proveIdentity(): Promise<string> {
    const remedy = 'Grant `id-token: write` to the job, which must run in GitHub Actions.';
    if (!oidc)
      throw new ForgeError('forbidden', 'The mint needs an OIDC token, and this job has none.', remedy);
    const parameters = { endpoint: oidc.url, audience: 'fullsend-mint' };
    const problem = 'GitHub Actions gave no OIDC token for the mint';
    const answer = await ask('GET {+endpoint}', parameters, oidc.token, [1000, 2000]).catch(
      reword(problem, remedy),
    );
    if (!answer?.value) throw new ForgeError('rejected', `${problem}.`, remedy);
    onSecret(answer.value);
    return answer.value;
  }

  async function issue({ role, level, repo: target }: Grant): Promise<IssuedToken> {
    if (!SAFE_URL.test(mintUrl))
      throw new ForgeError('rejected', '`mint-url` is not an HTTPS address.', 'Start it with `https://`.');
    const [owner = '', name] = target.split('/');
    const request = {
      baseUrl: mintUrl.replace(/\/+$/, ''),
      role,
      repos: [name],
      level: level === 'read' ? 'read' : 'write',
      target_org: sameName(owner, home) ? undefined : owner,
    };
    const problem = `No token could be had from the mint for the ${role} role on ${target}`;
    const remedy = 'Check `mint-url`, and that the mint serves this role, repository and workflow.';
    const answer = await ask(
      'POST /v1/token',
      request,
      await proveIdentity(),
      [1000, 2000, 4000, 8000],
    ).catch(reword(problem, remedy));
    const { token, expires_at = '' } = answer ?? {};
    if (typeof token === 'string' && /^[\w.-]+$/.test(token)) return { token, expires_at };
    throw new ForgeError('rejected', `${problem} (its answer held no token).`, remedy);
  }

  return { logins: () => Promise.resolve(roleBots(home, appSet)), issue };
}

function reword(problem: string, remedy: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof RequestFailed)) throw error;
    const failure = error.failure === 'unavailable' ? 'unavailable' : 'forbidden';
    throw new ForgeError(failure, `${problem} (${describe(error.answer)}).`, remedy);
  };
}
