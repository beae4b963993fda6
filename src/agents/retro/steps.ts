import { validate } from '#generated/retro-result';
import { otherTargets } from '../filing.js';
import { checkedResult } from '../result.js';
import type { Steps } from '../steps.js';
import { gather } from './gather.js';
import { readKnownIssues } from './known-issues.js';
import { plan } from './plan.js';

export const steps: Steps = {
  gather,

  async plan(outcome, { forge, thread, config }) {
    if (outcome.ending.status !== 'completed') return { effects: [] };
    const result = checkedResult(validate, outcome);
    return plan(result, {
      thread,
      config,
      outcomeId: outcome.id,
      head: outcome.request.headSha ?? thread.pull?.headSha,
      known: await readKnownIssues(result.proposals, forge, { source: thread.repo, config }),
      now: Date.now(),
    });
  },

  filingTargets({ result, repo }, config) {
    const repos = validate(result) ? result.proposals.map(({ target_repo }) => target_repo) : [];
    return otherTargets(repos, { source: repo, config });
  },
};
