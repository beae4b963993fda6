import type { Command } from 'commander';
import { examples, onlyGitHub, refused, wholeNumber } from './parts.js';
import type { PostFlags } from '../commands/post.js';

type CommentFlags = PostFlags & { marker: string };

function posting(command: Command): Command {
  return command
    .option('--result <file>', 'what to post, or - for stdin', '-')
    .option('--token <token>', 'the forge token (default: GH_TOKEN, then GITHUB_TOKEN)')
    .option('--dry-run', 'show what would be posted');
}

function commenting(command: Command): Command {
  return posting(command)
    .description('post a comment, or update the one with the same marker')
    .requiredOption('--number <number>', 'the issue or pull request', wholeNumber)
    .requiredOption('--marker <html-comment>', 'the hidden first line that identifies the comment');
}

/** The helpers that post-scripts call. */
export function declarePostCommands(program: Command): void {
  commenting(program.command('post-comment'))
    .requiredOption('--repo <owner/name>', 'the repository')
    .addHelpText(
      'after',
      examples("post-comment --repo acme/widgets --number 7 --marker '<!-- notes -->' --result notes.md"),
    )
    .action(async (flags: CommentFlags) => (await import('../commands/post.js')).postComment(flags));

  const example = examples("issues post-comment --project acme/widgets --number 7 --marker '<!-- notes -->'");
  const issues = program
    .command('issues')
    .description('write to an issue tracker')
    .addHelpText('after', example);
  commenting(issues.command('post-comment'))
    .requiredOption('--project <owner/name>', 'the repository')
    .addOption(onlyGitHub('--tracker <name>'))
    .addOption(refused('--jira-url <url>', 'Only GitHub can be posted to.'))
    .addOption(refused('--jira-email <address>', 'Only GitHub can be posted to.'))
    .addOption(refused('--fullsend-dir <folder>', 'The tracker is always GitHub, so leave it out.'))
    .addHelpText('after', example)
    .action(async (flags: CommentFlags & { project: string }) =>
      (await import('../commands/post.js')).postComment({ ...flags, repo: flags.project }),
    );

  posting(program.command('post-review'))
    .description('post a review, as a comment and a verdict')
    .requiredOption('--repo <owner/name>', 'the repository')
    .requiredOption('--pr <number>', 'the pull request', wholeNumber)
    .option('--head-sha <sha>', 'the commit that was reviewed; if the head has moved, the exit code is 10')
    .addOption(onlyGitHub('--forge <name>'))
    .addOption(refused('--base-url <url>', 'Set GITHUB_API_URL and GITHUB_SERVER_URL.'))
    .addHelpText('after', examples('post-review --repo acme/widgets --pr 8 --result agent-result.json'))
    .action(async (flags: PostFlags & { pr: number; headSha?: string }) =>
      (await import('../commands/post.js')).postReview({ ...flags, number: flags.pr }),
    );
}
