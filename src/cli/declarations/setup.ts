import type { Command } from 'commander';
import { examples, forgeOption, onFolder } from './parts.js';
import type { DoctorFlags } from '../commands/doctor.js';
import type { InitCommandFlags } from '../commands/init.js';
import type { MigrateFlags } from '../commands/migrate.js';

export function declareSetupCommands(program: Command): void {
  onFolder(program.command('init'))
    .description('write the workflow and the configuration')
    .option('-y, --yes', 'ask nothing, and take the usual answers')
    .addOption(forgeOption())
    .option('--agents <names>', 'the built-in agents to run, with commas between them (default: all)')
    .option('--public', 'triage and review for people without access too')
    .option(
      '--provider <name>',
      'the model provider (default: the one with a key in this shell, or anthropic)',
    )
    .option('--setup <command...>', 'what installs the dependencies (default: detected)')
    .option('--verify <command...>', 'what runs the tests (default: detected)')
    .option('--isolated', 'use the reusable workflows, which run the agent and publish on separate machines')
    .option('--app', 'create a GitHub App of your own for the agents to act as')
    .option('--spec', 'add the spec loop: its workflows, folders, labels and drafting skill')
    .option('--set-secret', "store this shell's model key as a secret, through gh")
    .option('--preset <url>', 'shared settings as URL#sha256=HASH, saved as config.base.yaml')
    .option('--repo <owner/name...>', 'open a pull request in each of these, and leave this checkout alone')
    .option('--force', 'replace files that are there')
    .option('--dry-run', 'write nothing')
    .addHelpText(
      'after',
      examples(
        'init',
        'init --yes --agents triage,review --isolated',
        "init --yes --preset 'URL#sha256=HASH' --repo acme/api acme/web",
      ),
    )
    .action(async (flags: InitCommandFlags) => (await import('../commands/init.js')).init(flags));

  onFolder(program.command('doctor'))
    .description('check the set-up, and name each remedy')
    .option('--repo <owner/name>', "the repository (default: the checkout's origin)")
    .addHelpText('after', examples('doctor'))
    .action(async (flags: DoctorFlags) => (await import('../commands/doctor.js')).doctor(flags));

  onFolder(program.command('migrate'))
    .description('move a set-up of the Go implementation to the built-in agents')
    .option('--dry-run', 'show the changes and write nothing')
    .addHelpText('after', examples('migrate --dry-run', 'migrate'))
    .action(async (flags: MigrateFlags) => (await import('../commands/migrate.js')).migrate(flags));
}
