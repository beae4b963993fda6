import type { ValidateFunction } from 'ajv';
import { readSource, sourceName, type Sources } from '../config/files.js';
import { describeSchemaErrors } from '../config/schema-errors.js';
import { FullsendError, messageOf } from '../domain/errors.js';
import { GUEST } from '../domain/guest-paths.js';
import { readGuestFile } from './guest-file.js';

export const RESULT_PATH = `${GUEST.output}/agent-result.json`;
export const MAX_RESULT_BYTES = 4 * 2 ** 20;
const MAX_PROBLEMS = 20;

export interface ResultSchema {
  text: string;
  validate: ValidateFunction;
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

/** The agent's result, with whatever is wrong with it in words that the agent can act on. */
export async function readResult(
  root: string,
  schema: ResultSchema | undefined,
): Promise<{ result?: unknown; problems: string[] }> {
  let result: unknown;
  try {
    const bytes = await readGuestFile(root, RESULT_PATH, MAX_RESULT_BYTES);
    if (!bytes) return { problems: schema ? [`${RESULT_PATH} does not exist.`] : [] };
    result = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    return {
      problems: [error instanceof SyntaxError ? `It is not JSON: ${error.message}.` : messageOf(error)],
    };
  }
  if (!schema || schema.validate(result)) return { result, problems: [] };
  return { problems: describeSchemaErrors(schema.validate.errors).slice(0, MAX_PROBLEMS) };
}
