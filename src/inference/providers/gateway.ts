import { parseObject } from '../../domain/json.js';
import type { Credential, ProviderSettings, WireName } from '../provider.js';
import { CLAUDE } from './anthropic.js';
import { federated, type Lease } from './federation.js';
import {
  baseUrl,
  bearer,
  firstSet,
  required,
  storedKey,
  under,
  variable,
  type Definition,
} from './settings.js';

const URL_SETTING = 'inference.gateway.url';
const AUDIENCE_SETTING = 'inference.gateway.audience';
const KEY_NAME = 'FULLSEND_INFERENCE_GATEWAY_API_KEY';

const WIRES_BY_API = {
  'openai-completions': 'chat',
  'anthropic-messages': 'messages',
  'openai-responses': 'responses',
} as const;

/** Any compatible gateway or local server. */
export function gateway({ environment, config }: ProviderSettings): Definition {
  const { url, audience, auth, api, models, messages_auth_header: header } = config.inference?.gateway ?? {};
  const key = variable(environment, KEY_NAME);

  function credential(wire: WireName): Credential {
    if (auth ? auth === 'oidc' : audience)
      return federated(environment, {
        keyName: AUDIENCE_SETTING,
        audience: required(firstSet({ audience }), AUDIENCE_SETTING).value,
        remedy: 'Run the agent again.',
        exchange: asItIs,
      });
    if (!auth && !key) return { keyName: KEY_NAME, signIn: () => Promise.resolve(() => Promise.resolve({})) };
    return storedKey(
      required(key, KEY_NAME),
      wire === 'messages' && header === 'x-api-key' ? header : undefined,
    );
  }

  return {
    setting: URL_SETTING,
    present: url !== undefined,
    shortNames: CLAUDE,
    wires(model) {
      const named = models?.[model]?.api ?? api;
      return named ? [WIRES_BY_API[named]] : Object.values(WIRES_BY_API);
    },
    connect(wire) {
      // Servers print their address with the version as often as without.
      const base = baseUrl(required(firstSet({ [URL_SETTING]: url }), URL_SETTING)).replace(/\/v1$/, '');
      return { ...credential(wire), address: under(base) };
    },
  };
}

/** A gateway checks the job's OIDC token itself. */
function asItIs(idToken: string): Lease {
  const { exp } = parseObject(Buffer.from(idToken.split('.')[1] ?? '', 'base64url').toString());
  return { expiresAt: Number(exp) * 1000, secrets: [], headers: () => bearer(idToken) };
}
