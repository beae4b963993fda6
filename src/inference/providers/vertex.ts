import type { Environment } from '../../domain/environment.js';
import type { Credential, ProviderSettings } from '../provider.js';
import { REGIONAL_SURCHARGE } from '../wires/anthropic.js';
import type { Call } from '../wires/wire.js';
import { ask, bearerLease, federated, TOKEN_EXCHANGE } from './federation.js';
import {
  firstSet,
  required,
  shaped,
  storedKey,
  urlIn,
  variable,
  type Definition,
  type Setting,
} from './settings.js';

const SETTING = 'FULLSEND_GCP_WIF_PROVIDER';
const POOL_PROVIDER = /^projects\/\d+\/locations\/[\w-]+\/workloadIdentityPools\/[\w-]+\/providers\/[\w-]+$/;

/** Claude on Google Cloud. */
export function vertex({ environment, config: { inference = {} } }: ProviderSettings): Definition {
  const either = (name: string, key: 'wif_provider' | 'project' | 'region') =>
    variable(environment, name) ?? firstSet({ [`inference.${key}`]: inference[key] });
  const pool = either(SETTING, 'wif_provider');
  const project = either('FULLSEND_GCP_PROJECT_ID', 'project');
  const region = either('FULLSEND_GCP_REGION', 'region');
  const token = variable(environment, 'CLOUDSDK_AUTH_ACCESS_TOKEN');
  return {
    setting: SETTING,
    present: (pool ?? (token && project)) !== undefined,
    otherName: 'anthropic-vertex',
    shortNames: {
      opus: 'claude-opus-5-5',
      sonnet: 'claude-sonnet-5-5',
      haiku: 'claude-haiku-5-5',
      fable: 'claude-fable-5-1',
    },
    wires: () => ['vertex', 'messages'],
    connect() {
      // A token stands in only where there is no OIDC: in a job it may be some other step's.
      const byToken = token && !(pool && environment.ACTIONS_ID_TOKEN_REQUEST_URL);
      const credential = byToken ? storedKey(token) : workloadIdentity(required(pool, SETTING), environment);
      const id = shaped(required(project, 'FULLSEND_GCP_PROJECT_ID'), /^[\w.:-]+$/, 'my-project');
      const location = region ? shaped(region, /^[a-z\d-]+$/, 'global or us-east5') : 'global';
      const base = urlIn(environment, 'ANTHROPIC_VERTEX_BASE_URL', `https://${hostOf(location)}/v1`);
      const models = `${base}/projects/${id}/locations/${location}/publishers/anthropic/models`;
      const billing = { surcharge: location === 'global' ? 0 : REGIONAL_SURCHARGE };
      return { ...credential, billing, address: (call) => prediction(models, call) };
    },
  };
}

function hostOf(location: string): string {
  if (location === 'global') return 'aiplatform.googleapis.com';
  if (location === 'us' || location === 'eu') return `aiplatform.${location}.rep.googleapis.com`;
  return `${location}-aiplatform.googleapis.com`;
}

/** The address is made here, so that the sandbox chooses no project and a plain Messages client works too. */
function prediction(models: string, { model, free, body }: Call): { url: string; body: object } {
  if (free) return { url: `${models}/count-tokens:rawPredict`, body };
  const id = encodeURIComponent(model).replace('%40', '@');
  return {
    url: `${models}/${id}:${body.stream ? 'streamRawPredict' : 'rawPredict'}`,
    body: { anthropic_version: 'vertex-2023-10-16', ...body, model: undefined },
  };
}

function workloadIdentity(pool: Setting, environment: Environment): Credential {
  const name = shaped(
    pool,
    POOL_PROVIDER,
    'projects/NUMBER/locations/global/workloadIdentityPools/POOL/providers/NAME',
  );
  const url = urlIn(environment, 'FULLSEND_GCP_TOKEN_URL', 'https://sts.googleapis.com/v1/token');
  return federated(environment, {
    keyName: pool.name,
    audience: `https://iam.googleapis.com/${name}`,
    remedy:
      'Check that the workload identity provider exists, and that its condition admits this repository.',
    async exchange(idToken) {
      const body = new URLSearchParams({
        ...TOKEN_EXCHANGE,
        audience: `//iam.googleapis.com/${name}`,
        scope: 'https://www.googleapis.com/auth/cloud-platform',
        requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
        subject_token: idToken,
      });
      return bearerLease(await ask(url, { method: 'POST', body }));
    },
  });
}
