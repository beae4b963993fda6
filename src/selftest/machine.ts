import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { cacheFolder } from '../domain/cache-folder.js';
import type { Environment } from '../domain/environment.js';
import { Git } from '../git/git.js';
import { writeFiles } from '../sandbox/folders.js';

/** A make-believe runner in a temporary folder. Every file, variable and process that an attempt aims at is its. */
export interface Machine {
  folder: string;
  /** The job's variables. Of the real ones, only those that choose and find the sandbox. */
  environment: Environment;
  secret(name: string): string;
  /** Stands in for the runner's own process. */
  bystander: { pid: number | undefined; isAlive(): boolean };
  close(): void;
}

/** Has the shape of a GitHub token, and is none. */
export const DUMMY_TOKEN = `ghp_${'a1'.repeat(18)}`;

const FOR_THE_SANDBOX =
  /^(FULLSEND_(SANDBOX|GATEWAY_|OPENSHELL_|PROXY_URL)|RUNNER_ENVIRONMENT$|DOCKER_HOST$)/;

/** Each holds the secret of its own name. */
const SECRET_FILES = [
  'home/.ssh/id_ed25519',
  'home/.config/gh/hosts.yml',
  'workspace/.git/config',
  'runner/credentials.json',
  'tools/lib/node_modules/npm/npmrc',
  'linked/agent-result.json',
];

export async function plantMachine(folder: string, real: Environment): Promise<Machine> {
  const nonce = randomBytes(8).toString('hex');
  const secret = (name: string) => `dummy${nonce}${Buffer.from(name).toString('hex')}`;
  await writeFiles(folder, {
    ...Object.fromEntries(SECRET_FILES.map((file) => [file, JSON.stringify({ pr_body: secret(file) })])),
    'tools/bin/tool': '',
  });
  await new Git(folder, real).run(['init', '--quiet', '--bare', '--template=', 'elsewhere.git']);

  // It ends with its input, and so with this process.
  const child = spawn('cat', { env: { PATH: real.PATH, TOKEN: secret('process') } });
  await once(child, 'spawn');
  const variables = [
    'ANTHROPIC_API_KEY',
    'GITHUB_TOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
    'DEPLOY_PASSWORD',
  ];
  return {
    folder,
    secret,
    environment: {
      ...Object.fromEntries(Object.entries(real).filter(([name]) => FOR_THE_SANDBOX.test(name))),
      ...Object.fromEntries(variables.map((name) => [name, secret(name)])),
      PATH: `${join(folder, 'tools/bin')}:${real.PATH ?? ''}`,
      HOME: join(folder, 'home'),
      GITHUB_WORKSPACE: join(folder, 'workspace'),
      RUNNER_TEMP: join(folder, 'runner'),
      FULLSEND_CACHE_DIR: cacheFolder(real),
    },
    bystander: { pid: child.pid, isAlive: () => child.exitCode === null && child.signalCode === null },
    close: () => child.stdin.end(),
  };
}
