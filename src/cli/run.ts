import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findEntry } from '../config/config.js';
import { loadHarness } from '../config/harness.js';
import { FullsendError } from '../domain/errors.js';
import type { RunRequest } from '../domain/request.js';
import type { Job } from '../pipeline/job.js';
import { run } from '../pipeline/run.js';
import { onThisMachine, type TerminalHost } from './host.js';
import { conclude, type PublishFlags } from './publish.js';

export interface RunFlags extends PublishFlags {
  local?: boolean;
  base?: string;
  repo?: string;
  instruction?: string;
  outputDir?: string;
}

export function runAgent(name: string, subject: string | undefined, flags: RunFlags): Promise<void> {
  return onThisMachine(async (host) => {
    const agent = name.toLowerCase();
    const { job, login, number } = await open(host, subject, flags);
    const { config, sources } = job.project;
    if (findEntry(config, agent)?.enabled === false) {
      throw new FullsendError(
        `The ${agent} agent is disabled.`,
        `Remove \`enabled: false\` from its entry in ${sources.label}/config.yaml.`,
      );
    }
    const { role } = (await loadHarness(agent, config, sources)).harness;
    const request: RunRequest = {
      agent,
      role,
      number,
      cause: 'command',
      actor: { login, bot: false },
      instruction: flags.instruction,
    };

    const parent = flags.outputDir ?? tmpdir();
    await mkdir(parent, { recursive: true });
    const folder = await mkdtemp(join(parent, `fullsend-${agent}-${number}-`));
    const outcome = await run(request, job, { folder, uploaded: false, dryRun: flags.dryRun ?? false });
    host.log.info(`The outcome is in ${folder}`);
    await conclude(outcome, job, flags);
  });
}

async function open(
  host: TerminalHost,
  subject: string | undefined,
  flags: RunFlags,
): Promise<{ job: Job; login: string; number: number }> {
  if (flags.local) return (await import('./local.js')).openLocally(host, { ...flags, task: subject });
  const number = Number(/^#?([1-9]\d{0,8})$/.exec(subject ?? '')?.[1]);
  if (!number)
    throw new FullsendError(
      subject ? `"${subject}" is not a number.` : 'No number was given.',
      'Give that of an issue or pull request, or use --local.',
    );
  return { ...(await (await import('./github.js')).openOnGitHub(host, flags)), number };
}
