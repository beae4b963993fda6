import { Command } from 'commander';
import { declareAgentCommands } from './declarations/agent.js';
import { declareConfigCommands } from './declarations/config.js';
import { examples } from './declarations/parts.js';
import { declareInsightCommands } from './declarations/insight.js';
import { declarePostCommands } from './declarations/post.js';
import { declareExplain, declareRouteCommands } from './declarations/route.js';
import { declareRunCommands } from './declarations/run.js';
import { declareSetupCommands } from './declarations/setup.js';
import { declareSpecCommands } from './declarations/spec.js';

/** In the order of `--help`. A command's code is loaded only when it runs. */
const SECTIONS = {
  'Run agents:': [declareRunCommands],
  'Set up:': [declareSetupCommands],
  'Configure:': [declareConfigCommands, declareAgentCommands, declareExplain],
  'See how they do:': [declareInsightCommands],
  'Work from requirements:': [declareSpecCommands],
  'For workflows and scripts:': [declareRouteCommands, declarePostCommands],
};

export function declareProgram(version: string): Command {
  const program = new Command('fullsend')
    .description('Sandboxed coding agents for issues and pull requests.')
    .version(version)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .showHelpAfterError('Run it with --help to see how.')
    .addHelpText('after', examples('demo', 'init', 'run review --local'));
  for (const [heading, declarations] of Object.entries(SECTIONS)) {
    program.commandsGroup(heading);
    for (const declare of declarations) declare(program);
  }
  return program.helpCommand(true);
}
