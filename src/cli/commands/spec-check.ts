import { relative, resolve } from 'node:path';
import { loadConfig } from '../../config/config.js';
import { FullsendError } from '../../domain/errors.js';
import { withSlashes } from '../../domain/platform.js';
import { connectGitHub } from '../../forge/github/connect.js';
import { forkPointOfHead } from '../../spec/checks/change.js';
import { runChecks } from '../../spec/checks/check.js';
import { baseEvidenceFrom, readerFor } from '../../spec/checks/reader.js';
import { detailsOf, headlineOf } from '../../spec/checks/report.js';
import { settingsAt } from '../../spec/checks/settings.js';
import { gitAtRoot } from '../context/checkout.js';
import { connectionOf } from '../context/github.js';
import { onThisMachine, type TerminalHost } from '../context/host.js';
import { openSources } from '../context/sources.js';
import { log, print, printJson } from '../terminal.js';
import type { SpecFlags } from './spec-records.js';

export interface CheckFlags extends SpecFlags {
  base?: string;
  pr?: number;
}

export async function check(flags: CheckFlags): Promise<void> {
  const [git, sources] = await Promise.all([gitAtRoot(), openSources(flags)]);
  await onThisMachine(async (host) => {
    const onGitHub = flags.pr ? await openPull(host, flags.pr) : undefined;
    const base = flags.base ?? onGitHub?.base;
    if (base) await forkPointOfHead(git, base);
    const label = withSlashes(relative(git.directory, resolve(sources.label)));
    const fromBase =
      base && !flags.fullsendDir ? await settingsAt(git, base, { ...sources, label }) : undefined;
    // The folder on disk serves while the loop is being set up.
    const settings = fromBase?.enabled ? fromBase : (await loadConfig(sources)).config.spec_loop;
    if (await git.text(['status', '--porcelain', '--untracked-files=no']))
      log.warn('There are uncommitted changes. The suite sees them, and the gate does not.');

    const checked = await runChecks({ ...host, ...onGitHub, event: 'pull', base, git, settings });
    if (checked.check.fault) process.exitCode = 1;
    if (flags.json) {
      printJson(checked);
      return;
    }
    for (const line of detailsOf(checked)) print(line);
    print(headlineOf(checked), checked.check.fault ? 'red' : 'green');
  });
}

async function openPull(host: TerminalHost, pull: number) {
  const connection = await connectionOf(host, undefined);
  const own = connectGitHub(connection).control;
  const { pull: branches } = await own.subject(pull);
  if (!branches) throw new FullsendError(`#${pull} is not a pull request.`, 'Correct --pr.');
  return {
    pull,
    base: branches.baseSha,
    forge: await readerFor(pull, own, (self) => connectGitHub({ ...connection, self }).control),
    baseEvidence: baseEvidenceFrom(own, branches.baseRef, log),
  };
}
