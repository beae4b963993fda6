import { sameName } from '../../domain/names.js';
import { originCheck } from '../../forge/github/origin.js';
import { poll } from '../../poll/poll.js';
import { reportLines, writeAudit } from '../../poll/report.js';
import { originRepo, requireRepo } from '../context/checkout.js';
import { readerOf, writersIn } from '../context/reader.js';
import { openSources } from '../context/sources.js';
import { log, print, printJson } from '../terminal.js';
import { requireToken } from '../context/token.js';

export interface PollFlags {
  repo?: string;
  fullsendDir?: string;
  output?: string;
  identity?: string;
  dryRun?: boolean;
  json?: boolean;
}

export async function pollRepository(flags: PollFlags): Promise<void> {
  const { dryRun = false, fullsendDir } = flags;
  const verifyOrigin = dryRun ? undefined : originCheck(process.env);
  const [origin, sources] = await Promise.all([
    originRepo(),
    openSources({ fullsendDir: dryRun ? fullsendDir : undefined }),
  ]);
  const repo = await requireRepo(flags.repo ?? origin);
  const forge = readerOf(repo, await requireToken(), writersIn(repo, flags.identity));
  // Only a dry run may try a configuration that has not been merged.
  const isLocal = dryRun && (fullsendDir !== undefined || sameName(origin ?? '', repo));
  const pass = await poll({
    ...sources,
    ...(isLocal
      ? { fullsendDir: sources.label, onDisk: sources.repo }
      : { fullsendDir: fullsendDir ?? '.fullsend' }),
    forge,
    appSet: process.env.FULLSEND_APP_SET,
    verifyOrigin,
  });

  if (flags.output) await writeAudit(pass, flags.output);
  for (const warning of [...pass.warnings, ...pass.problems]) log.warn(warning);
  if (pass.status === 'incomplete' || pass.status === 'denied') process.exitCode = 1;
  const { status, problems, entities, starts, waiting } = pass;
  if (flags.json) printJson({ status, problems, entities, starts, waiting });
  else for (const line of reportLines(pass, dryRun)) print(line);
}
