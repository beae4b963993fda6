import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import { githubHosts } from '../../forge/github/hosts.js';
import { runProgram } from '../../sandbox/openshell/program.js';

const REMEDY = 'Install the GitHub CLI, and run `gh auth login` as an administrator of the repository.';

export interface Target {
  repo: string;
  environment: Environment;
}

/** The value crosses a pipe: other users of the machine can read a command line. */
export async function store(
  kind: 'secret' | 'variable',
  name: string,
  { value, ...target }: Target & { value: string },
): Promise<void> {
  const problem = `The ${kind} ${name} could not be set in ${target.repo}`;
  await runProgram(['gh', kind, 'set', name, ...repoFlag(target)], {
    env: target.environment,
    input: value,
    problem,
    remedy: REMEDY,
  });
}

/** `gh` asks for the value itself, and hides it as it is typed. */
export async function promptForSecret(name: string, target: Target): Promise<void> {
  const child = spawn('gh', ['secret', 'set', name, ...repoFlag(target)], {
    env: target.environment,
    stdio: 'inherit',
  });
  await once(child, 'exit').catch(() => undefined);
  if (child.exitCode !== 0)
    throw new FullsendError(`The secret ${name} could not be set in ${target.repo}.`, REMEDY);
}

export async function checkMayStore(target: Target): Promise<void> {
  const problem = `The secrets of ${target.repo} cannot be reached through \`gh\``;
  await runProgram(['gh', 'secret', 'list', ...repoFlag(target)], {
    env: target.environment,
    problem,
    remedy: REMEDY,
  });
}

function repoFlag({ repo, environment }: Target): string[] {
  return ['--repo', `${new URL(githubHosts(environment).serverUrl).host}/${repo}`];
}
