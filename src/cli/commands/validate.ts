import { existsSync } from 'node:fs';
import type { Config } from '../../config/config.js';
import { validateFiles } from '../../validate/files.js';
import { validateFolder } from '../../validate/folder.js';
import { reportOf, summaryOf, type Finding } from '../../validate/report.js';
import { openSources } from '../context/sources.js';
import { installRoot, log, print, printJson } from '../terminal.js';

export interface ValidateFlags {
  fullsendDir?: string;
  json?: boolean;
  strict?: boolean;
  offline?: boolean;
  forge?: Config['forge'];
}

export async function validate(files: string[], flags: ValidateFlags): Promise<void> {
  const found = files.length > 0 ? await validateFiles(files, installRoot) : await checkFolder(flags);
  const report = await reportOf(found, flags.strict);
  if (!report.ok) process.exitCode = 1;
  if (flags.json) {
    const diagnostics = report.findings.map(({ file, line, severity, problem, remedy }) => {
      return { file, line, severity, message: `${problem} ${remedy}` };
    });
    printJson({ ok: report.ok, diagnostics });
    return;
  }
  for (const { file, line, severity, problem, remedy, excerpt } of report.findings) {
    print(`${file}:${line}: ${severity}: ${problem}`, severity === 'error' ? 'red' : 'yellow');
    if (excerpt) print(`  ${line} | ${excerpt}`, 'dim');
    print(`  ${remedy}\n`);
  }
  print(summaryOf(report));
}

async function checkFolder(flags: ValidateFlags): Promise<Finding[]> {
  const sources = await openSources(flags);
  if (!existsSync(sources.label))
    log.info(`There is no ${sources.label}, so the defaults apply. \`fullsend init\` writes one.`);
  return validateFolder({ sources, installRoot }, flags.forge);
}
