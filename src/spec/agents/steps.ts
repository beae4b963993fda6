import { steps as code } from './code.js';
import { steps as conflictCheck } from './conflict-check.js';
import { steps as fix } from './fix.js';
import { steps as plan } from './plan.js';
import { steps as review } from './review.js';
import { steps as testAuthor } from './test-author.js';
import { steps as triage } from './triage.js';

export const SPEC_STEPS = {
  'conflict-check': conflictCheck,
  plan,
  'test-author': testAuthor,
  'spec-triage': triage,
  'spec-code': code,
  'spec-review': review,
  'spec-fix': fix,
};
