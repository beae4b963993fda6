#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { messageOf } from '../domain/errors.js';
import { declareAgentCommands } from './agent-commands.js';
import { followNetworkSettings } from '../outbound/settings.js';
import { secretsIn } from '../run/host.js';
import { redact } from '../text/secrets.js';
import { keepCompiledCode } from './compile-cache.js';
import { declareConfigCommands } from './config-commands.js';
import { examples, onEitherForge } from './declare.js';
import { declareInsightCommands } from './insight-commands.js';
import { declarePostCommands } from './post-commands.js';
import type { PublishFlags } from './publish.js';
import { declareRouteCommands } from './route-commands.js';
import { withRunOptions, type RunFlags } from './run-options.js';
import { declareSetupCommands } from './setup-commands.js';
import { declareSpecCommands } from './spec-commands.js';
import { installRoot, log } from './terminal.js';

const { version } = JSON.parse(readFileSync(join(installRoot, 'package.json'), 'utf8')) as {
  version: string;
};

const program = new Command('fullsend')
  .description('Sandboxed coding agents for issues and pull requests.')
  .version(version)
  .showHelpAfterError('Run it with --help to see how.')
  .addHelpText('after', examples('demo', 'run review --local'));

function publishing(command: Command): Command {
  return onEitherForge(command)
    .option('--fullsend-dir <folder>', 'the configuration (default: .fullsend on the default branch)')
    .option('--dry-run', 'show the effects and write nothing')
    .option('-y, --yes', 'write without asking')
    .option('--json', 'report as JSON');
}

program
  .command('demo')
  .description('play the whole loop on a sample repository, offline')
  .option('--spec', 'play the spec loop, from a written requirement to proof on main')
  .addHelpText('after', examples('demo', 'demo --spec'))
  .action(async (flags: { spec?: boolean }) => (await import('./demo.js')).demo(flags));

withRunOptions(publishing(program.command('run')))
  .description('run an agent, show what it would write, and ask before writing it')
  .argument('<agent>', 'triage, code, review, fix, retro, prioritize, or one of your own')
  .argument('[number]', 'the issue or pull request; with --local, the task in words')
  .addHelpText(
    'after',
    examples('run review --local', 'run code --local "Reject empty names"', 'run triage 42 --dry-run'),
  )
  .action(async (agent: string, subject: string | undefined, flags: RunFlags) =>
    (await import('./run.js')).runAgent(agent, subject, flags),
  );

publishing(program.command('publish'))
  .description('publish a saved outcome, without running the model again')
  .argument('<outcome>', 'the outcome folder')
  .addHelpText('after', examples('publish ./fullsend-review-42'))
  .action(async (folder: string, flags: PublishFlags) =>
    (await import('./publish.js')).publishSaved(folder, flags),
  );

declareSetupCommands(program);
declareConfigCommands(program);
declareRouteCommands(program);
declareAgentCommands(program);
declareInsightCommands(program);
declareSpecCommands(program);
declarePostCommands(program);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', () => undefined);

keepCompiledCode();
followNetworkSettings(process.env)
  .then(() => program.parseAsync())
  .catch(async (error: unknown) => {
    process.exitCode = 1;
    log.error(await redact(messageOf(error), secretsIn(process.env)));
  });
