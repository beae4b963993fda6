import { Option, type Command } from 'commander';
import { ACCESS_LEVELS } from '../../domain/access.js';
import { TRANSITIONS } from '../../domain/event.js';
import { examples, onEitherForge } from './parts.js';
import type { DispatchFlags } from '../commands/dispatch.js';
import type { ExplainFlags } from '../commands/explain.js';
import { VERDICTS } from '../commands/imagine.js';
import type { GitLabPollFlags } from '../commands/poll-gitlab.js';
import type { JiraPollFlags } from '../commands/poll-jira.js';

const IDENTITY = [
  '--identity <login>',
  'whose receipts count, if the workflows write as an App or person of your own',
] as const;

function happening(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.conflicts(
    ['comment', 'label', 'unlabel', 'review', 'action', 'poll'].filter((name) => name !== option.name()),
  );
}

export function declareExplain(program: Command): void {
  program
    .command('explain')
    .description('show what an event would start, and why not the rest')
    .argument('[subject]', 'a webhook payload file, or the URL of an issue or pull request')
    .addOption(happening('--comment <text>', 'someone comments this'))
    .addOption(happening('--label <name>', 'someone adds this label'))
    .addOption(happening('--unlabel <name>', 'someone removes this label'))
    .addOption(happening('--review <verdict>', 'someone reviews').choices(VERDICTS))
    .addOption(happening('--action <kind>', 'something else happens (default: opened)').choices(TRANSITIONS))
    .addOption(happening('--poll', 'nothing happens, and a poll looks at the URL'))
    .option(...IDENTITY)
    .addOption(
      new Option('--as <access>', "the sender's access (default: as on GitHub, or write)").choices(
        ACCESS_LEVELS,
      ),
    )
    .option('--by <login>', 'the sender; end it in [bot] for an App')
    .addOption(
      new Option('--on <kind>', 'what it happens to (default: what fits the event)').choices([
        'issue',
        'pull',
      ]),
    )
    .option('--author <login>', 'who opened that (default: the sender)')
    .option('--labels <names>', 'the labels that it has, separated by commas')
    .option('--fork', 'it is a pull request from a fork')
    .option('--event-name <name>', "the payload's event (default: told from its keys)")
    .option('--fullsend-dir <folder>', 'the configuration (default: .fullsend in the checkout)')
    .option('--json', 'report as JSON, with the event as triggers see it')
    .addHelpText(
      'after',
      examples(
        'explain --comment /fs-review --as triage',
        'explain https://github.com/acme/widgets/pull/42 --label ready-for-review',
        'explain payload.json',
      ),
    )
    .action(async (subject: string | undefined, flags: ExplainFlags) =>
      (await import('../commands/explain.js')).explainEvent(subject, flags),
    );
}

export function declareRouteCommands(program: Command): void {
  onEitherForge(program.command('poll'))
    .description('start the agents whose triggers hold for an issue or pull request as it stands')
    .option('--dry-run', 'list what would start and why; outside the poll workflow nothing else is allowed')
    .option('--repo <owner/name>', "default: the checkout's origin")
    .option('--fullsend-dir <folder>', 'the configuration (default: .fullsend)')
    .option(
      '--output <file>',
      'write the audit record there; for jira-poll, the runs, in place of starting them',
    )
    .option(...IDENTITY)
    .addOption(
      new Option('--input-driver <name>', 'where to look')
        .choices(['entity-sources', 'jira-poll'])
        .default('entity-sources'),
    )
    .option('--project <path>', 'on GitLab, the project (default: CI_PROJECT_PATH)')
    .option('--mode <name>', 'on GitLab, slash for commands or events for the rest (default: both)')
    .option('--jira-url <url>', 'for jira-poll (default: tracker.jira.base_url, or JIRA_BASE_URL)')
    .option('--jira-project <key>', 'for jira-poll (default: tracker.jira.project)')
    .option('--jql <query>', 'for jira-poll: the issues to look at (default: those not done)')
    .option('--target-repo <owner/name>', 'for jira-poll: where the agents run')
    .option('--json', 'report as JSON')
    .addHelpText(
      'after',
      examples('poll --dry-run', 'poll --forge gitlab --dry-run', 'poll --input-driver jira-poll --dry-run'),
    )
    .action(async (flags: JiraPollFlags & GitLabPollFlags) => {
      if (flags.forge === 'gitlab') return (await import('../commands/poll-gitlab.js')).pollGitLab(flags);
      if (flags.inputDriver === 'jira-poll')
        return (await import('../commands/poll-jira.js')).pollJiraProject(flags);
      return (await import('../commands/poll.js')).pollRepository(flags);
    });

  program
    .command('dispatch')
    .description('print the custom agents that an event starts, as a job matrix')
    .addOption(
      new Option('--input-driver <name>', 'default: gha-event, if GITHUB_EVENT_PATH is set').choices([
        'gha-event',
        'json',
      ]),
    )
    .addOption(
      new Option('--output-driver <name>', 'a matrix, or a plain list')
        .choices(['gha-matrix', 'json'])
        .default('gha-matrix'),
    )
    .option('--input-file <file>', 'for the json driver: a normalized event (default: -, standard input)')
    .option('--fullsend-dir <folder>', 'the configuration (default: .fullsend in the checkout)')
    .option('--config-dir <folder>', 'the same as --fullsend-dir')
    .option('--repo <owner/name>', 'default: GITHUB_REPOSITORY')
    .option('--event-name <name>', 'default: GITHUB_EVENT_NAME')
    .option('--event-action <action>', "default: the payload's")
    .option('--forge-token <token>', 'default: GH_TOKEN or GITHUB_TOKEN')
    .addHelpText('after', examples('dispatch --input-driver json --input-file event.json'))
    .action(async (flags: DispatchFlags) => (await import('../commands/dispatch.js')).dispatchEvent(flags));
}
