import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { directoryReader } from '../../config/files.js';
import { openRemote } from '../../config/remote/remote.js';
import { FullsendError } from '../../domain/errors.js';
import type { GitLab } from '../../forge/gitlab/connect.js';
import { verifyJob } from '../../forge/gitlab/origin.js';
import { runIdOf } from '../../forge/gitlab/pipelines.js';
import { attach } from '../../forge/gitlab/terminal.js';
import { answerHere } from '../../poll/answer.js';
import { watchGitLab, type Mode } from '../../poll/gitlab.js';
import { poll } from '../../poll/poll.js';
import { reportLines, writeAudit } from '../../poll/report.js';
import type { Log } from '../../text/log.js';
import { redact } from '../../text/secrets.js';
import { onThisMachine } from '../context/host.js';
import { terminalOf } from '../context/open-job.js';
import { installRoot, printJson } from '../terminal.js';

export interface GitLabPollFlags {
  repo?: string;
  gitlabUrl?: string;
  forge?: string;
  project?: string;
  mode?: string;
  fullsendDir?: string;
  output?: string;
  dryRun?: boolean;
  json?: boolean;
}

const MODES: Mode[] = ['slash', 'events'];
const FOLDER = '.fullsend';
const OUTCOMES = 'fullsend-outcomes';

export async function pollGitLab(flags: GitLabPollFlags): Promise<void> {
  const { dryRun = false, fullsendDir = FOLDER } = flags;
  const { CI_JOB_ID: jobId, CI_JOB_URL: url, GH_TOKEN: token, FULLSEND_POLL_MODE } = process.env;
  const modes = modesOf(flags.mode ?? FULLSEND_POLL_MODE);
  await onThisMachine(async (host) => {
    const terminal = await terminalOf(host, { ...flags, repo: flags.project ?? flags.repo });
    const { forges: gitlab, log } = attach(terminal);
    const setting = { ...host, log, dryRun, fullsendDir, token, forges: gitlab, outcomesDir: OUTCOMES };
    const runs: { agent: string; number: number; result: string; detail: string }[] = [];
    const unsurveyed = modes.includes('events') ? await pollEntities(gitlab, flags, log) : [];
    const unanswered = await watchGitLab({
      ...{ ...setting, gitlab, modes },
      async answer(event, started) {
        const run = { id: jobId ? runIdOf(jobId, runs.length) : `poll${randomUUID()}`, attempt: 1, url };
        for (const { request, result, ...report } of await answerHere(event, { ...setting, run, started })) {
          const { agent, number } = request;
          const detail = await redact(report.detail ?? '', host.secrets);
          runs.push({ agent, number, result, detail });
          log[result === 'failure' ? 'error' : 'info'](`${agent} on #${number}: ${result}. ${detail}`);
        }
      },
    });

    const problems = [...unsurveyed, ...unanswered];
    for (const problem of problems) log.error(problem);
    if (problems.length > 0 || runs.some(({ result }) => result === 'failure')) process.exitCode = 1;
    if (flags.json) printJson({ status: problems.length > 0 ? 'incomplete' : 'complete', problems, runs });
  });
}

/** Its starts are hand-offs, which are then answered with everything else. Returns what went wrong. */
async function pollEntities(
  { client, control }: GitLab,
  flags: GitLabPollFlags,
  log: Log,
): Promise<string[]> {
  const { dryRun = false, fullsendDir = FOLDER, output } = flags;
  const pass = await poll({
    fullsendDir,
    forge: control,
    builtin: directoryReader(join(installRoot, 'builtin')),
    remote: openRemote({ environment: process.env, token: () => process.env.GH_TOKEN }),
    appSet: undefined,
    verifyOrigin: dryRun ? undefined : ({ branch }) => verifyJob(client, process.env.CI_JOB_TOKEN, branch),
  });
  if (output) await writeAudit(pass, output);
  if (pass.status === 'off') return [];
  for (const warning of pass.warnings) log.warn(warning);
  for (const line of reportLines(pass, dryRun)) log.info(line);
  return pass.problems;
}

function modesOf(typed = ''): Mode[] {
  const modes = MODES.filter((mode) => [mode, ''].includes(typed.trim().toLowerCase()));
  if (modes.length > 0) return modes;
  throw new FullsendError(`There is no poll mode "${typed}".`, 'Give slash or events, or none for both.');
}
