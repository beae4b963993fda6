import { FullsendError } from '../domain/errors.js';
import type { HostService } from '../sandbox/sandbox.js';
import { judgeResult, type ResultSchema } from './result.js';

/** What the helper commands in `builtin/bin/` ask of the host. */
export function hostServices(schema: ResultSchema | undefined): Map<string, HostService> {
  return new Map([
    ['check-output', (body) => Promise.resolve(body).then((bytes) => checkOutput(bytes, schema))],
  ]);
}

function checkOutput(bytes: Buffer, schema: ResultSchema | undefined): string {
  const { problems } = judgeResult(bytes, schema);
  if (problems.length > 0)
    throw new FullsendError(`FAIL: ${problems.join('\n')}`, 'Correct the file, and check it again.');
  return schema
    ? 'PASS: the result fits its schema.'
    : 'PASS: the result is JSON, and this agent has no schema.';
}
