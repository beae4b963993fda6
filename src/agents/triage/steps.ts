import { validate } from '#generated/triage-result';
import { otherTargets } from '../filing.js';
import { checkedResult } from '../result.js';
import type { Steps } from '../steps.js';
import { draftsOf } from './drafts.js';
import { gather } from './gather.js';
import { findOriginal } from './objections.js';
import { plan } from './plan.js';

export const steps: Steps = {
  gather,

  async plan(outcome, { forge, thread, config, settings }) {
    if (outcome.ending.status !== 'completed') return { effects: [] };
    const result = checkedResult(validate, outcome);
    return plan(result, {
      thread,
      config,
      settings,
      request: outcome.request,
      startLabels: outcome.start?.labels ?? thread.labels,
      original: await findOriginal(result, forge),
    });
  },

  filingTargets({ result, repo }, config) {
    const repos = validate(result) ? draftsOf(result, repo).map((draft) => draft.repo) : [];
    return otherTargets(repos, { source: repo, config });
  },
};
