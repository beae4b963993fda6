// The providers that have one public address.
import type { Environment } from '../../domain/environment.js';
import type { Credential, ModelEndpoint, ProviderSettings } from '../provider.js';
import { ask, bearerLease, federated, TOKEN_EXCHANGE } from './federation.js';
import { firstSet, required, storedKey, urlIn, variable, type Definition } from './settings.js';

/** `version` is the start of the path that, by the provider's custom, its base URL already holds. */
function under(base: string, version = ''): ModelEndpoint['address'] {
  return ({ path, body }) => ({ url: base + path.slice(version.length), body });
}

export function anthropic({ environment }: ProviderSettings): Definition {
  const setting = 'ANTHROPIC_API_KEY';
  const key = variable(environment, setting, 'CLAUDE_CODE_OAUTH_TOKEN', 'ANTHROPIC_AUTH_TOKEN');
  return {
    setting,
    present: key !== undefined,
    wires: () => ['messages'],
    connect: () => ({
      ...storedKey(required(key, setting), key?.name === setting ? 'x-api-key' : undefined),
      address: under(urlIn(environment, 'ANTHROPIC_BASE_URL', 'https://api.anthropic.com')),
    }),
  };
}

export function openai({ environment, config }: ProviderSettings): Definition {
  const setting = 'OPENAI_API_KEY';
  const key = variable(environment, setting, 'FULLSEND_OPENAI_API_KEY');
  const identity = key ? undefined : config.inference?.openai;
  return {
    setting,
    present: (key ?? identity) !== undefined,
    wires: () => ['responses', 'chat'],
    connect: () => ({
      ...(identity ? openaiIdentity(identity, environment) : storedKey(required(key, setting))),
      address: under(urlIn(environment, 'OPENAI_BASE_URL', 'https://api.openai.com/v1'), '/v1'),
    }),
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

export function google({ environment }: ProviderSettings): Definition {
  const setting = 'GEMINI_API_KEY';
  const key = variable(environment, setting, 'GOOGLE_API_KEY');
  return {
    setting,
    present: key !== undefined,
    wires: () => ['gemini'],
    connect: () => ({
      ...storedKey(required(key, setting), 'x-goog-api-key'),
      address: under(
        urlIn(environment, 'GOOGLE_GEMINI_BASE_URL', 'https://generativelanguage.googleapis.com'),
      ),
    }),
  };
}

export function openrouter({ environment }: ProviderSettings): Definition {
  const setting = 'OPENROUTER_API_KEY';
  const key = variable(environment, setting);
  return {
    setting,
    present: key !== undefined,
    wires: (model) =>
      /^~?anthropic\//.test(model) ? ['messages', 'chat', 'responses'] : ['chat', 'responses'],
    connect: () => ({
      ...storedKey(required(key, setting)),
      address: under(urlIn(environment, 'OPENROUTER_BASE_URL', 'https://openrouter.ai/api/v1'), '/v1'),
    }),
  };
}
