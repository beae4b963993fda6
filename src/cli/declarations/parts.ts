import { InvalidArgumentError, Option, type Command } from 'commander';
import { FullsendError } from '../../domain/errors.js';
import { requireLinux } from '../../domain/platform.js';
import { FORGES } from '../context/forges.js';

export function examples(...lines: string[]): string {
  return ['\nExamples:', ...lines.map((line) => `  fullsend ${line}`)].join('\n');
}

/** A flag of the Go implementation that we cannot honour. Passing it is an error that says what to do. */
export function refused(flags: string, remedy: string): Option {
  return new Option(flags).hideHelp().argParser(() => {
    throw new FullsendError(`${flags.replace(/ .*/, '')} is not supported.`, remedy);
  });
}

export function onlyGitHub(flags: string): Option {
  return new Option(flags, 'the forge').choices(['github']);
}

export function forgeOption(description = 'the forge (default: github)'): Option {
  return new Option('--forge <name>', description).choices(Object.keys(FORGES));
}

/** On another system it says what to use, before it does any work. */
export function runningAgents(command: Command): Command {
  return command.hook('preAction', () => requireLinux('Agents'));
}

export function onEitherForge(command: Command): Command {
  return command
    .addOption(forgeOption())
    .option('--gitlab-url <url>', "GitLab's address (default: CI_SERVER_URL, or https://gitlab.com)");
}

export function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

export function onFolder(command: Command): Command {
  return command
    .option('--fullsend-dir <folder>', 'the configuration (default: .fullsend in the checkout)')
    .option('--json', 'report as JSON');
}
