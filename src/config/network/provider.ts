import { validate } from '#generated/provider';
import { conform } from '../conform.js';
import { errorAt, throwOnError, warningAt, type Diagnostic, type Place } from '../diagnostic.js';
import { isModelKey, isRunnerOnly, maySetInSandbox, referencesIn } from '../reserved-names.js';
import type { Yaml } from '../yaml.js';

export interface Provider {
  name: string;
  type: string;
  /** By the variable that holds the placeholder. The values are not yet expanded. */
  credentials: Record<string, string>;
  isRemote: boolean;
  place: Place;
  warnings: Diagnostic[];
}

/** What each built-in name opens. All but `model` and `forge` are closed to an agent that does not name them. */
const BUILT_IN = new Map<string, BuiltIn>([
  ['vertex-ai', 'model'],
  ['openai', 'model'],
  ['github', 'forge'],
  ['github-ro', 'forge'],
  ['github-code', 'forge'],
  ['github-artifacts', 'artifacts'],
  ['package-registries', 'registries'],
]);

export type BuiltIn = 'model' | 'forge' | 'artifacts' | 'registries';
export const BUILT_IN_NAMES = [...BUILT_IN.keys()];

/** Takes a provider's name, or its profile's id. */
export function builtInOf(name: string): BuiltIn | undefined {
  return BUILT_IN.get(name.replace(/^fullsend-/, ''));
}

export function readProvider(yaml: Yaml, isRemote: boolean): Provider {
  const { data, warnings, errors } = conform(validate, yaml);
  throwOnError(errors.map(({ diagnostic }) => diagnostic));
  // The proxy signs in to the model by itself, and a `_NOOP_` key only ever satisfied OpenShell.
  const written = builtInOf(data.type) === 'model' ? {} : (data.credentials ?? {});
  const credentials = Object.entries(written).filter(([key]) => !key.startsWith('_NOOP_'));
  throwOnError(
    credentials.flatMap(([key, text]) =>
      faultsOf(key, text, { isRemote, place: yaml.at('credentials', key) }),
    ),
  );
  if (Object.keys(data.config ?? {}).length > 0)
    warnings.push(
      warningAt(yaml.at('config'), '`config` has no effect.', "Put settings in the harness's `env.sandbox`."),
    );
  const { name, type } = data;
  return {
    name,
    type,
    credentials: Object.fromEntries(credentials),
    isRemote,
    place: yaml.at('type'),
    warnings,
  };
}

function faultsOf(
  key: string,
  text: string,
  { isRemote, place }: Pick<Provider, 'isRemote' | 'place'>,
): Diagnostic[] {
  if (!maySetInSandbox(key) || (isRemote && isModelKey(key)))
    return [
      errorAt(
        place,
        `A provider may not set \`${key}\`, which is reserved or no variable name.`,
        'Choose another name.',
      ),
    ];
  return referencesIn(text).flatMap((name) => {
    if (isRunnerOnly(name) && name !== 'GH_WORKFLOW_TOKEN')
      return errorAt(place, `A provider may not read ${name}.`, 'Remove the reference.');
    if (isRemote && (!maySetInSandbox(name) || isModelKey(name)))
      return errorAt(
        place,
        `A provider from a URL may not read ${name}.`,
        'Define the provider in your repository.',
      );
    return [];
  });
}
