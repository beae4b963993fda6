import { writeFile } from 'node:fs/promises';
import { loadConfig } from '../../config/config.js';
import { directoryReader } from '../../config/files.js';
import { passLines, pollJira } from '../../poll/jira/poll.js';
import type { Start } from '../../poll/jira/starts.js';
import { eventPayload } from '../../route/outputs.js';
import { openTracker } from '../../tracker/open.js';
import { requireRepo } from '../context/checkout.js';
import type { PollFlags } from './poll.js';
import { readerOf } from '../context/reader.js';
import { openSources } from '../context/sources.js';
import { log, print, printJson } from '../terminal.js';
import { requireToken } from '../context/token.js';

export interface JiraPollFlags extends PollFlags {
  inputDriver?: string;
  jiraUrl?: string;
  jiraProject?: string;
  jql?: string;
  targetRepo?: string;
}

/** With `--output` it writes records for another step to start, and needs no GitHub. */
export async function pollJiraProject(flags: JiraPollFlags): Promise<void> {
  const { dryRun = false, output } = flags;
  const repo = await requireRepo(flags.targetRepo ?? flags.repo ?? process.env.GITHUB_REPOSITORY);
  const sources = await openSources({ fullsendDir: flags.fullsendDir });
  const { config } = await loadConfig(sources);
  const tracker = openTracker(config, {
    ...{ environment: process.env, log, onSecret: () => undefined },
    ...{ baseUrl: flags.jiraUrl, project: flags.jiraProject },
  });
  const forge = output || dryRun ? undefined : readerOf(repo, await requireToken());
  const trusted = (await forge?.trustedFiles('.fullsend')) ?? {
    ...{ sha: '', branch: '', self: [], dispatcher: '' },
    read: directoryReader('.'),
  };
  const pass = await pollJira({
    ...sources,
    ...{ repo, config, tracker, trusted, forge, dryRun, log },
    fullsendDir: sources.label,
    onDisk: sources.repo,
    appSet: process.env.FULLSEND_APP_SET,
    query: flags.jql,
  });

  const records = pass.starts.map((start) => recordOf(start, repo));
  if (output) await writeFile(output, `${JSON.stringify(records, null, 2)}\n`);
  for (const problem of pass.problems) log.warn(problem);
  if (pass.status === 'incomplete') process.exitCode = 1;
  if (flags.json) printJson({ ...pass, starts: records });
  else for (const line of passLines(pass, forge !== undefined)) print(line);
}

/** The Go implementation's record, without the comment: the run reads that from Jira. */
function recordOf({ run, event }: Start, repo: string): Record<string, string> {
  return {
    agent: run.agent,
    role: run.role,
    source_repo: repo,
    event_type: event.source.type,
    event_payload: JSON.stringify(eventPayload(event.entity, repo, undefined)),
    status_repo: repo,
    status_number: String(run.number),
    handoff: JSON.stringify(event.handoff),
  };
}
