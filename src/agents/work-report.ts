import { numberSetting, type Settings } from '../config/runner-settings.js';
import type { Block, Effect } from '../domain/effect.js';
import { OUTCOME_FILES, type CommandReport } from '../domain/outcome.js';
import { inlineCode, oneLine, tableCell } from '../text/markdown.js';
import type { Delivery, Kept } from './delivery.js';

const RESULTS: Record<CommandReport['result'], string> = {
  passed: 'passed',
  failed: '**failed**',
  'fails-on-base': 'failed, as it does on the base branch',
  'not-applicable': 'not needed for these paths',
  'not-run': '**could not run**',
};

export const CI_WAITS =
  "GitHub holds this pull request's CI until someone with write access approves the run, because the commits were pushed with `GITHUB_TOKEN`.";

/** Whether every `verify` command that applies has passed. */
export function isVerified(commands: CommandReport[]): boolean {
  return commands.every(
    ({ phase, result }) => phase === 'setup' || result === 'passed' || result === 'not-applicable',
  );
}

/** Goes before a push to an open pull request, so that commits which did not pass cannot merge unseen. */
export function mergeHold(commands: CommandReport[], number: number): Effect[] {
  return isVerified(commands) ? [] : [{ kind: 'withdraw-auto-merge', number }];
}

/** Goes above anything that the agent says, where no cut can remove it. */
export function failureNotice(commands: CommandReport[]): Block[] {
  const failed = commands.filter(({ phase, result }) => phase === 'verify' && result === 'failed');
  if (failed.length === 0) return [];
  return [
    `**This work does not pass ${failed.map(commandName).join(', ')}.** The agent did not repair that.`,
  ];
}

/** What the runner executed. Nothing here is the model's word. */
export function checksReport(commands: CommandReport[], settings: Settings): Block[] {
  const maxLines = numberSetting(settings, 'POST_FAILURE_DETAIL_MAX_LINES') ?? Infinity;
  const rows = commands.map(
    (command) =>
      `| ${command.phase} | ${tableCell(commandName(command))} | ${RESULTS[command.result]} | ${command.seconds} s |`,
  );
  const outputs = commands.flatMap(({ run, tail }): Block[] => {
    if (!tail || maxLines === 0) return [];
    return [
      {
        summary: `Output of ${oneLine(run, 80)}`,
        folded: [{ code: tail.split('\n').slice(-maxLines).join('\n') }],
      },
    ];
  });
  const verifies = commands.some(({ phase }) => phase === 'verify');
  return [
    '### Checks run by fullsend',
    ...(rows.length > 0
      ? [['| Phase | Command | Result | Time |', '| --- | --- | --- | --- |', ...rows].join('\n')]
      : []),
    ...(verifies ? [] : ["Nothing verified these commits: the agent's harness has no `verify` commands."]),
    ...outputs,
  ];
}

/** Where work that was not pushed can be found. */
export function whereKept(kept: Kept): string[] {
  if (kept.bundle) return [`The commits are kept in this run's outcome, as \`${OUTCOME_FILES.bundle}\`.`];
  if (!kept.redactedPatch) return [];
  return [
    `The work is kept in this run's outcome, with the secret removed, as \`${OUTCOME_FILES.redactedPatch}\`.`,
  ];
}

export function uncommittedNote(kept: Kept): Block[] {
  if (!kept.uncommitted) return [];
  return [
    `The agent left changes that it never committed. They were not pushed; see \`${OUTCOME_FILES.uncommitted}\` in this run's outcome.`,
  ];
}

export function revertedNote(delivery: Delivery): Block[] {
  const reverted = (delivery.kind !== 'refused' && delivery.reverted) || [];
  if (reverted.length === 0) return [];
  return [
    `**Left out, because the agent may not change them:** ${reverted.map(inlineCode).join(', ')}. No check of this run was made without them.`,
  ];
}

export function refusalText(reason: string, kept: Kept): string {
  return ['Nothing was pushed.', reason, ...whereKept(kept)].join(' ');
}

function commandName({ run }: CommandReport): string {
  return inlineCode(oneLine(run, 200));
}
