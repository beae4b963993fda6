import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Environment } from '../../domain/environment.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import { requireLinux } from '../../domain/platform.js';
import type { Log } from '../../text/log.js';
import { ISOLATION, mirrorFlags, SYSTEM_FOLDERS } from './flags.js';
import { runBubblewrap } from './process.js';

interface Obstacle {
  symptom: RegExp;
  problem: string;
  remedy: string;
  /** What root may run, unasked, on a machine that is thrown away after the job. */
  repair?: string;
}

const INSTALL = 'apt-get install -y bubblewrap';
const ALLOW_NAMESPACES = 'sysctl -w kernel.apparmor_restrict_unprivileged_userns=0';
const REPAIR_TIME_LIMIT_MS = 180_000;

const OBSTACLES: Obstacle[] = [
  {
    symptom: /bwrap: not found/,
    problem: 'The sandbox needs bubblewrap, which is not installed.',
    remedy: `Run \`sudo ${INSTALL}\`, or your distribution's equivalent.`,
    // The image's package lists are usually fresh enough, and updating them takes seconds.
    repair: `${INSTALL} || { apt-get -o Acquire::Retries=3 update; ${INSTALL}; }`,
  },
  {
    symptom: /Unknown option/,
    problem: 'The sandbox needs bubblewrap 0.8 or later, and this one is older.',
    remedy: 'Upgrade it, or use Ubuntu 24.04, Debian 12 or later.',
  },
  {
    symptom: /RTM_NEWADDR|setting up uid map/,
    problem: 'AppArmor keeps bubblewrap from creating the sandbox.',
    remedy: `Run \`sudo ${ALLOW_NAMESPACES}\`, or give bwrap an AppArmor profile that grants \`userns\`.`,
    repair: ALLOW_NAMESPACES,
  },
];

/** Proves that a sandbox can start here. Only on a GitHub-hosted runner does it change the machine. */
export async function ensureBubblewrap({
  environment,
  log,
}: {
  environment: Environment;
  log: Log;
}): Promise<void> {
  requireLinux('Agents');
  const tried = new Set<Obstacle>();
  for (;;) {
    const { code, tail } = await runBubblewrap({
      args: [...ISOLATION, ...mirrorFlags(SYSTEM_FOLDERS), '/bin/true'],
      path: environment.PATH,
      signal: AbortSignal.timeout(30_000),
    });
    if (code === 0) return;
    const obstacle = OBSTACLES.find(({ symptom }) => symptom.test(tail));
    if (!obstacle)
      throw new FullsendError(
        `Bubblewrap could not create the sandbox (${tail.trim()}).`,
        'Run fullsend outside a container, or in a privileged one, on a kernel that allows user namespaces (`sudo sysctl -w user.max_user_namespaces=15000`).',
      );
    if (!obstacle.repair || tried.has(obstacle) || environment.RUNNER_ENVIRONMENT !== 'github-hosted')
      throw new FullsendError(obstacle.problem, obstacle.remedy);

    tried.add(obstacle);
    log.info(`Preparing the runner for the sandbox: ${obstacle.repair}`);
    await promisify(execFile)('sudo', ['-n', 'sh', '-c', obstacle.repair], {
      env: { PATH: environment.PATH },
      timeout: REPAIR_TIME_LIMIT_MS,
    }).catch((error: unknown) => log.warn(messageOf(error)));
  }
}
