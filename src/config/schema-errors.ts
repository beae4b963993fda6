import type { DefinedError, ErrorObject } from 'ajv';
import { isRecord } from '../domain/json.js';
import { didYouMean } from './nearest.js';
import { type KeyPath } from './yaml.js';

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
  object: 'a map',
  string: 'text',
};
const MAX_QUOTED = 60;

/** Ajv's errors as plain sentences. */
export function describeSchemaErrors(errors: readonly ErrorObject[] | null | undefined): string[] {
  // An `if` error only repeats that its branch failed.
  const telling = (errors ?? []).filter(({ keyword }) => keyword !== 'if');
  return [...new Set(telling.map((error) => Object.values(explainSchemaError(error)).join(' ')))];
}

export function explainSchemaError(
  raw: ErrorObject,
  within: KeyPath = [],
): { problem: string; remedy: string } {
  const error = raw as DefinedError;
  const path = [...within, ...pathOf(error)];
  const subject = path.length > 0 ? keyName(path) : 'The top level';
  const found = `${subject} ${'data' in error ? `is ${valueName(error.data)}` : 'is not valid'}.`;
  switch (error.keyword) {
    case 'additionalProperties': {
      const known = Object.keys((error.parentSchema?.properties ?? {}) as object);

      return {
        problem: `${keyName([...path, error.params.additionalProperty])} is not a known key.`,
        remedy:
          didYouMean(error.params.additionalProperty, known) ??
          String(error.parentSchema?.$comment ?? 'Remove it.'),
      };
    }
    case 'required':
      return {
        problem: `${keyName([...path, error.params.missingProperty])} is missing.`,
        remedy: 'Add it.',
      };
    case 'type': {
      const names = expectedTypes(error).map((type) => TYPE_NAMES[type] ?? type);
      return { problem: found, remedy: `It must be ${names.join(' or ')}.` };
    }
    case 'enum': {
      const allowed = error.params.allowedValues.map(String);
      const meant = typeof error.data === 'string' ? didYouMean(error.data, allowed) : undefined;
      return {
        problem: found,
        remedy: `It must be one of: ${allowed.join(', ')}.${meant ? ` ${meant}` : ''}`,
      };
    }
    case 'pattern': {
      const [example] = (error.parentSchema?.examples ?? []) as string[];
      return {
        problem: found,
        remedy: `It must match ${error.params.pattern}${example ? `, as \`${example}\` does` : ''}.`,
      };
    }
    default:
      return {
        problem: found,
        remedy: `It ${error.message?.replace('NOT', 'not') ?? 'must fit the schema'}.`,
      };
  }
}

export function pathOf({ instancePath }: ErrorObject): string[] {
  return instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function expectedTypes({ params }: ErrorObject): string[] {
  return String(params.type).split(',');
}

/** Such as `agents[2].model`, in backticks. */
export function keyName(path: KeyPath): string {
  const steps = path.map((step) => (/^\d+$/.test(String(step)) ? `[${step}]` : `.${step}`));
  return `\`${steps.join('').replace(/^\./, '')}\``;
}

function valueName(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isRecord(value)) return 'a map';
  if (typeof value === 'string' && value.length > MAX_QUOTED) return `a text of ${value.length} characters`;
  return JSON.stringify(value);
}
