import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { validate } from '../../../generated/review-result.js';

const brief = readFileSync(new URL('../../../builtin/agents/review.md', import.meta.url), 'utf8');
const example = JSON.parse(/```json\n(.*?)```/s.exec(brief)[1]);

test.each([
  ['the example in the brief', example, true],
  ['the Go fields', { action: 'approve', pr_number: 1, repo: 'a/b', head_sha: 'abc', body: 'Fine.' }, true],
  ['a finding with a blank quote', { ...example, findings: [{ ...example.findings[0], quote: ' ' }] }, false],
  ['a change request without findings', { ...example, findings: [] }, false],
  ['a failure without a reason', { action: 'failure' }, false],
])('the result schema on %s', (_, result, accepted) => {
  expect(validate(result)).toBe(accepted);
});
