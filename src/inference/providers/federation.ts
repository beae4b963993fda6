// Signing in with no stored key: the job proves who it is with an OIDC token, and trades that for a short-lived credential.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../../domain/environment.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import { asText, parseObject } from '../../domain/json.js';
import { LIMITS, textOfAtMost } from '../../domain/limits.js';
import { renewing } from '../../domain/renewing.js';
import { oneLine } from '../../text/markdown.js';
import type { Credential } from '../provider.js';
import { bearer } from './settings.js';

export const TOKEN_EXCHANGE = {
  grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
  subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
};

const RENEW_EARLY_MS = 60_000;
const TIME_LIMIT_MS = 10_000;
const PAUSES_MS = [500, 1500];

export interface Lease {
  expiresAt: number;
  secrets: string[];
  headers(request: { url: URL; body: string }): Record<string, string>;
}

interface Federation {
  keyName: string;
  audience: string;
  /** What to check when the exchange fails. */
  remedy: string;
  exchange: (idToken: string) => Promise<Lease> | Lease;
}

export function federated(environment: Environment, federation: Federation): Credential {
  const { keyName, audience, remedy, exchange } = federation;
  const { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token } = environment;
  if (!url || !token)
    throw new FullsendError(
      `${keyName} needs an OIDC token, and there is none to be had here.`,
      'Run in GitHub Actions, and grant the job `id-token: write`.',
    );

  const proveIdentity = async () => {
    const address = new URL(url);
    address.searchParams.set('audience', audience);
    return fieldOf(await ask(address.href, { headers: bearer(token) }), 'value');
  };

  function failed(step: string, advice: string): (cause: unknown) => never {
    return (cause) => {
      throw new FullsendError(`${step} ${keyName} failed (${oneLine(messageOf(cause), 300)}).`, advice);
    };
  }

  return {
    keyName,
    async signIn(onSecret) {
      const leases = renewing(async () => {
        const idToken = await proveIdentity().catch(
          failed('Getting an OIDC token for', 'Check that the job has `id-token: write`, and run it again.'),
        );
        onSecret(idToken);
        const lease = await Promise.resolve(idToken).then(exchange).catch(failed('Signing in by', remedy));
        lease.secrets.forEach(onSecret);
        return { value: lease, expiresAt: lease.expiresAt };
      }, RENEW_EARLY_MS);
      await leases.current();
      return async (request) => (await leases.current()).headers(request);
    },
  };
}

/** The body of a successful answer. Trouble that may pass is tried again. */
export async function ask(url: string, init: RequestInit, pausesMs = PAUSES_MS): Promise<string> {
  const { host } = new URL(url);
  const { status, text } = await fetch(url, { ...init, signal: AbortSignal.timeout(TIME_LIMIT_MS) })
    .then(async (reply) => ({
      status: reply.status,
      text: await textOfAtMost(reply.body, LIMITS.replyBytes),
    }))
    .catch((error: unknown) => ({ status: 0, text: messageOf((error as Error).cause ?? error) }));
  if (status === 200) return text;
  const [pause, ...later] = pausesMs;
  if (pause !== undefined && (status === 0 || status === 429 || status >= 500))
    return sleep(pause).then(() => ask(url, init, later));
  const reason = asText(parseObject(text).error_description) ?? elementOf(text, 'Message') ?? text;
  throw new Error(`${host} ${status ? `answered ${status}` : 'could not be reached'}: ${reason}`);
}

/** For an OAuth token endpoint's answer. */
export function bearerLease(answer: string): Lease {
  const token = fieldOf(answer, 'access_token');
  const seconds = Number(parseObject(answer).expires_in ?? 3600);
  return { expiresAt: Date.now() + seconds * 1000, secrets: [token], headers: () => bearer(token) };
}

export function elementOf(xml: string, name: string): string | undefined {
  return new RegExp(`<${name}>([^<]+)</${name}>`).exec(xml)?.[1]?.trim();
}

function fieldOf(json: string, name: string): string {
  const value = asText(parseObject(json)[name]);
  if (!value) throw new Error('the answer held no token');
  return value;
}
