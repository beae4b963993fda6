import { posix } from 'node:path';
import type { ValidateFunction } from 'ajv';
import { readSource, sourceName, type Sources } from '../config/files.js';
import { describeSchemaErrors } from '../config/schema-errors.js';
import { FullsendError, messageOf } from '../domain/errors.js';
import { GUEST } from '../domain/guest-paths.js';
import { asObject } from '../domain/json.js';
import { LIMITS } from '../domain/limits.js';
import { expand } from './expansion.js';
import type { Site } from './site.js';
import { readGuestFile } from './workspace/guest-file.js';

const MAX_PROBLEMS = 20;

export interface ResultSchema {
  text: string;
  validate: ValidateFunction;
}

/** Where the agent writes its result. */
export function resultPath({ harness, references }: Site): string {
  const name = expand(harness.env?.runner?.FULLSEND_OUTPUT_FILE ?? '', 'FULLSEND_OUTPUT_FILE', references);
  return `${GUEST.output}/${posix.basename(name) || 'agent-result.json'}`;
}

/** Older harnesses name their schema in `env.runner`. */
export function schemaPath({ harness, references }: Site): string {
  const written = harness.validation_loop?.schema ?? harness.env?.runner?.FULLSEND_OUTPUT_SCHEMA ?? '';
  return expand(written.replace(/^\$\{?FULLSEND_DIR\}?\//, ''), '`validation_loop.schema`', references);
}

export async function loadResultSchema(sources: Sources, path: string): Promise<ResultSchema> {
  const file = sourceName(sources, path);
  const text = (await readSource(sources, path))?.trim();
  if (text === undefined)
    throw new FullsendError(`${file} does not exist.`, 'Add it, or correct `validation_loop.schema`.');
  try {
    const { compileSchema } = await import('./schema-compiler.js');
    return { text, validate: compileSchema(JSON.parse(text) as object) };
  } catch (cause) {
    throw new FullsendError(`${file} is not a JSON Schema: ${messageOf(cause)}.`, 'Correct it.', { cause });
  }
}

/** A result, with whatever is wrong with it in words that the agent can act on. */
export interface Judged {
  result?: unknown;
  problems: string[];
}

export async function readResult(
  root: string,
  path: string,
  schema: ResultSchema | undefined,
): Promise<Judged> {
  // A script may want a report of another kind.
  if (!schema && !path.endsWith('.json')) return { problems: [] };
  try {
    const bytes = await readGuestFile(root, path, LIMITS.resultBytes);
    return bytes ? judgeResult(bytes, schema) : { problems: schema ? [`${path} does not exist.`] : [] };
  } catch (error) {
    return { problems: [messageOf(error)] };
  }
}

/** All that reads a result recurses, and each of its strings is scanned for secrets. */
export function excessIn(json: unknown): string | undefined {
  let values = 0;
  for (let depth = 0, level = [json]; level.length > 0; depth++) {
    if (depth > LIMITS.resultNesting) return `is nested more than ${LIMITS.resultNesting} deep`;
    if ((values += level.length) > LIMITS.resultValues) return `has more than ${LIMITS.resultValues} values`;
    level = level.flatMap((value) => Object.values(asObject(value)));
  }
  return undefined;
}

export function judgeResult(bytes: Buffer, schema: ResultSchema | undefined): Judged {
  let result: unknown;
  try {
    result = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    return { problems: [`It is not JSON: ${messageOf(error)}.`] };
  }
  const excess = excessIn(result);
  if (excess) return { problems: [`It ${excess}. Write a smaller one.`] };
  if (!schema || schema.validate(result)) return { result, problems: [] };
  return { problems: describeSchemaErrors(schema.validate.errors).slice(0, MAX_PROBLEMS) };
}
