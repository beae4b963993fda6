import type { ErrorObject, ValidateFunction } from 'ajv';
import { isRecord } from '../domain/json.js';
import { errorAt, throwOnError, warningAt, type Diagnostic } from './diagnostic.js';
import { expectedTypes, explainSchemaError, pathOf } from './schema-errors.js';
import { valueAt, type KeyPath, type Yaml } from './yaml.js';

export interface Conformed<T> {
  /** Without what `errors` are about. A list keeps a hole there, so that its other items keep their positions. */
  data: T;
  warnings: Diagnostic[];
  errors: { path: KeyPath; value: unknown; diagnostic: Diagnostic }[];
}

/**
 * Fits YAML's literal text to a schema: booleans and numbers are read where it asks for them, a key without a value
 * counts as absent, and an unknown key is dropped with a warning. `within` is where `data` sits in its file.
 */
export function conform<T>(
  validate: ValidateFunction<T>,
  { data, at }: Yaml,
  within: KeyPath = [],
): Conformed<T> {
  const root = data ?? {};
  const warnings: Diagnostic[] = [];
  validate(root);
  for (const error of validate.errors ?? []) {
    if (error.keyword === 'type') retype(root, error);
    if (error.keyword !== 'additionalProperties') continue;
    const key = String(error.params.additionalProperty);
    Reflect.deleteProperty(error.data as object, key);
    // `x-` keys are the customary home of anchors.
    if (key.startsWith('x-')) continue;
    const { problem, remedy } = explainSchemaError(error, within);
    warnings.push(warningAt(at(...within, ...pathOf(error), key), problem, remedy));
  }

  validate(root);
  const errors = (validate.errors ?? [])
    .filter((error, index, all) => error.instancePath !== all[index - 1]?.instancePath)
    .map((error) => {
      const { problem, remedy } = explainSchemaError(error, within);
      const path = pathOf(error);
      return { path, value: error.data, diagnostic: errorAt(at(...within, ...path), problem, remedy) };
    });
  return { data: withoutErrors(root, validate), warnings, errors };
}

/** For a file in which a key that is not understood must not pass. */
export function conformStrictly<T>(validate: ValidateFunction<T>, yaml: Yaml, within: KeyPath = []): T {
  const { data, errors, warnings } = conform(validate, yaml, within);
  throwOnError([
    ...errors.map(({ diagnostic }) => diagnostic),
    ...warnings.map((warning) => errorAt(warning, warning.problem, warning.remedy)),
  ]);
  return data;
}

/** Removing a wrong value may leave the map around it without a required key, so this repeats. */
function withoutErrors<T>(root: unknown, validate: ValidateFunction<T>): T {
  if (!isRecord(root)) return {} as T;
  while (validate.errors?.map((error) => remove(root, pathOf(error))).includes(true)) validate(root);
  return root as T;
}

function remove(root: unknown, path: KeyPath): boolean {
  const parent = valueAt(root, path.slice(0, -1));
  const key = path.at(-1);
  if (key === undefined || typeof parent !== 'object' || parent === null) return false;
  return Object.hasOwn(parent, key) && Reflect.deleteProperty(parent, key);
}

function retype(root: unknown, error: ErrorObject): void {
  const path = pathOf(error);
  const key = path.pop();
  const parent = valueAt(root, path);
  if (key === undefined || !isRecord(parent)) return;
  const types = expectedTypes(error);
  if (typeof error.data === 'string') parent[key] = scalar(error.data, types);
  if (error.data !== null) return;
  // In a map of names to text, such as `env`, the name itself is the point.
  if (error.schemaPath.endsWith('/additionalProperties/type') && types.includes('string')) parent[key] = '';
  else Reflect.deleteProperty(parent, key);
}

function scalar(text: string, types: string[]): string | number | boolean {
  if (types.includes('boolean')) {
    if (/^(true|yes|y|on)$/i.test(text)) return true;
    if (/^(false|no|n|off)$/i.test(text)) return false;
  }
  const numeric = types.includes('integer') || types.includes('number');
  return numeric && /^[+-]?(\d+|\d*\.\d+)$/.test(text) ? Number(text) : text;
}
