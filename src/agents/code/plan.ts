import type { CodeResult } from '#generated/code-result';
import type { AgentState, Block, Effect, Plan } from '../../domain/effect.js';
import type { OutcomeRecord } from '../../domain/outcome.js';
import type { Thread } from '../../domain/thread.js';
import { inlineCode } from '../../text/markdown.js';
import type { Kept } from '../delivery.js';
import { failureNotice, refusalText, revertedNote, uncommittedNote, whereKept } from '../work-report.js';
import { otherPulls } from './branches.js';
import type { CodeMemory } from './earlier.js';
import { proposeChange, PULL, type CodeFacts } from './pull-request.js';

export function plan(result: CodeResult, facts: CodeFacts): Plan {
  const { delivery, kept, outcome, continued } = facts;
  if (delivery.kind === 'refused') {
    const failure = refusalText(delivery.reason, kept);
    return { effects: [comment([failure, ...uncommittedNote(kept)])], failure };
  }
  if (delivery.kind === 'none') {
    const body = [
      `**The ${outcome.request.agent} agent made no commit.**`,
      ...revertedNote(delivery),
      ...uncommittedNote(kept),
      result.pr_body?.trim() || 'It gave no reason.',
    ];
    return { effects: [comment(body)], summary: 'No change was needed or made.' };
  }

  const memory: CodeMemory = { branch: delivery.push.branch, request: outcome.start?.textDigest };
  const heading = `The ${outcome.request.agent} agent ${continued ? 'added to its pull request' : 'has finished'}:`;
  const report = [
    { heading, receipts: [PULL] },
    ...failureNotice(outcome.commands),
    ...revertedNote(delivery),
    ...uncommittedNote(kept),
  ];
  const { opening, following, warnings } = proposeChange(result, delivery, facts);
  const effects = [...opening, comment(report, { memory }), ...following];
  const failing = failureNotice(outcome.commands).length > 0 ? ', which fails verification' : '';
  return { effects, warnings, summary: `Pushed ${inlineCode(delivery.push.branch)}${failing}.` };
}

/** For a run that was skipped, failed or was cancelled. */
export function planUnfinished({ ending }: OutcomeRecord, thread: Thread, kept: Kept): Plan {
  if (ending.status === 'skipped') {
    const pulls = otherPulls(thread).map(({ url, author }) => `- ${url} by ${inlineCode(author.login)}`);
    if (ending.code !== 'pr-open' || pulls.length === 0) return { effects: [] };
    const body = [
      'The code agent did not start, because an open pull request already addresses this issue:',
      pulls.join('\n'),
      'To start it anyway, comment `/fs-code --force`.',
    ];
    return { effects: [{ kind: 'labels', add: ['pr-open'], remove: [] }, comment(body)] };
  }
  const body = [
    '**The code agent did not finish, and nothing was pushed.** Comment `/fs-code` to try again.',
    ...whereKept(kept),
    ...uncommittedNote(kept),
    ending.reason ?? '',
  ];
  return { effects: [comment(body)] };
}

function comment(body: Block[], state?: AgentState): Effect {
  return { kind: 'comment', sticky: 'code-agent', body, state };
}
