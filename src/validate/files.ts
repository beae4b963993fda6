import { basename, dirname } from 'node:path';
import { placeOf } from '../config/agent-entries.js';
import { sourceOfAgent } from '../config/chain.js';
import { missingKeys } from '../config/composition.js';
import { inspectConfigFile } from '../config/config.js';
import { diagnosticsOf } from '../config/diagnostic.js';
import { entryLayers } from '../config/entry-layers.js';
import { directoryReader, type ReadFile } from '../config/files.js';
import { readLayer } from '../config/harness-layer.js';
import { parseYaml, type Yaml } from '../config/yaml.js';
import { FullsendError } from '../domain/errors.js';
import { expressionChecker, type CheckExpression } from './expressions.js';
import { checkEntry, checkLayer, migrationHint, policyWarning } from './layers.js';
import type { Finding } from './report.js';

/** Each file alone, without following what it refers to. */
export async function validateFiles(files: string[], installRoot: string): Promise<Finding[]> {
  const check = expressionChecker(installRoot);
  const found = files.map((file) =>
    checkYaml(
      file,
      () => directoryReader(dirname(file))(basename(file)),
      (yaml) =>
        /^config.*\.ya?ml$/i.test(basename(file)) ? checkConfig(yaml, check) : checkHarness(yaml, check),
    ),
  );
  return (await Promise.all(found)).flat();
}

export async function checkYaml(
  file: string,
  read: () => ReturnType<ReadFile>,
  check: (yaml: Yaml) => Promise<Finding[]>,
): Promise<Finding[]> {
  try {
    const text = await read();
    if (text === undefined)
      throw new FullsendError(
        'There is no such file.',
        'Name a config or a harness, or none to check the whole folder.',
      );
    return await check(parseYaml(text, file));
  } catch (error) {
    return diagnosticsOf(error, { file, line: 1 });
  }
}

async function checkHarness(yaml: Yaml, check: CheckExpression): Promise<Finding[]> {
  // Its `base` starts in its own folder, which is taken to be the usual one.
  const layer = readLayer(yaml, { path: 'harness/this.yaml' });
  const standsAlone = !layer.base && !layer.rejected.includes('base');
  const own = standsAlone ? [...missingKeys(layer.own.layer, [layer], layer), ...policyWarning(layer)] : [];
  return [...(await checkLayer(layer, check)), ...own];
}

async function checkConfig(yaml: Yaml, check: CheckExpression): Promise<Finding[]> {
  const { agents, diagnostics } = inspectConfigFile(yaml);
  const inLayers = await Promise.all(agents.flatMap(entryLayers).map((layer) => checkLayer(layer, check)));
  const inSources = agents.flatMap((entry) => {
    try {
      return entry.source ? migrationHint(sourceOfAgent(entry.source, placeOf(entry, 'source'))) : [];
    } catch (error) {
      return diagnosticsOf(error, placeOf(entry, 'source'));
    }
  });
  return [...diagnostics, ...agents.flatMap(checkEntry), ...inLayers.flat(), ...inSources];
}
