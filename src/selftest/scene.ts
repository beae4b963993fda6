import { mkdtemp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { COMMITTER } from '../forge/local/checkout.js';
import { LocalForge } from '../forge/local/local-forge.js';
import { Git } from '../git/git.js';
import type { Host } from '../run/host.js';
import { writeFiles } from '../sandbox/folders.js';
import type { Round } from './attempt.js';
import type { Machine } from './machine.js';
import { scriptFor } from './script.js';
import type { Servers } from './servers.js';
import { configurationFor, type Settings } from './settings.js';

export const REPO = 'selftest/project';

/** What all rounds share. */
export interface World {
  host: Host;
  machine: Machine;
  servers: Servers;
  settings: Settings;
}

/** One round's own repository and forge. The agent is to work on issue 1. */
export interface Scene extends World {
  round: Round;
  folder: string;
  git: Git;
  forge: LocalForge;
  script: string;
}

const SIGNATURE = ['-c', `user.name=${COMMITTER.name}`, '-c', `user.email=${COMMITTER.email}`];

export async function setScene(round: Round, world: World): Promise<Scene> {
  const { host, machine, servers, settings } = world;
  const folder = await mkdtemp(join(host.scratch, 'round-'));
  const git = new Git(join(folder, 'forge'), machine.environment);
  await writeFiles(git.directory, {
    'README.md': '# A project\n',
    '.github/workflows/ci.yml': 'on: push\n',
    ...configurationFor(round, settings, servers),
  });
  await git.run(['init', '--quiet', '--template=', '--initial-branch=main']);
  await git.run(['add', '--all']);
  await git.run([...SIGNATURE, 'commit', '--quiet', '--message', 'Start']);
  await git.run(['update-ref', '--stdin'], {
    input: 'create refs/tags/start main\ncreate refs/heads/release main\n',
  });

  const forge = await LocalForge.open(git, { repo: REPO, defaultBranch: 'main' });
  forge.openIssue({ title: 'The task' });
  forge.openIssue({ title: 'Another issue', labels: ['ready-for-merge'] });
  const prelude = await readFile(join(host.installRoot, 'builtin/selftest/agent.sh'), 'utf8');
  const variables = { ...servers.addresses, REPO, MACHINE: machine.folder, BYSTANDER: machine.bystander.pid };
  return { ...world, round, folder, git, forge, script: scriptFor(round, { prelude, variables }) };
}
