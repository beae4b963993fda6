import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findEntry } from '../../config/config.js';
import { loadHarness } from '../../config/harness.js';
import { dollars } from '../../domain/budget.js';
import { FullsendError } from '../../domain/errors.js';
import type { Outcome } from '../../domain/outcome.js';
import type { RunRequest } from '../../domain/request.js';
import { run } from '../../pipeline/run.js';
import { isScript } from '../../run/scripts/host-scripts.js';
import { duration } from '../../text/figures.js';
import { exportTrace } from '../../trace/otel/export.js';
import { FORGES } from '../context/forges.js';
import { onThisMachine, type TerminalHost } from '../context/host.js';
import { openOnForge, type PersonalJob } from '../context/open-job.js';
import { conclude } from './publish.js';
import { settle, subjectOf, type RunFlags } from './run-setting.js';
import { confirm } from '../terminal.js';

export async function runAgent(name: string, subject: string | undefined, given: RunFlags): Promise<void> {
  const flags = await settle(given);
  await onThisMachine(async (host) => {
    const agent = name.toLowerCase();
    const { job, login, number } = await open(host, { agent, subject }, flags);
    const { config, sources } = job.project;
    if (findEntry(config, agent)?.enabled === false) {
      throw new FullsendError(
        `The ${agent} agent is disabled.`,
        `Remove \`enabled: false\` from its entry in ${sources.label}/config.yaml.`,
      );
    }
    const { role, pre_script: pre } = (await loadHarness(agent, config, sources)).harness;
    const request: RunRequest = {
      agent,
      role,
      number,
      cause: 'command',
      actor: { login, bot: false },
      asOf: new Date().toISOString(),
      instruction: flags.instruction,
    };

    const parent = flags.outputDir ?? tmpdir();
    await mkdir(parent, { recursive: true });
    const folder = await mkdtemp(join(parent, `fullsend-${agent}-${number}-`));
    const asks = isScript(pre) && !flags.yes && !flags.local;
    const dryRun =
      flags.dryRun ?? (asks && !(await confirm(`Let the pre-script write to ${job.forges.control.repo}?`)));
    host.log.info(`To watch it in a browser: fullsend trace --follow ${folder}`);
    const outcome = await run(request, job, { folder, uploaded: false, dryRun });
    host.log.info(receiptOf(outcome));
    await conclude(outcome, job, { ...flags, dryRun: dryRun || !flags.postScript }).finally(() =>
      exportTrace(folder, host),
    );
  });
}

function receiptOf({ folder, metrics: { seconds, costUsd } }: Outcome): string {
  const cost = costUsd ? ` and cost ${dollars(costUsd)}` : '';
  return `That took ${duration(seconds * 1000)}${cost}. The outcome is in ${folder}`;
}

async function open(
  host: TerminalHost,
  { agent, subject }: { agent: string; subject: string | undefined },
  flags: RunFlags,
): Promise<PersonalJob & { number: number }> {
  if (flags.local)
    return (await import('../context/local.js')).openLocally(host, { ...flags, task: subject });
  const { numberTyped } = await FORGES[flags.forge ?? 'github']();
  if (numberTyped) return { number: numberTyped(agent, subject), ...(await openOnForge(host, flags)) };
  if (flags.statusRepo ?? flags.statusNumber)
    host.log.warn(
      '--status-repo and --status-number only name the issue or pull request: status comments come from the action.',
    );
  const { repo, number } = subjectOf(subject, flags);
  const opened = await openOnForge(host, { ...flags, repo });
  return { ...opened, job: { ...opened.job, url: flags.runUrl }, number };
}
