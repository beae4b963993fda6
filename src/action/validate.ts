import { existsSync } from 'node:fs';
import { error, setFailed, warning } from '@actions/core';
import { sourcesOnDisk } from '../config/files.js';
import { FullsendError } from '../domain/errors.js';
import { neutralise } from '../text/log.js';
import { validateFolder } from '../validate/folder.js';
import { reportOf, summaryOf } from '../validate/report.js';
import { installRoot, log, readSetting } from './setting.js';

/** Checks the checked-out folder and not the default branch's, so that a pull request's own changes are checked. */
export async function validate(): Promise<void> {
  const { fullsendDir, token } = readSetting();
  // Annotations need paths from the repository's root.
  process.chdir(process.env.GITHUB_WORKSPACE ?? '.');
  if (!existsSync(fullsendDir)) {
    throw new FullsendError(
      `There is no ${fullsendDir} in the workspace.`,
      'Put `actions/checkout` before this step, or correct `fullsend-dir`.',
    );
  }
  const sources = sourcesOnDisk({ fullsendDir, installRoot, environment: process.env, token: () => token });
  const report = await reportOf(await validateFolder({ sources, installRoot }));
  for (const { file, line, severity, problem, remedy } of report.findings) {
    // The log shows no annotation's place, and a remote file has none in the repository.
    const place = existsSync(file) ? { file, startLine: line } : {};
    ({ error, warning })[severity](neutralise(`${file}:${line}: ${problem} ${remedy}`), place);
  }
  if (report.ok) log.info(summaryOf(report));
  else setFailed(summaryOf(report));
}
