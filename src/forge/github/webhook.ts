import type { Actor } from '../../domain/access.js';
import type { Change, Entity, EventSource, ForgeEvent, Ignored } from '../../domain/event.js';
import { Fields } from '../../domain/fields.js';
import { sameName } from '../../domain/names.js';
import type { Branches } from '../../domain/thread.js';
import { parseDispatch, type DispatchInputs } from '../dispatch-inputs.js';
import { fileOf, FORK_SIGNAL } from './workflow-files.js';

export interface WebhookInputs extends DispatchInputs {
  /** The running workflow's file, whose own failures are not CI failures. */
  workflowFile?: string | undefined;
}

const ACTIVITIES = ['issues', 'issue_comment', 'pull_request', 'pull_request_target', 'pull_request_review'];

export function parseWebhook(eventName: string, payload: unknown, inputs: WebhookInputs = {}): ForgeEvent {
  const body = new Fields(payload, {
    name: `The ${eventName} event's payload`,
    remedy: 'Check that GITHUB_EVENT_PATH holds the payload that GitHub sent.',
  });
  if (eventName === 'schedule') return { kind: 'sweep', actor: undefined };
  if (eventName === 'workflow_dispatch') {
    return parseDispatch(inputs, actorOf(body.at('sender')), {
      system: 'github',
      type: eventName,
      action: undefined,
    });
  }
  if (eventName === 'workflow_run') {
    const completed = body.at('action').text() === 'completed';
    return completed
      ? parseWorkflowRun(body, inputs.workflowFile)
      : ignored('The workflow run has not completed.');
  }
  if (!ACTIVITIES.includes(eventName)) return ignored(`No agent starts on a ${eventName} event.`);
  const action = body.at('action').text();
  return parseActivity(body, { system: 'github', type: eventName, action });
}

function parseActivity(body: Fields, source: EventSource): ForgeEvent {
  const entity = entityOf(body, source.type.startsWith('pull_request'));
  if (entity.pull?.fork && source.type !== 'pull_request_target') {
    return ignored(
      `A fork's ${source.type} event gets no secrets. Comment \`/fs-review\` to have it reviewed.`,
    );
  }
  const change = changeOf(body, source, entity);
  if (
    change.kind === 'review_submitted' &&
    change.state === 'commented' &&
    !body.optional('review', 'body')?.text()
  ) {
    return ignored('The review has neither a verdict nor a body.');
  }
  // Whoever edits a comment or dismisses a review need not be its author.
  const isNew = change.kind === 'comment_added' || change.kind === 'review_submitted';
  const author = isNew ? (body.optional('comment', 'user') ?? body.optional('review', 'user')) : undefined;
  const actor = actorOf(author ?? body.at('sender'));
  return { kind: 'activity', source, actor, entity, change, at: timeOf(body, change) };
}

/** An issue's own time is that of its last change, which is this one. */
function timeOf(body: Fields, { kind }: Change): string | undefined {
  const own =
    (kind === 'comment_added' ? body.optional('comment', 'created_at') : undefined) ??
    (kind === 'review_submitted' ? body.optional('review', 'submitted_at') : undefined);
  const field = kind === 'opened' ? 'created_at' : 'updated_at';
  return (own ?? body.optional('pull_request', field) ?? body.optional('issue', field))?.text();
}

function changeOf(body: Fields, { type, action }: EventSource, entity: Entity): Change {
  if (type === 'issue_comment') return commentChange(body.at('comment'), action);
  if (type === 'pull_request_review') {
    if (action !== 'submitted') return { kind: 'updated' };
    const state = body.at('review', 'state').oneOf('approved', 'changes_requested', 'commented', 'dismissed');
    return { kind: 'review_submitted', state };
  }
  switch (action) {
    case 'opened':
    case 'reopened':
    case 'edited':
      return { kind: action };
    case 'synchronize':
      return { kind: 'synchronized' };
    case 'ready_for_review':
      return { kind: 'marked_ready' };
    case 'closed':
      return { kind: entity.state === 'merged' ? 'merged' : 'closed' };
    case 'labeled':
    case 'unlabeled': {
      // GitHub leaves it out once the label has been deleted.
      const label = body.optional('label')?.at('name').text();
      if (label === undefined) return { kind: 'updated' };
      return { kind: 'label_changed', label, action: action === 'labeled' ? 'added' : 'removed' };
    }
    default:
      return { kind: 'updated' };
  }
}

