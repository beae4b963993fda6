import { asObject, asText } from '../../domain/json.js';
import { ForgeError } from '../forge.js';
import { describe } from '../failures.js';
import { openTransport } from './transport.js';

export interface AppOwner {
  login: string;
  isOrganization: boolean;
}

export interface NewApp {
  id: string;
  slug: string;
  url: string;
  privateKey: string;
}

const LONGEST_NAME = 34;

/** The form that a browser posts to have GitHub offer the App for registration. */
export function manifestForm(
  { login, isOrganization }: AppOwner,
  { serverUrl, redirectUrl, state }: { serverUrl: string; redirectUrl: string; state: string },
): { action: string; manifest: string } {
  const url = `${serverUrl}/${login}`;
  const manifest = {
    name: `fullsend-${login}`.slice(0, LONGEST_NAME),
    url,
    redirect_url: redirectUrl,
    public: false,
    hook_attributes: { url, active: false },
    default_permissions: {
      ...{ contents: 'write', issues: 'write', pull_requests: 'write', actions: 'read', metadata: 'read' },
      ...(isOrganization && { organization_projects: 'write' }),
    },
  };
  const settings = isOrganization ? `/organizations/${login}/settings` : '/settings';
  return { action: `${serverUrl}${settings}/apps/new?state=${state}`, manifest: JSON.stringify(manifest) };
}

/** The code works once, and needs no token. */
export async function redeemManifestCode(code: string, apiUrl: string): Promise<NewApp> {
  const answer = await openTransport(apiUrl)('POST /app-manifests/{code}/conversions', { code });
  const app = 'response' in answer ? asObject(answer.response.data) : {};
  const [slug, url, privateKey] = [app.slug, app.html_url, app.pem].map(asText);
  if (slug && url && privateKey) return { id: String(app.id), slug, url, privateKey };
  throw new ForgeError(
    'rejected',
    `GitHub did not hand over the new App (${'failure' in answer ? describe(answer.failure) : 'its answer held no key'}).`,
    'Delete the App under Settings → Developer settings if it is there, and run this again.',
  );
}
