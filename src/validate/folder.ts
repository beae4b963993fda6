import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { agentNames } from '../config/agent-names.js';
import { compose, isWhole, variantsOf, type Merged } from '../config/composition.js';
import { inspectConfig, type Config } from '../config/config.js';
import { diagnosticsOf, isError, warningAt, type Place } from '../config/diagnostic.js';
import { entryLayers } from '../config/entry-layers.js';
import { sourceName, type Sources } from '../config/files.js';
import { readLayer } from '../config/harness-layer.js';
import type { Harness } from '../config/harness.js';
import { loadNetwork } from '../config/network/network.js';
import type { Reference } from '../config/references.js';
import { isRemote } from '../config/remote/address.js';
import { LOCK_FILE, readLock } from '../config/remote/lock.js';
import { fetchResources } from '../config/remote/resources.js';
import { expressionChecker, type CheckExpression } from './expressions.js';
import { checkYaml } from './files.js';
import { checkEntry, checkLayer, migrationHint, policyWarning } from './layers.js';
import { checkerFor, checkPolicy, checkSources } from './polling.js';
import type { Finding } from './report.js';
import { checkResource, withFetched, type Folder } from './resources.js';
import { checkRoster } from './roster.js';

interface Context extends Folder {
  config: Config;
  check: CheckExpression;
  /** The harness files that some agent uses. */
  used: Set<string>;
}

/** Everything in a configuration folder, and all that it refers to. `forge` stands in for the config's. */
export async function validateFolder(folder: Folder, forge?: Config['forge']): Promise<Finding[]> {
  const { sources, installRoot } = folder;
  const [{ config, diagnostics }, lockFaults] = await Promise.all([
    inspectConfig(sources),
    readLock(sources).then(
      () => [],
      (error: unknown) => diagnosticsOf(error, { file: sourceName(sources, LOCK_FILE), line: 1 }),
    ),
  ]);
  const context = {
    ...folder,
    config: { ...config, forge: forge ?? config.forge },
    check: expressionChecker(installRoot),
    used: new Set<string>(),
  };
  const configured = agentNames(config);
  const others = config.agents.filter(({ name }) => !configured.includes(name)).flatMap(entryLayers);
  const found = await Promise.all([
    ...configured.map((agent) => checkAgent(agent, context)),
    ...others.map((layer) => checkLayer(layer, context.check)),
  ]);
  const unused = await checkUnused(context, !diagnostics.some(isError));
  return [
    ...diagnostics,
    ...lockFaults,
    ...checkPolicy(config),
    ...config.agents.flatMap(checkEntry),
    ...found.flat(),
    ...unused,
  ];
}

async function checkAgent(agent: string, context: Context): Promise<Finding[]> {
  const { config, sources, used } = context;
  const scope = { agent, config, sources };
  const composition = await compose(scope, undefined);
  const { layers, adjustments, files, diagnostics } = composition;
  for (const { path } of files) used.add(path);
  const place = files.at(-1)?.place ?? config.at();
  const check = checkerFor(agent, composition.merged, context);
  const variants = variantsOf(composition);
  const references = [...new Set(variants.flatMap(needed))];
  const [{ fetched, failures }, ...found] = await Promise.all([
    fetchResources(references, scope),
    ...[...layers, ...adjustments].map((layer) => checkLayer(layer, check)),
  ]);
  const folder = { ...context, sources: withFetched(sources, fetched) };
  const readable = [
    ...references.filter(({ path }) => !isRemote(path)),
    ...fetched.map(({ reference }) => reference),
  ];
  const inFiles = await Promise.all(readable.map((reference) => checkResource(reference, folder)));
  const { layer, blocks } = composition.merged;
  const origins = {
    request: { agent },
    harness: layer as Harness,
    blocks,
    project: { config, sources: folder.sources },
  };
  const inRoster = layer.agent && isWhole(composition) ? await checkRoster(origins, place) : [];
  // A file that is missing or unreadable has been reported, at its own line.
  const isReadable = failures.length === 0 && !inFiles.flat().some(isError);
  const inNetwork = await Promise.all(
    (isReadable ? variants : []).map((variant) => checkNetwork(variant, folder.sources, place)),
  );
  return [
    // The check of expressions says the same, with the line.
    ...diagnostics.filter(({ problem }) => !problem.startsWith('`when` does not compile')),
    ...found.flat(),
    ...failures,
    ...inFiles.flat(),
    ...migrationHint(files.at(-1)),
    ...inRoster,
    ...inNetwork.flat(),
    ...(isWhole(composition) ? checkSources(agent, composition.merged, config) : []),
    ...(layers.length === 1 && isWhole(composition) ? layers.flatMap(policyWarning) : []),
  ];
}

function checkNetwork({ layer }: Merged, sources: Sources, place: Place): Promise<Finding[]> {
  return loadNetwork(layer, sources).then(
    ({ warnings }) => warnings,
    (error: unknown) => diagnosticsOf(error, place),
  );
}

/** An optional host file of the repository's own need not exist. */
function needed({ layer, references }: Merged): Reference[] {
  const optional = (layer.host_files ?? []).filter((file) => file.optional).map(({ src }) => src);
  return references.filter(({ path, url }) => url !== undefined || !optional.includes(path));
}

/** Where the config could not be read, it may well register them. */
async function checkUnused({ sources, used, check }: Context, configIsSound: boolean): Promise<Finding[]> {
  const names = await readdir(join(sources.label, 'harness')).catch(() => []);
  const paths = names.filter((name) => /\.ya?ml$/.test(name)).map((name) => `harness/${name}`);
  const found = paths
    .filter((path) => !used.has(path))
    .map(async (path) => {
      const file = sourceName(sources, path);
      const remedy = `Add \`- ${path}\` under \`agents\` in config.yaml, or delete the file.`;
      const unused = warningAt({ file, line: 1 }, 'No agent uses this harness, so it has no effect.', remedy);
      return [
        ...(configIsSound ? [unused] : []),
        ...(await checkYaml(
          file,
          () => sources.repo(path),
          (yaml) => checkLayer(readLayer(yaml, { path }), check),
        )),
      ];
    });
  return (await Promise.all(found)).flat();
}
