import type { ErrorObject, ValidateFunction } from 'ajv';
import { diagnosticsOf, type Place } from '../../config/diagnostic.js';
import { explainSchemaError, pathOf } from '../../config/schema-errors.js';
import { isRecord, parseYaml, type KeyPath } from '../../config/yaml.js';
import type { SpecFiles } from './files.js';
import type { Problem } from './problem.js';

/** The keys whose values mean the same in any letter case. */
const CHOICES = ['type', 'status'];

/** Parses the file again: few places are ever asked for, and keeping every syntax tree costs more. */
export function placeIn(files: SpecFiles, file: string, ...path: KeyPath): Place {
  return parseYaml(files.get(file) ?? '', file).at(...path);
}

/** A file that fits its schema, or all that is wrong with it. */
export function readRecord<T>(validate: ValidateFunction<T>, files: SpecFiles, file: string): T | Problem[] {
  try {
    const { data, at } = parseYaml(files.get(file) ?? '', file);
    tidy(data);
    if (validate(data)) return data;
    return (validate.errors ?? []).map((error) => {
      const { problem, remedy } = explainSchemaError(error);
      const unknown = (error.params.additionalProperty as string | undefined) ?? [];
      const isComment = error.data === null && error.instancePath.startsWith('/sources/');
      return {
        ...at(...pathOf(error).concat(unknown)),
        rule: ruleOf(error),
        message: `${problem} ${isComment ? 'Write "#12" in quotes, since # starts a comment.' : remedy}`,
      };
    });
  } catch (error) {
    return diagnosticsOf(error, { file, line: 1 }).map(({ line, problem, remedy }) => {
      return { file, line, rule: 'schema', message: `${problem} ${remedy}` };
    });
  }
}

/** A key without a value counts as absent. */
function tidy(value: unknown): void {
  if (Array.isArray(value)) value.forEach(tidy);
  if (!isRecord(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    if (inner === null) Reflect.deleteProperty(value, key);
    else if (typeof inner === 'string' && CHOICES.includes(key)) value[key] = inner.toLowerCase();
    else tidy(inner);
  }
}

function ruleOf({ keyword, instancePath }: ErrorObject): string {
  if (keyword === 'additionalProperties') return 'unknown-key';
  if (instancePath === '/id') return 'id';
  return /^\/relationships\/\d+\/type$/.test(instancePath) ? 'relationship' : 'schema';
}
