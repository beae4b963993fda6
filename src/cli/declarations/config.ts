import type { Command } from 'commander';
import { examples, forgeOption, onFolder, wholeNumber } from './parts.js';
import type { LockFlags } from '../commands/lock.js';
import type { ValidateFlags } from '../commands/validate.js';

export function declareConfigCommands(program: Command): void {
  reading(program.command('validate'))
    .alias('lint')
    .description('report every problem in the configuration')
    .argument('[file...]', 'check only these, without following what they refer to')
    .option('--strict', 'fail on warnings too')
    .addHelpText('after', examples('validate', 'validate .fullsend/harness/docs.yaml --json'))
    .action(async (files: string[], flags: ValidateFlags) =>
      (await import('../commands/validate.js')).validate(files, flags),
    );

  reading(program.command('lock'))
    .description('record the hash of everything that agents fetch, in lock.yaml')
    .argument('[agent]', 'only this agent')
    .option('--all', 'every agent, as when none is named')
    .option('--update', 'accept what has changed since it was locked')
    .option('--max-depth <count>', 'how deep skills may depend on skills (default: 10)', wholeNumber)
    .option('--max-resources <count>', 'how many skills they may depend on (default: 50)', wholeNumber)
    .addHelpText('after', examples('lock', 'lock code --update'))
    .action(async (agent: string | undefined, flags: LockFlags) =>
      (await import('../commands/lock.js')).lock(agent, flags),
    );
}

function reading(command: Command): Command {
  return onFolder(command)
    .option('--offline', 'take remote files only from the cache')
    .addOption(forgeOption("in place of the config's `forge`"));
}
