import { Option, type Command } from 'commander';
import { examples, onEitherForge, refused, runningAgents, wholeNumber } from './parts.js';
import type { PublishFlags } from '../commands/publish.js';
import type { RunFlags } from '../commands/run-setting.js';

export function declareRunCommands(program: Command): void {
  runningAgents(program.command('demo'))
    .description('play the whole loop on a sample repository, offline')
    .option('--spec', 'play the spec loop, from a written requirement to proof on main')
    .addHelpText('after', examples('demo', 'demo --spec'))
    .action(async (flags: { spec?: boolean }) => (await import('../commands/demo.js')).demo(flags));

  withRunOptions(publishing(runningAgents(program.command('run'))))
    .description('run an agent, show what it would write, and ask before writing it')
    .argument('<agent>', 'triage, code, review, fix, retro, prioritize, or one of your own')
    .argument('[number]', 'the issue or pull request, or its URL; with --local, the task in words')
    .addHelpText(
      'after',
      examples('run review --local', 'run code --local "Reject empty names"', 'run triage 42 --dry-run'),
    )
    .action(async (agent: string, subject: string | undefined, flags: RunFlags) =>
      (await import('../commands/run.js')).runAgent(agent, subject, flags),
    );

  publishing(program.command('publish'))
    .description('publish a saved outcome, without running the model again')
    .argument('<outcome>', 'the outcome folder')
    .addHelpText('after', examples('publish ./fullsend-review-42'))
    .action(async (folder: string, flags: PublishFlags) =>
      (await import('../commands/publish.js')).publishSaved(folder, flags),
    );
}

function publishing(command: Command): Command {
  return onEitherForge(command)
    .option('--fullsend-dir <folder>', 'the configuration (default: .fullsend on the default branch)')
    .option('--dry-run', 'show the effects and write nothing')
    .option('-y, --yes', 'write without asking')
    .option('--json', 'report as JSON');
}

function withRunOptions(command: Command): Command {
  return command
    .option('--local', 'work on this checkout, with no forge account')
    .option('--base <branch>', 'with --local, the branch to compare with or start from')
    .option('--repo <owner/name>', "the repository (default: the checkout's origin)")
    .option('--target-repo <folder>', 'the checkout (default: the current folder)')
    .option('--instruction <text>', 'what to tell the agent')
    .option('--output-dir <folder>', 'where to save the outcome (default: the temporary folder)')
    .option('--env-file <file>', 'variables to set first; repeatable', (file, earlier?: string[]) => [
      ...(earlier ?? []),
      file,
    ])
    .option('--runtime <name>', 'the agent CLI, over the configuration')
    .option('--model <name>', 'the model, over the configuration')
    .option('--effort <level>', 'how hard it thinks, over the configuration')
    .option('--no-post-script', 'stop once the outcome is saved')
    .option('--offline', 'take remote files from the cache only')
    .option('--max-depth <levels>', 'how deep skills may depend on skills (default: 10)', wholeNumber)
    .option('--max-resources <count>', 'how many skills they may pull in (default: 50)', wholeNumber)
    .option('--mint-url <url>', 'on GitHub Actions, a token mint to act through (default: FULLSEND_MINT_URL)')
    .option('--run-url <url>', 'where comments say that the run can be seen')
    .addOption(new Option('--status-repo <owner/name>').hideHelp())
    .addOption(new Option('--status-number <number>').hideHelp())
    .addOption(
      refused(
        '--keep-sandbox',
        'The outcome folder keeps the transcript, the commits and the uncommitted changes.',
      ),
    )
    .addOption(refused('--debug [filter]', 'Read transcript.jsonl and trace.jsonl in the outcome folder.'))
    .addOption(refused('--fullsend-binary <path>', 'The sandbox needs no binary, so leave it out.'));
}
