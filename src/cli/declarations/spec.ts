import { InvalidArgumentError, type Command } from 'commander';
import { examples, onFolder } from './parts.js';
import type { BoardFlags } from '../commands/spec-board.js';
import type { CheckFlags } from '../commands/spec-check.js';
import type { NewFlags, SpecFlags } from '../commands/spec-records.js';

export function declareSpecCommands(program: Command): void {
  const spec = program
    .command('spec')
    .description('write requirements, and check what proves them')
    .addHelpText('after', examples('spec validate', 'spec status'));

  spec
    .command('claim')
    .option('--json', 'report as JSON')
    .description('take a triaged issue, to draft its requirements')
    .argument('<issue>', 'its number', issueNumber)
    .option('--repo <owner/name>', "the repository (default: the checkout's origin)")
    .addHelpText('after', examples('spec claim 12'))
    .action(async (issue: number, flags: { repo?: string; json?: boolean }) =>
      (await import('../commands/spec-claim.js')).claim(issue, flags),
    );

  onFolder(spec.command('new'))
    .description('write a requirement under an unused ID')
    .argument('<area>', 'the middle of the ID, such as CART')
    .argument('<text>', 'one EARS sentence, which decides its type')
    .requiredOption('--source <issue...>', 'the issues that ask for it', (text, known?: number[]) => [
      ...(known ?? []),
      issueNumber(text),
    ])
    .option('--interface <name...>', 'the interfaces that it applies to')
    .option('--scope <name...>', 'the scopes that it applies to (default, with no interface: the area)')
    .option('--supersedes <id...>', 'the requirements that it replaces, which are retired')
    .option('--depends-on <id...>', 'the requirements that it needs')
    .addHelpText(
      'after',
      examples('spec new CART "When the last item is removed, the cart shall show 0." --source 12'),
    )
    .action(async (area: string, text: string, flags: NewFlags) =>
      (await import('../commands/spec-records.js')).create(area, text, flags),
    );

  onFolder(spec.command('validate'))
    .description('report every problem in the requirements')
    .option('--base <ref>', 'the branch that they will merge into (default: every record counts as new)')
    .addHelpText('after', examples('spec validate --base origin/main'))
    .action(async (flags: SpecFlags & { base?: string }) =>
      (await import('../commands/spec-records.js')).validate(flags),
    );

  onFolder(spec.command('check'))
    .description('run the gate and the suite, and report what is proven')
    .option('--base <ref>', 'the branch that this one will merge into (default: no gate, only the suite)')
    .option('--pr <number>', "also judge this pull request's description and scope, from GitHub", issueNumber)
    .addHelpText('after', examples('spec check --base origin/main', 'spec check --pr 57 --json'))
    .action(async (flags: CheckFlags) => (await import('../commands/spec-check.js')).check(flags));

  onTheBoard(spec.command('status'))
    .description('show what is running, queued and parked, and which requirements are proven')
    .addHelpText('after', examples('spec status', 'spec status --bot acme-agents --json'))
    .action(async (flags: BoardFlags) => (await import('../commands/spec-board.js')).specStatus(flags));

  onTheBoard(spec.command('schedule'))
    .description('make one pass of the scheduler: show what it would write, and ask before writing it')
    .option('--dry-run', 'show the effects and write nothing')
    .option('-y, --yes', 'write without asking')
    .addHelpText('after', examples('spec schedule --dry-run'))
    .action(async (flags: BoardFlags) => (await import('../commands/spec-board.js')).specSchedule(flags));
}

function onTheBoard(command: Command): Command {
  return command
    .option('--repo <owner/name>', "the repository (default: the checkout's origin)")
    .option('--fullsend-dir <folder>', 'the configuration, on its default branch (default: .fullsend)')
    .option('--bot <name>', 'the GitHub App that the loop runs as, if `trusted_bots` does not list it')
    .option('--json', 'report as JSON');
}

function issueNumber(text: string): number {
  if (/^#?[1-9]\d{0,8}$/.test(text)) return Number(text.replace('#', ''));
  throw new InvalidArgumentError('Give a number, such as 12.');
}
