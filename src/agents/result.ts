import type { ValidateFunction } from 'ajv';
import { describeSchemaErrors } from '../config/schema-errors.js';
import { FullsendError } from '../domain/errors.js';
import { OUTCOME_FILES, type Outcome } from '../domain/outcome.js';

/** An outcome may have come from another machine, so its result is checked again before anything rests on it. */
export function checkedResult<Result>(validate: ValidateFunction<Result>, outcome: Outcome): Result {
  const { result, request } = outcome;
  if (validate(result)) return result;
  const problems = describeSchemaErrors(validate.errors ?? []).slice(0, 3);
  throw new FullsendError(
    `The ${request.agent} agent's ${OUTCOME_FILES.result} does not fit its schema. ${problems.join(' ')}`,
    'Run the agent again, and if its harness sets validation_loop.schema, keep that schema within the built-in one.',
  );
}
