import type { Config } from '../../config/config.js';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import { providersOf } from '../../inference/providers.js';

/** What a workflow must pass and be granted to reach a model. */
export interface ModelAccess {
  provider: string;
  secrets: string[];
  /** It signs in with the job's identity token. */
  federated: boolean;
}

/** Where that is not the provider's one setting. */
const SECRETS: Partial<Record<string, string[]>> = {
  vertex: ['FULLSEND_GCP_WIF_PROVIDER', 'FULLSEND_GCP_PROJECT_ID'],
  bedrock: ['AWS_BEARER_TOKEN_BEDROCK'],
  gateway: ['FULLSEND_INFERENCE_GATEWAY_API_KEY'],
};

/** The provider that is asked for, else the one that the config sets up, else the one that this shell has a key for. */
export function modelAccess(
  wanted: string | undefined,
  config: Config,
  environment: Environment,
): ModelAccess {
  const configured = providersOf({ environment: {}, config });
  const inUse = [...configured, ...providersOf({ environment, config })].find(({ present }) => present);
  const name = wanted?.toLowerCase() ?? config.inference?.provider ?? inUse?.name ?? 'anthropic';
  const provider = configured.find((each) => each.name === name);
  if (!provider)
    throw new FullsendError(
      `There is no provider named ${name}.`,
      `Choose one of ${configured.map((each) => each.name).join(', ')}.`,
    );

  const { auth, audience } = config.inference?.gateway ?? {};
  const takesKey = name === 'gateway' && (auth ? auth === 'api-key' : !audience);
  if (provider.present && !takesKey) return { provider: name, secrets: [], federated: true };
  const bySubscription =
    name === 'anthropic' && !environment.ANTHROPIC_API_KEY && environment.CLAUDE_CODE_OAUTH_TOKEN;
  const secrets = bySubscription ? ['CLAUDE_CODE_OAUTH_TOKEN'] : (SECRETS[name] ?? [provider.setting]);
  return { provider: name, secrets, federated: name === 'vertex' };
}
