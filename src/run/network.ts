import { formatDiagnostic } from '../config/diagnostic.js';
import { loadNetwork, type Network } from '../config/network/network.js';
import { referencesIn } from '../config/reserved-names.js';
import { SHORTEST_SECRET } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';
import type { ApiAccess } from '../forge/forge.js';
import { webHostOf } from '../sandbox/gh.js';
import { placeholderFor } from '../sandbox/proxy/placeholders.js';
import { canWrite, coversHost } from '../sandbox/proxy/rules.js';
import type { Credential, NetworkPolicy } from '../sandbox/sandbox.js';
import type { Assignment } from './assignment.js';
import { substitute, type Variables } from './expansion.js';
import { FORGE_TOKENS, isExternal, type Site } from './site.js';

type Provider = Network['providers'][number];

/** What the harness's providers and policy open, and the placeholders that the sandbox gets for it. */
export async function openNetwork(
  { site, clone, forge: { api } }: Assignment,
  checkout: string,
): Promise<{ policy: NetworkPolicy; env: Variables }> {
  const network = await loadNetwork(site.harness, site.project.sources);
  for (const warning of network.warnings) site.log.warn(formatDiagnostic(warning));
  const credentials = new Map(
    network.providers.map((provider) => [provider.name, credentialsOf(provider, site, api)]),
  );
  const endpoints = network.endpoints.map((endpoint) => ({
    ...endpoint,
    credentials: credentials.get(endpoint.provider ?? '') ?? new Map<string, Credential>(),
  }));
  for (const [name, held] of credentials) checkUse(name, held, { endpoints, site, api });
  for (const { rules, deny_rules: denials, ...endpoint } of endpoints)
    if (api && (rules ?? denials) && coversHost(endpoint, new URL(api.baseUrl)))
      site.log.warn(
        `The rules for ${endpoint.host} in ${endpoint.file} do not narrow what \`gh\` and $FULLSEND_FORGE_API can read of this repository.`,
      );
  // `gh repo view` heeds a remote, and not GH_REPO.
  if (api && network.builtIn.includes('forge'))
    await clone.git
      .at(checkout)
      .run(['config', 'remote.origin.url', `https://${webHostOf(api)}/${api.repo}.git`]);

  const variables = [...credentials.values()].flatMap((held) => [...held.keys()]);
  const withArtifacts = network.builtIn.includes('artifacts');
  return {
    policy: {
      forge: api && withArtifacts ? { ...api, allows: (path) => api.allows(path, { withArtifacts }) } : api,
      ...((endpoints.length > 0 || network.builtIn.includes('forge')) && { endpoints }),
    },
    env: Object.fromEntries(variables.map((name) => [name, placeholderFor(name)])),
  };
}

function checkUse(
  name: string,
  held: Map<string, Credential>,
  { endpoints, site, api }: { endpoints: Network['endpoints']; site: Site; api: ApiAccess | undefined },
): void {
  const own = endpoints.filter(({ provider }) => provider === name);
  const hasOwnToken = [...held.values()].some(({ isForgeToken }) => !isForgeToken);
  if (hasOwnToken && own.every(({ protocol }) => protocol === 'tcp'))
    site.log.warn(
      `The credentials of the provider ${name} are used nowhere. Give it a profile with a \`rest\` or \`graphql\` endpoint.`,
    );

  const forgeHosts = api
    ? ['//api.', '//', '//uploads.'].map((start) => new URL(api.baseUrl.replace('//api.', start)))
    : [];
  const writes = own.some(
    (endpoint) => canWrite(endpoint) && forgeHosts.some((url) => coversHost(endpoint, url)),
  );
  if (!writes || held.size === 0) return;
  if (!hasOwnToken)
    site.log.warn(
      `The provider ${name} would write to the forge with the job's token, which only reads in a sandbox. Write from the \`post_script\`.`,
    );
  else if ((isExternal(site) || site.request.outsider) && !site.harness.allow_forge_write)
    throw new FullsendError(
      `The provider ${name} can write to the forge, and this agent's input comes from outside.`,
      'Make its endpoints `read-only`, or set `allow_forge_write: true` in the harness.',
    );
}

function credentialsOf(
  { name, credentials, profile }: Provider,
  site: Site,
  api: ApiAccess | undefined,
): Map<string, Credential> {
  const held = new Map<string, Credential>();
  for (const [key, text] of Object.entries(credentials)) {
    const named = referencesIn(text);
    // The forge token is fetched when it is used, since an App's expires.
    const isLive = named.some((each) => FORGE_TOKENS.includes(each));
    const valueWith = (token: string) =>
      substitute(text, (each) =>
        FORGE_TOKENS.includes(each) ? token : requiredVariable(each, name, site),
      ).trim();
    const value = valueWith('');
    if (isLive ? !api : value === '') continue;
    if (/[^ -~]/.test(value))
      throw new FullsendError(
        `${key} of the provider ${name} has a line break or another character that no header can hold.`,
        'Correct the secret.',
      );
    if (!isLive && value.length >= SHORTEST_SECRET) site.secrets.push(value);
    held.set(key, {
      isForgeToken: isLive || named.includes('GH_WORKFLOW_TOKEN'),
      value: async () => (isLive && api ? valueWith((await api.credential()).token) : value),
    });
  }
  const missing = profile?.credentials?.find(
    ({ required, env_vars: keys = [] }) => required && !keys.some((key) => held.has(key)),
  );
  if (!missing) return held;
  throw new FullsendError(
    `The profile of the provider ${name} requires ${missing.env_vars?.join(' or ') ?? 'a credential'}, which is empty or not there.`,
    "Set it under the provider's `credentials`, from a secret that the step has.",
  );
}

function requiredVariable(variable: string, provider: string, { references }: Site): string {
  const value = Object.hasOwn(references, variable) ? references[variable] : undefined;
  if (value !== undefined) return value;
  throw new FullsendError(
    `The provider ${provider} reads ${variable}, which is not set.`,
    `Set ${variable} in the step's \`env:\`, or take the provider out of the harness.`,
  );
}
