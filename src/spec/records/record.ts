import type { ErrorObject, ValidateFunction } from 'ajv';
import { FAILSAFE_SCHEMA, load, YAMLException } from 'js-yaml';
import { ConfigError, type Place } from '../../config/diagnostic.js';
import { explainSchemaError, pathOf } from '../../config/schema-errors.js';
import { parseYaml, type KeyPath } from '../../config/yaml.js';
import { isRecord } from '../../domain/json.js';
import { byteSize, LIMITS } from '../../domain/limits.js';
import type { SpecFiles } from './files.js';
import type { Problem } from './problem.js';

const MOST_ERRORS = 20;
/** The keys whose values mean the same in any letter case. */
const CHOICES = ['type', 'status'];
const QUOTE_SOURCES = 'Write "#12" in quotes, since # starts a comment.';

/** The parser that knows lines is several times slower than the one that reads records, so only problems use it. */
export function placeIn(files: SpecFiles, file: string, ...path: KeyPath): Place {
  try {
    return parseYaml(files.get(file) ?? '', file).at(...path);
  } catch (error) {
    if (error instanceof ConfigError) return { file, line: 1 };
    throw error;
  }
}

/** A file that fits its schema, or all that is wrong with it. */
export function readRecord<T>(validate: ValidateFunction<T>, files: SpecFiles, file: string): T | Problem[] {
  const text = files.get(file) ?? '';
  const unreadable = (line: number, cause: string, remedy: string) => [
    { file, line, rule: 'schema', message: `The YAML cannot be read: ${cause}. ${remedy}` },
  ];
  if (text.length > LIMITS.recordBytes)
    return unreadable(1, `it is larger than ${byteSize(LIMITS.recordBytes)}`, 'Make it smaller.');
  if (text.includes('\0')) return unreadable(1, 'it is not UTF-8', 'Save it as UTF-8.');
  let data: unknown;
  try {
    data = load(text, { schema: FAILSAFE_SCHEMA }) ?? {};
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = ((error.mark as typeof error.mark | undefined)?.line ?? 0) + 1;
    const remedy = /[[,]\s*#\d/.test(text)
      ? QUOTE_SOURCES
      : 'Correct the syntax at or just before this line.';
    return unreadable(line, error.reason, remedy);
  }
  for (const map of isRecord(data) ? [data, data.applies_to, data.relationships].flat() : []) tidy(map);
  if (validate(data)) return data;
  return (validate.errors ?? []).slice(0, MOST_ERRORS).map((error) => {
    const { problem, remedy } = explainSchemaError(error);
    const unknown = (error.params.additionalProperty as string | undefined) ?? [];
    const isComment = error.data === null && error.instancePath.startsWith('/sources/');
    return {
      ...placeIn(files, file, ...pathOf(error).concat(unknown)),
      rule: ruleOf(error),
      message: `${problem} ${isComment ? QUOTE_SOURCES : remedy}`,
    };
  });
}

/** A key without a value counts as absent. */
function tidy(map: unknown): void {
  if (!isRecord(map)) return;
  for (const [key, value] of Object.entries(map)) {
    if (value === null) Reflect.deleteProperty(map, key);
    else if (typeof value === 'string' && CHOICES.includes(key)) map[key] = value.toLowerCase();
  }
}

function ruleOf({ keyword, instancePath }: ErrorObject): string {
  if (keyword === 'additionalProperties') return 'unknown-key';
  if (instancePath === '/id') return 'id';
  return /^\/relationships\/\d+\/type$/.test(instancePath) ? 'relationship' : 'schema';
}
