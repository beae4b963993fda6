import { asObject } from '../../domain/json.js';
import type { Outcome } from '../../domain/outcome.js';
import { otherTargets } from '../filing.js';
import { checkedResult } from '../result.js';
import { readChange } from '../review/change.js';
import { placeQuotes } from '../review/quotes.js';
import { ownedId, type Judged } from '../review/threads.js';
import { judge } from '../review/verdict.js';
import type { StepContext, Steps } from '../steps.js';
import { allowanceOf } from './allowance.js';
import { answerSchema, type Answer } from './answer.js';
import { checkCommits } from './branch.js';
import { gather } from './gather.js';
import { plan } from './plan.js';

/** `post_script: builtin:effects`. */
export const steps: Steps = {
  gather,

  async plan(outcome, context) {
    if (outcome.ending.status !== 'completed') return { effects: [] };
    const { thread, request, harness, config, builtinDir } = context;
    const allowance = allowanceOf(harness.effects ?? {}, thread, request);
    const answer = checkedResult((await answerSchema(allowance, builtinDir)).validate, outcome);
    const judged = await judgeReview(answer, outcome, context);
    const commits = allowance.pull_request && (await checkCommits(outcome, context));
    return plan(answer, { outcome, thread, config, allowance, judged, commits });
  },

  // The plan has checked the result by now.
  filingTargets({ result, repo }, config) {
    const { issues = [] } = asObject(result) as Answer;
    return otherTargets(
      issues.map((issue) => issue.repo ?? repo),
      { source: repo, config },
    );
  },
};

async function judgeReview(
  { review }: Answer,
  { start }: Outcome,
  context: StepContext,
): Promise<Judged | undefined> {
  const { thread, request, clone } = context;
  const { pull } = thread;
  if (!review || !pull || thread.state !== 'open' || start?.headSha !== pull.headSha) return undefined;
  const { agent } = request;
  const change = await readChange(context, { head: pull.headSha, base: pull.baseSha });
  const judgement = judge(
    { verdict: review.verdict, quotes: await placeQuotes(review.findings, change, clone), holds: [] },
    { change, settings: { threshold: 'info', protectedPaths: [] }, earlier: [] },
  );
  const findings = judgement.findings.map((finding) => ({ ...finding, id: ownedId(finding.id, agent) }));
  return { judgement: { ...judgement, findings }, pull, change, agent };
}
