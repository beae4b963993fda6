import { warningAt, type Diagnostic } from './diagnostic.js';
import { keyName } from './schema-errors.js';
import { valueAt, type KeyPath, type Yaml } from './yaml.js';

// Keys that the formats accept and that nothing acts on. A key leaves its list when it gains an effect.

export const INERT_CONFIG_KEYS = [
  'tracker.gitlab',
  'tracker.jira.allowed_targets',
  'artifacts.by_source',
  'trace_context',
];

export const INERT_HARNESS_KEYS = ['api_servers', 'allow_ci_variable_credential'];

/** `within` is where `data` sits in its file. */
export function inertKeyWarnings(keys: string[], { data, at }: Yaml, within: KeyPath = []): Diagnostic[] {
  return keys
    .map((key) => key.split('.'))
    .filter((path) => valueAt(data, path) !== undefined)
    .map((path) => [...within, ...path])
    .map((path) =>
      warningAt(at(...path), `${keyName(path)} has no effect.`, 'Do not rely on it; it can be removed.'),
    );
}
