import { validate } from '#generated/prioritize-result';
import { checkedResult } from '../result.js';
import type { Steps } from '../steps.js';
import { gather } from './gather.js';
import { plan } from './plan.js';

export const steps: Steps = {
  gather,

  plan(outcome, { thread, settings }) {
    if (outcome.ending.status !== 'completed') return Promise.resolve({ effects: [] });
    const facts = { repo: thread.repo, settings, textDigest: outcome.start?.textDigest };
    return Promise.resolve(plan(checkedResult(validate, outcome), facts));
  },
};
