import type { CodeResult } from '#generated/code-result';
import { switchSetting, type Settings } from '../../config/runner-settings.js';
import type { Effect, OpenPullEffect } from '../../domain/effect.js';
import { FullsendError } from '../../domain/errors.js';
import type { OutcomeRecord } from '../../domain/outcome.js';
import type { RunRequest } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';
import { subjectAndBody } from '../../git/commits.js';
import type { Delivery, Kept } from '../delivery.js';
import {
  checksReport,
  CI_WAITS,
  failureNotice,
  isVerified,
  mergeHold,
  uncommittedNote,
} from '../work-report.js';
import type { OpenPull } from './branches.js';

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

type Ready = Extract<Delivery, { kind: 'ready' }>;

/** The id of the effect that opens it. */
export const PULL = 'pull';
const MERGE_METHODS = ['squash', 'merge', 'rebase'] as const;
/** The host adds its own. */
const HOST_LINE = /^\s*(signed-off-by:(.*\S)?|(close[sd]?|fix(e[sd])?|resolve[sd]?):? +\S*#\d+\.?)\s*$/i;

/** The effects that make the pull request, and those that have it reviewed. A comment that links it goes between. */
export function proposeChange(
  result: CodeResult,
  delivery: Ready,
  facts: CodeFacts,
): { opening: Effect[]; following: Effect[]; warnings: string[] } {
  const { outcome, continued } = facts;
  const { pull, warnings } = pullRequest(result, delivery, facts);
  return {
    opening: [...(continued ? mergeHold(outcome.commands, continued.number) : []), delivery.push, pull],
    following: [
      continued
        ? { kind: 'labels', on: PULL, add: [], remove: ['ready-for-merge'] }
        : { kind: 'labels', on: PULL, add: ['ready-for-review'], remove: [] },
      {
        kind: 'handoff',
        on: PULL,
        to: 'review',
        event: continued ? { kind: 'pushed' } : { kind: 'labeled', label: 'ready-for-review' },
      },
    ],
    warnings,
  };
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

function pullRequest(
  result: CodeResult,
  { push, messages }: Ready,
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
      (thread.publicName ?? thread.title),
    body: [
      ...failureNotice(commands),
      description || `The ${outcome.request.agent} agent gave no description.`,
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
