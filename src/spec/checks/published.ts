import type { ValidateFunction } from 'ajv';
import { validate as validateCheck, type CheckResult } from '#generated/check-result';
import { validate as validateEvidence, type Evidence } from '#generated/evidence';
import { describeSchemaErrors } from '../../config/schema-errors.js';
import { parseObject } from '../../domain/json.js';

export type { CheckResult, Evidence };

export const CHECKS_WORKFLOW = 'fullsend-spec-check.yml';

/** Each run of the checks saves both, as artifacts of one file each. Without a suite, the evidence is incomplete. */
export interface Published {
  check: CheckResult;
  evidence: Evidence;
}

const VALIDATORS: { [Kind in keyof Published]: ValidateFunction<Published[Kind]> } = {
  check: validateCheck,
  evidence: validateEvidence,
};

/** For a pull request, the commit is its head. */
export function artifactName(kind: keyof Published, sha: string): string {
  return `${kind}-${sha}`;
}

/** A broken report counts as absent, and `onBroken` is told why. */
export function parsePublished<Kind extends keyof Published>(
  kind: Kind,
  { text, sha }: { text: string; sha: string },
  onBroken?: (problem: string) => void,
): Published[Kind] | undefined {
  const validate: ValidateFunction<Published[Kind]> = VALIDATORS[kind];
  const data = parseObject(text);
  if (validate(data) && data.sha === sha) return data;
  const [cause = 'It is about another commit.'] = describeSchemaErrors(validate.errors);
  onBroken?.(`${artifactName(kind, sha)}/${kind}.json:1: The report proves nothing. ${cause}`);
  return undefined;
}

export function isProven(evidence: Evidence, id: string): boolean {
  return evidence.complete && evidence.requirements[id]?.status === 'pass';
}
