import { FullsendError } from '../../domain/errors.js';
import { asObject } from '../../domain/json.js';
import { ConfigError, errorAt, warningAt, type Diagnostic } from '../diagnostic.js';
import { readSource, sourceName, type Sources } from '../files.js';
import type { Harness } from '../harness.js';
import { didYouMean } from '../nearest.js';
import { isProviderPath } from '../references.js';
import { isRemote } from '../remote/address.js';
import { isStockFile } from '../stock.js';
import { parseYaml, type Yaml } from '../yaml.js';
import { readEndpoints, type Endpoint, type Profile } from './endpoints.js';
import { BUILT_IN_NAMES, builtInOf, readProvider, type BuiltIn, type Provider } from './provider.js';

/** What a harness's `providers`, `openshell.profiles` and `policy` come to. No credential has been read yet. */
export interface Network {
  builtIn: BuiltIn[];
  providers: (Provider & { profile: Profile | undefined })[];
  endpoints: (Endpoint & { provider?: string | undefined })[];
  warnings: Diagnostic[];
}

type Listed = Profile & { file: string };
type Wanted = Pick<Harness, 'providers' | 'openshell' | 'policy'>;

export async function loadNetwork(harness: Wanted, sources: Sources): Promise<Network> {
  const [named, profiles, entries] = await Promise.all([
    Promise.all((harness.providers ?? []).map((entry) => findProvider(entry, sources))),
    loadProfiles(harness.openshell?.profiles ?? [], sources),
    harness.policy ? loadPolicy(harness.policy, sources) : [],
  ]);
  const providers = winners(named).map((provider) => ({
    ...provider,
    profile: profileOf(provider, profiles),
  }));
  const endpoints = [
    ...providers.flatMap(({ name, profile }) =>
      (profile?.endpoints ?? []).map((each) => ({ ...each, provider: name })),
    ),
    ...entries
      .flatMap((entry) => entry.endpoints)
      .map((each) => ({ ...each, provider: boundTo(each, providers) })),
  ];
  const used = [...providers, ...providers.flatMap(({ profile }) => profile ?? []), ...entries];
  const unused = [...profiles]
    .filter(([id]) => !providers.some(({ type }) => type === id))
    .map(([id, { file }]) =>
      warningAt(
        { file, line: 1 },
        'No provider uses this profile, so it opens nothing.',
        `List a provider with \`type: ${id}\`.`,
      ),
    );
  return {
    builtIn: [...providers.map(({ type }) => type), ...entries.map(({ id = '' }) => id)].flatMap(
      (id) => builtInOf(id) ?? [],
    ),
    providers,
    endpoints,
    warnings: [...new Set(used.flatMap(({ warnings }) => warnings)), ...unused],
  };
}

async function readYaml(path: string, sources: Sources): Promise<Yaml> {
  const [file, text] = [sourceName(sources, path), await readSource(sources, path)];
  if (text === undefined)
    throw new FullsendError(`${file} does not exist.`, 'Add it, or correct the path in the harness.');
  return parseYaml(text, file);
}

/** A bare name is the repository's own file of that name, or else a built-in one. */
async function findProvider(entry: string, sources: Sources): Promise<Provider> {
  if (isProviderPath(entry)) return readProvider(await readYaml(entry, sources), isRemote(entry));
  for (const path of [`providers/${entry}.yaml`, `providers/${entry}.yml`])
    if ((await sources.repo(path)) !== undefined) return findProvider(path, sources);
  if (builtInOf(entry))
    return readProvider(
      { data: { name: entry, type: `fullsend-${entry}` }, at: () => ({ file: entry, line: 1 }) },
      false,
    );
  throw new FullsendError(
    `The provider "${entry}" is not built in, and ${sourceName(sources, `providers/${entry}.yaml`)} does not exist.`,
    didYouMean(entry, BUILT_IN_NAMES) ?? `Add that file, or use one of: ${BUILT_IN_NAMES.join(', ')}.`,
  );
}

/** The last of each name, except that one from a URL never replaces a local one. */
function winners(providers: Provider[]): Provider[] {
  const ordered = providers.toSorted((one, other) => Number(other.isRemote) - Number(one.isRemote));
  return [...new Map(ordered.map((provider) => [provider.name, provider])).values()];
}

async function loadProfiles(paths: string[], sources: Sources): Promise<Map<string, Listed>> {
  const profiles = paths.map(async (path): Promise<[string, Listed]> => {
    const yaml = await readYaml(path, sources);
    const { id, ...profile } = readEndpoints(yaml);
    const { file } = yaml.at();
    if (!id) throw new ConfigError(errorAt(yaml.at(), '`id` is missing.', 'Add it.'));
    if (!builtInOf(id) || !id.startsWith('fullsend-')) return [id, { ...profile, file }];
    // The proxy's own routes do what these did, with metering and without the wide hosts.
    if (isStockFile(path) || builtInOf(id) === 'model') return [id, { endpoints: [], warnings: [], file }];
    const copied = warningAt(
      yaml.at('id'),
      `${id} is built in, and this copy opens its endpoints as well.`,
      'Remove it from `openshell.profiles`, or give it an id of your own.',
    );
    return [id, { ...profile, file, warnings: [copied, ...profile.warnings] }];
  });
  return new Map(await Promise.all(profiles));
}

function profileOf({ name, type, place }: Provider, profiles: Map<string, Profile>): Profile | undefined {
  if (profiles.has(type) || builtInOf(type)) return profiles.get(type);
  const remedy =
    didYouMean(type, [...profiles.keys()]) ?? "List its file under the harness's `openshell.profiles`.";
  throw new ConfigError(errorAt(place, `The provider ${name} needs a profile with \`id: ${type}\`.`, remedy));
}

/** An entry of a stock policy that has a built-in counterpart comes back as that one's `id` alone. */
async function loadPolicy(path: string, sources: Sources): Promise<Profile[]> {
  const { data, at } = await readYaml(path, sources);
  const { network_policies: entries, network_middlewares: middlewares } = asObject(data);
  if (Object.keys(asObject(middlewares)).length > 0)
    throw new ConfigError(
      errorAt(at('network_middlewares'), 'The proxy cannot run `network_middlewares`.', 'Remove them.'),
    );
  return Object.entries(asObject(entries)).map(([key, entry]) => {
    const read = readEndpoints({ data: entry, at }, ['network_policies', key]);
    const id = read.name === 'github-api' ? 'github' : (read.name ?? '');
    return isStockFile(path) && builtInOf(id) ? { id, endpoints: [], warnings: [] } : read;
  });
}

function boundTo(
  { credential_binding: binding, host, file }: Endpoint,
  providers: Provider[],
): string | undefined {
  if (!binding || providers.some(({ name }) => name === binding.provider)) return binding?.provider;
  throw new FullsendError(
    `${file} binds ${host} to the provider ${binding.provider}, which the harness does not have.`,
    'List it under `providers`.',
  );
}
