import { validate, type ReviewResult } from '#generated/review-result';
import type { Plan } from '../../domain/effect.js';
import type { Outcome, Start } from '../../domain/outcome.js';
import { checkedResult } from '../result.js';
import type { StepContext, Steps } from '../steps.js';
import { readChange, type Change } from './change.js';
import { gather, SAME_PATCH } from './gather.js';
import { readReviewMemory } from './memory.js';
import { planReview } from './plan.js';
import { placeQuotes } from './quotes.js';
import { reviewSettings } from './settings.js';
import { planNotReviewed, planStale, type Standing } from './unreviewed.js';
import { judge, type Verdict } from './verdict.js';

export const steps: Steps = { gather, plan };

type Publishing = StepContext & Standing & { outcomeId: string; change: Change; holds: string[] };

/** A review to publish: the agent's, or the last one carried over. */
interface Draft extends Omit<ReviewResult, 'action'> {
  action: Verdict;
  holds: string[];
  /** Those that are known before it is judged. */
  caveats: string[];
  carried?: boolean;
}

const ONE_PASS =
  'A change like this is meant for parallel reviewers and a challenger. This runtime has no sub-agents, so it got one pass. `runtime: claude` and `runtime: opencode` run them.';

/** `holds` are the caller's reasons against approving. */
export async function plan(outcome: Outcome, context: StepContext, holds: string[] = []): Promise<Plan> {
  const { ending, start, id: outcomeId } = outcome;
  const { thread, request } = context;
  const { pull } = thread;
  const memory = readReviewMemory(thread);
  const failure = ending.status === 'failed' ? (ending.reason ?? 'The run failed.') : undefined;
  const closedByThisReview = memory?.outcome === outcomeId && memory.verdict === 'reject';
  if (!pull || (thread.state !== 'open' && !closedByThisReview))
    return {
      effects: [],
      summary: ending.reason ?? `The pull request is ${thread.state}, so nothing was posted.`,
      failure,
    };

  const standing = { pull, memory };
  if (start && start.headSha !== pull.headSha)
    return { ...planStale(start.headSha, request, standing), failure };
  if (ending.status === 'skipped' && ending.code !== SAME_PATCH) return { effects: [] };
  if (!start || ending.status === 'failed' || ending.status === 'cancelled')
    return { ...planNotReviewed(failure ?? ending.reason ?? 'The run was cancelled.', standing), failure };

  // Both commits come from the forge: an outcome that could name its own base could hide files from the checks.
  const change = await readChange(context, { head: pull.headSha, base: pull.baseSha });
  const publishing = { ...context, ...standing, outcomeId, change, holds };
  if (ending.status === 'skipped') return carryOver(publishing);
  const caveats = outcome.metrics.onePass ? [ONE_PASS] : [];
  return planResult({ ...checkedResult(validate, outcome), caveats }, start, publishing);
}

async function planResult(
  result: ReviewResult & Pick<Draft, 'caveats'>,
  start: Start,
  publishing: Publishing,
): Promise<Plan> {
  const { action, reason, summary, findings, body } = result;
  if (action === 'failure') {
    const failure = `The agent could not complete the review (${reason ?? 'no reason given'}).`;
    return { ...planNotReviewed([failure, summary].join(' ').trim(), publishing), failure };
  }
  const holds = (await baseMoved(start, publishing)) ? ['its base changed during the review'] : [];
  // A body may spell out findings that the threshold hides, so it is shown only when there are none.
  const text = summary ?? (findings?.length ? undefined : body?.slice(0, 2000));
  return planDraft({ ...result, action, summary: text, holds }, publishing);
}

async function baseMoved({ baseSha }: Start, { clone, pull, change }: Publishing): Promise<boolean> {
  if (!baseSha || baseSha === pull.baseSha) return false;
  return (await clone.mergeBase(await clone.fetch(baseSha), change.head)) !== change.mergeBase;
}

async function carryOver(publishing: Publishing): Promise<Plan> {
  const { memory, change, outcomeId, forge } = publishing;
  const overtaken = memory?.head === change.head && memory.outcome !== outcomeId;
  if (memory?.patch !== change.digest || overtaken) return { effects: [] };
  const { verdict: action, summary, findings, caveats = [] } = memory;
  // Any workflow can write a marker as GITHUB_TOKEN does.
  const holds = forge.firesEvents
    ? []
    : [
        'an approval is never carried to a new commit under `GITHUB_TOKEN`. Comment `/fs-review` for a new one',
      ];
  return planDraft({ action, summary, findings, holds, caveats, carried: true }, publishing);
}

/** So that the comment and the memory say what a run for an outsider is allowed to do. */
function asAdvice({ action, holds }: Draft): { verdict: Verdict; holds: string[] } {
  return {
    verdict: action === 'reject' ? 'request-changes' : action,
    holds: [...holds, 'only a maintainer approves the work of someone without access'],
  };
}

async function planDraft(draft: Draft, publishing: Publishing): Promise<Plan> {
  const { outcomeId, thread, pull, memory, change, clone, forge, config } = publishing;
  const settings = reviewSettings(publishing);
  const quotes = await placeQuotes(draft.findings ?? [], change, clone);
  const judgement = judge(
    {
      ...(publishing.request.outsider
        ? asAdvice(draft)
        : { verdict: draft.action, holds: [...draft.holds, ...publishing.holds] }),
      quotes,
    },
    { change, settings, earlier: memory?.findings ?? [] },
  );
  return planReview({
    outcomeId,
    thread,
    pull,
    change,
    judgement: { ...judgement, caveats: [...new Set([...draft.caveats, ...judgement.caveats])] },
    remarks: { ...draft, risk_assessment: settings.assessRisk ? draft.risk_assessment : undefined },
    carried: draft.carried ?? false,
    ci: judgement.verdict === 'approve' ? await forge.ciRuns(change.head) : undefined,
    fixOn: config.fix_on,
  });
}
