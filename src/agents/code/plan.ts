import type { CodeResult } from '#generated/code-result';
import type { AgentState, Block, Effect, OpenPullEffect, Plan } from '../../domain/effect.js';
import { FullsendError } from '../../domain/errors.js';
import type { OutcomeRecord } from '../../domain/outcome.js';
import type { RunRequest } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';
import { subjectAndBody } from '../../git/commits.js';
import { inlineCode } from '../../text/markdown.js';
import type { Delivery, Kept } from '../delivery.js';
import { switchSetting, type Settings } from '../settings.js';
import {
  checksReport,
  CI_WAITS,
  failureNotice,
  isVerified,
  refusalText,
  uncommittedNote,
  whereKept,
} from '../work-report.js';
import { otherPulls, type OpenPull } from './branches.js';
import type { CodeMemory } from './earlier.js';

export interface CodeFacts {
  outcome: OutcomeRecord;
  thread: Thread;
  settings: Settings;
  firesEvents: boolean;
  kept: Kept;
  delivery: Delivery;
  base: string;
  /** Our open pull request that the run added to. */
  continued: OpenPull | undefined;
}

const PULL = 'pull';
const MERGE_METHODS = ['squash', 'merge', 'rebase'] as const;
/** The host adds its own. */
const HOST_LINE = /^\s*(signed-off-by:.*|(close[sd]?|fix(e[sd])?|resolve[sd]?):? +\S*#\d+\.?)\s*$/i;

export function plan(result: CodeResult, facts: CodeFacts): Plan {
  const { delivery, kept, outcome, continued } = facts;
  if (delivery.kind === 'refused') {
    const failure = refusalText(delivery.reason, kept);
    return { effects: [comment([failure, ...uncommittedNote(kept)])], failure };
  }
  if (delivery.kind === 'none') {
    const body = [
      '**The code agent made no commit.**',
      ...uncommittedNote(kept),
      result.pr_body?.trim() || 'It gave no reason.',
    ];
    return { effects: [comment(body)], summary: 'No change was needed or made.' };
  }

  const memory: CodeMemory = { branch: delivery.push.branch, request: outcome.start?.textDigest };
  const heading = continued ? 'The code agent added to its pull request:' : 'The code agent has finished:';
  const report = [
    { heading, receipts: [PULL] },
    ...failureNotice(outcome.commands),
    ...uncommittedNote(kept),
  ];
  const { pull, warnings } = pullRequest(result, delivery, facts);
  const effects: Effect[] = [
    delivery.push,
    pull,
    comment(report, { memory }),
    continued
      ? { kind: 'labels', on: PULL, add: [], remove: ['ready-for-merge'] }
      : { kind: 'labels', on: PULL, add: ['ready-for-review'], remove: [] },
    {
      kind: 'handoff',
      on: PULL,
      to: 'review',
      event: continued ? { kind: 'pushed' } : { kind: 'labeled', label: 'ready-for-review' },
    },
  ];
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

export function autoMergeSetting(settings: Settings): OpenPullEffect['autoMerge'] {
  if (!switchSetting(settings, 'CODE_AUTO_MERGE')) return undefined;
  const wanted = settings.CODE_AUTO_MERGE_METHOD?.trim().toLowerCase();
  const method = MERGE_METHODS.find((name) => name === wanted);
  if (method || !wanted) return { method };
  throw new FullsendError(
    `The setting CODE_AUTO_MERGE_METHOD is "${wanted}".`,
    'Set it to squash, merge or rebase, or leave it empty.',
  );
}

function comment(body: Block[], state?: AgentState): Effect {
  return { kind: 'comment', sticky: 'code-agent', body, state };
}

function pullRequest(
  result: CodeResult,
  { push, messages }: Extract<Delivery, { kind: 'ready' }>,
  { outcome, thread, settings, firesEvents, kept, base, continued }: CodeFacts,
): { pull: OpenPullEffect; warnings: string[] } {
  const { commands } = outcome;
  const { subject, body } = subjectAndBody(messages.at(-1) ?? '');
  const description = withoutHostLines(result.pr_body ?? '') || withoutHostLines(body);
  const wanted = autoMergeSetting(settings);
  const obstacle = !firesEvents
    ? 'CI waits for approval'
    : !isVerified(commands) && 'the commits did not pass every check';
  const pull: OpenPullEffect = {
    kind: 'open-pull',
    id: PULL,
    branch: push.branch,
    base,
    title:
      result.title?.trim() ||
      continued?.title ||
      subject.replace(/^([a-z]+)(!?): /, `$1(#${thread.number})$2: `) ||
      thread.title,
    body: [
      ...failureNotice(commands),
      description || 'The code agent gave no description.',
      ...checksReport(commands, settings),
      ...uncommittedNote(kept),
      ...(firesEvents ? [] : [CI_WAITS]),
    ],
    issue: { number: thread.number, closes: result.closes_issue ?? true },
    assignee: continued ? undefined : assigneeFor(outcome.request, thread),
    autoMerge: obstacle ? undefined : wanted,
  };
  return { pull, warnings: wanted && obstacle ? [`Auto-merge was not enabled: ${obstacle}.`] : [] };
}

function withoutHostLines(text: string): string {
  const lines = text.split('\n');
  const last = lines.findLastIndex((line) => line.trim() !== '' && !HOST_LINE.test(line));
  return lines
    .slice(0, last + 1)
    .join('\n')
    .trim();
}

function assigneeFor(request: RunRequest, thread: Thread): string | undefined {
  const asker = request.cause === 'command' ? [request.actor] : [];
  return [...asker, ...thread.assignees, thread.author].find(({ bot }) => !bot)?.login;
}
