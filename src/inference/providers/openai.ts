import type { Environment } from '../../domain/environment.js';
import type { Credential, ProviderSettings } from '../provider.js';
import { ask, bearerLease, federated, TOKEN_EXCHANGE } from './federation.js';
import { firstSet, required, storedKey, under, urlIn, variable, type Definition } from './settings.js';

const SETTING = 'OPENAI_API_KEY';

export function openai({ environment, config }: ProviderSettings): Definition {
  const key = variable(environment, SETTING, 'FULLSEND_OPENAI_API_KEY');
  const identity = key ? undefined : config.inference?.openai;
  return {
    setting: SETTING,
    present: (key ?? identity) !== undefined,
    listedInFull: true,
    usualModel: 'gpt-6.2-sol',
    wires: () => ['responses', 'chat'],
    connect() {
      const credential = identity ? openaiIdentity(identity, environment) : storedKey(required(key, SETTING));
      const base = urlIn(environment, 'OPENAI_BASE_URL', 'https://api.openai.com/v1');
      // Unless it is named, the project's own setting decides, which may be the dearer tier. Other servers may not know the key.
      const tier = new URL(base).hostname.endsWith('api.openai.com') && { service_tier: 'default' };
      return {
        ...credential,
        billing: { stopsOnHangUp: true },
        address: (call) => under(base, '/v1')({ ...call, body: { ...call.body, ...tier } }),
      };
    },
  };
}

function openaiIdentity(identity: Record<string, string>, environment: Environment): Credential {
  const keyName = 'inference.openai';
  const read = (key: string) => required(firstSet({ key: identity[key] }), `${keyName}.${key}`).value;
  const url = urlIn(environment, 'FULLSEND_OPENAI_TOKEN_URL', 'https://auth.openai.com/oauth/token');
  const grant = {
    ...TOKEN_EXCHANGE,
    identity_provider_id: read('identity_provider_id'),
    service_account_id: read('service_account_id'),
  };
  return federated(environment, {
    keyName,
    audience: read('audience'),
    remedy: 'Check its ids, and that the identity provider trusts this repository.',
    async exchange(idToken) {
      const body = JSON.stringify({ ...grant, subject_token: idToken });
      return bearerLease(
        await ask(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body }),
      );
    },
  });
}
