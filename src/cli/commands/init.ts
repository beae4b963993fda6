import { FullsendError } from '../../domain/errors.js';
import type { Dialogue, InitFlags } from '../../setup/init/choices.js';
import { checkGitLabFlags } from '../../setup/init/gitlab.js';
import { initCheckout } from '../../setup/init/init.js';
import { rollOut } from '../../setup/init/rollout.js';
import { openAdmin } from '../context/admin.js';
import { originRepo } from '../context/checkout.js';
import { openDraft } from '../context/draft.js';
import { ask, installRoot, log, print, printJson } from '../terminal.js';

export interface InitCommandFlags extends InitFlags {
  fullsendDir?: string;
  json?: boolean;
  yes?: boolean;
  repo?: string[];
}

export async function init(flags: InitCommandFlags): Promise<void> {
  if (flags.forge === 'gitlab') checkGitLabFlags(flags);
  const dialogue: Dialogue =
    process.stdin.isTTY && !flags.yes
      ? { attended: true, ask: askWithDefault }
      : { attended: false, ask: (_, usual) => Promise.resolve(usual) };
  const surroundings = { dialogue, environment: process.env, installRoot, log, openAdmin };
  const { draft, top } = await openDraft(flags);
  const report = flags.repo
    ? await rollOut({ ...flags, repos: flags.repo }, draft, surroundings)
    : await initCheckout(flags, { draft, top, repo: await originRepo(top) }, surroundings);
  if (report.failed) process.exitCode = 1;
  if (flags.json) {
    printJson(report);
    return;
  }

  const mood = flags.dryRun ? 'would be ' : '';
  if ('files' in report)
    for (const { path, state } of report.files) print(`${mood}${state.padEnd(10)}${path}`);
  else
    for (const { repo, state, url, error } of report.repos)
      print(`${repo}: ${state} ${url ?? error ?? ''}`.trim(), error ? 'red' : undefined);
  for (const line of report.done) print(line);
  if (flags.dryRun) {
    print('Nothing was written.');
    return;
  }
  if (report.todo.length > 0) print('\nLeft to do:', 'bold');
  for (const [index, line] of report.todo.entries()) print(`  ${index + 1}. ${line}`);
}

async function askWithDefault(question: string, usual: string): Promise<string> {
  const answer = await ask(`${question} [${usual}] `).catch((cause: unknown) => {
    throw new FullsendError('The question was not answered.', 'Run this again, or with --yes.', { cause });
  });
  return answer || usual;
}