function commentChange(comment: Fields, action: string | undefined): Change {
  if (action !== 'created' && action !== 'edited' && action !== 'deleted') return { kind: 'updated' };
  return {
    kind: action === 'created' ? 'comment_added' : `comment_${action}`,
    id: comment.at('id').id(),
    body: comment.optional('body')?.text() ?? '',
  };
}

function entityOf(body: Fields, isPullEvent: boolean): Entity {
  const item = body.at(isPullEvent ? 'pull_request' : 'issue');
  const author = item.optional('user');
  return {
    number: item.at('number').id(),
    url: item.at('html_url').text(),
    kind: isPullEvent || item.optional('pull_request') ? 'pull' : 'issue',
    state: item.optional('merged')?.flag() ? 'merged' : item.at('state').oneOf('open', 'closed'),
    author: author ? actorOf(author) : { login: 'ghost', bot: false },
    labels: (item.optional('labels')?.items() ?? []).map((label) => label.at('name').text()),
    pull: isPullEvent ? branchesOf(item) : undefined,
  };
}

function branchesOf(pull: Fields): Branches {
  const headRepo = pull.optional('head', 'repo', 'full_name')?.text();
  return {
    fork: !sameName(headRepo ?? '', pull.at('base', 'repo', 'full_name').text()),
    headRepo,
    headRef: pull.at('head', 'ref').text(),
    headSha: pull.at('head', 'sha').text(),
    baseRef: pull.at('base', 'ref').text(),
    baseSha: pull.at('base', 'sha').text(),
  };
}

function parseWorkflowRun(body: Fields, workflowFile = ''): ForgeEvent {
  const run = body.at('workflow_run');
  if (FORK_SIGNAL.test(fileOf(run.optional('path')?.text() ?? ''))) return parseForkSignal(run);
  if (!['failure', 'timed_out'].includes(run.optional('conclusion')?.text() ?? ''))
    return ignored('The workflow run did not fail.');
  if (fileOf(run.at('path').text()) === fileOf(workflowFile))
    return ignored("The failed run is one of fullsend's own.");
  // The list also names pull requests from this branch into other repositories.
  const repository = body.at('repository', 'id').id();
  const pull = run
    .at('pull_requests')
    .items()
    .find((candidate) => candidate.at('base', 'repo', 'id').raw() === repository);
  if (!pull) return ignored('The failed run belongs to no pull request from a branch of this repository.');
  return {
    kind: 'ci-failed',
    actor: actorOf(body.at('sender')),
    number: pull.at('number').id(),
    headSha: run.at('head_sha').text(),
  };
}

/** The fork can rewrite that workflow, so only what GitHub itself says of the run is used. */
function parseForkSignal(run: Fields): Ignored {
  const fork = run.optional('head_repository', 'full_name')?.text();
  const isFork = fork && !sameName(fork, run.at('repository', 'full_name').text());
  if (!isFork || run.at('event').text() !== 'pull_request')
    return ignored("The finished run is not that of a fork's pull request.");
  const [owner = ''] = fork.split('/');
  return {
    ...ignored("No open pull request has the fork's commit as its head."),
    forkHead: { owner, branch: run.at('head_branch').text(), sha: run.at('head_sha').text() },
  };
}

function actorOf(user: Fields): Actor {
  const login = user.at('login').text();
  return { login, bot: user.optional('type')?.text() === 'Bot' || login.toLowerCase().endsWith('[bot]') };
}

function ignored(reason: string): Ignored {
  return { kind: 'ignored', reason };
}
