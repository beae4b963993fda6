import { Option, type Command } from 'commander';
import { examples, onFolder, runningAgents, wholeNumber } from './parts.js';
import type { EvalFlags } from '../commands/eval.js';
import type { ReportFlags } from '../commands/report.js';
import type { SelftestFlags } from '../commands/selftest.js';
import type { TraceFlags } from '../commands/trace.js';

export function declareInsightCommands(program: Command): void {
  program
    .command('trace')
    .description('show what runs did, as one offline HTML page')
    .argument('<outcome...>', 'an outcome folder, or a folder of them')
    .option('-o, --output <file>', 'where to save the page (default: the temporary folder)')
    .addOption(
      new Option('-f, --follow', 'serve the page, and update it as a local run works').conflicts('output'),
    )
    .addOption(new Option('--json', 'print the short form as JSON instead').conflicts(['output', 'follow']))
    .addHelpText('after', examples('trace ./fullsend-review-42 -o review.html', 'trace --follow ./outcome'))
    .action(async (paths: string[], flags: TraceFlags) =>
      (await import('../commands/trace.js')).showTrace(paths, flags),
    );

  program
    .command('report')
    .description('sum up cost, time, failures, fix rounds and merged share for each agent')
    .argument('[owner/name...]', "the repositories (default: the checkout's origin)")
    .option('--since <time>', 'the start: a date, or an age such as 24h, 7d or 4w', '30d')
    .option('--until <time>', 'the end, in the same way; a date includes its whole day (default: now)')
    .option('--as <login...>', 'the App or accounts that fullsend writes as (default: yours)')
    .option('--json', 'report as JSON')
    .addHelpText('after', examples('report', 'report acme/web acme/api --since 7d --json'))
    .action(async (repos: string[], flags: ReportFlags) =>
      (await import('../commands/report.js')).report(repos, flags),
    );

  runningAgents(program.command('eval'))
    .description('score an agent on cases with known answers, and compare two configurations')
    .argument('<agent>', 'review, triage, or one of your own')
    .argument('[cases]', 'a folder of cases, or one case (default: those that come with fullsend)')
    .option('--fullsend-dir <folder>', 'the configuration (default: .fullsend in the checkout)')
    .option('--model <name>', 'the model, over the configuration')
    .option('--against <folder>', 'a second configuration')
    .option('--against-model <name>', 'the model of the second configuration')
    .option('--parallel <count>', 'how many runs work at once', wholeNumber, 1)
    .option('--output-dir <folder>', 'where to save the outcomes (default: the temporary folder)')
    .option('--json', 'report as JSON')
    .addHelpText(
      'after',
      examples('eval review --against ../trial/.fullsend', 'eval triage ./cases --against-model haiku'),
    )
    .action(async (agent: string, cases: string | undefined, flags: EvalFlags) =>
      (await import('../commands/eval.js')).evaluate(agent, cases, flags),
    );

  onFolder(runningAgents(program.command('selftest')))
    .description('let a scripted, hostile agent loose on stand-ins, and show what stops each attempt')
    .addHelpText('after', examples('selftest', 'selftest --json'))
    .action(async (flags: SelftestFlags) => (await import('../commands/selftest.js')).selftest(flags));
}
