import { join } from 'node:path';
import { setFailed, setOutput } from '@actions/core';
import { directoryReader } from '../config/files.js';
import { openRemote } from '../config/remote/remote.js';
import { messageOf } from '../domain/errors.js';
import { originCheck } from '../forge/github/origin.js';
import { poll, type Pass } from '../poll/poll.js';
import { reportLines, writeAudit } from '../poll/report.js';
import { neutralise } from '../text/log.js';
import { codeBlock } from '../text/markdown.js';
import { jiraSettings } from '../tracker/settings.js';
import { upload } from './artifacts.js';
import { inScratch } from './scratch.js';
import { installRoot, killSwitch, log, readSetting, type Setting } from './setting.js';
import { addToSummary } from './summary.js';

export async function pollOnce(): Promise<void> {
  // It stands if reading the configuration fails.
  setOutput('status', killSwitch ? 'off' : 'incomplete');
  if (killSwitch) {
    log.info(killSwitch);
    return;
  }
  const setting = readSetting();
  const { dryRun, token } = setting;
  const pass = await poll({
    ...setting,
    forge: setting.forges.control,
    builtin: directoryReader(join(installRoot, 'builtin')),
    remote: openRemote({ environment: process.env, token: () => token }),
    verifyOrigin: dryRun ? undefined : originCheck(process.env),
    viaMint: setting.hasIssuer
      ? undefined
      : (configuredMint) => readSetting({ configuredMint }).forges.control,
  });
  const pollsJira = jiraSettings(pass.basis.config).poll?.enabled;
  if (pass.status !== 'off' || !pollsJira) await report(pass, setting);
  if (pollsJira) await (await import('./jira.js')).pollTracker(pass, setting);
}

async function report(pass: Pass, { dryRun, run }: Setting): Promise<void> {
  const lines = reportLines(pass, dryRun);
  setOutput('status', pass.status);
  setOutput('reason', lines[0]);
  for (const line of lines) log.info(line);
  for (const warning of [...pass.warnings, ...(pass.failed ? [] : pass.problems)]) log.warn(warning);
  if (pass.failed) setFailed(neutralise(pass.problems.join(' ')));
  await addToSummary(`### Poll\n\n${codeBlock([...lines, ...pass.problems].join('\n'))}\n`);
  if (pass.evaluations.length > 0)
    await inScratch((folder) => keepAudit(pass, `fullsend-poll-${run.id}-${run.attempt}`, folder));
}

async function keepAudit(pass: Pass, name: string, folder: string): Promise<void> {
  await writeAudit(pass, join(folder, 'audit.jsonl'));
  await upload(name, folder).catch((error: unknown) =>
    setFailed(
      neutralise(`The audit record could not be saved: ${messageOf(error)}. Check the account's storage.`),
    ),
  );
}
