import type { Actor } from '../../domain/access.js';
import { TRANSITIONS, type Activity, type Change, type Entity } from '../../domain/event.js';

export const VERDICTS = ['approved', 'changes_requested', 'commented'] as const;

/** An event, as flags describe it. */
export interface EventFlags {
  comment?: string;
  label?: string;
  unlabel?: string;
  review?: (typeof VERDICTS)[number];
  action?: (typeof TRANSITIONS)[number];
  on?: 'issue' | 'pull';
  author?: string;
  labels?: string;
  fork?: boolean;
}

const PULL_ONLY = /^(\/fs-(review|fix)\b|ready-for-review$|synchronized$|marked_ready$|merged$|closed$)/i;
const RAW_TRANSITIONS: Partial<Record<Change['kind'], string>> = {
  synchronized: 'synchronize',
  marked_ready: 'ready_for_review',
  merged: 'closed',
  comment_added: 'created',
  review_submitted: 'submitted',
};

function actorNamed(login: string): Actor {
  return { login, bot: login.toLowerCase().endsWith('[bot]') };
}

/** An issue or pull request that fits the flags. */
export function imagineEntity(flags: EventFlags, repo: string, sender: string): Entity {
  const needsPull =
    flags.fork ?? flags.review ?? PULL_ONLY.test(flags.comment ?? flags.label ?? flags.action ?? '');
  const kind = flags.on ?? (needsPull ? 'pull' : 'issue');
  const fork = flags.fork ?? false;
  const [headSha, baseSha] = ['1'.repeat(40), '0'.repeat(40)];
  return {
    number: 1,
    url: `https://github.com/${repo}/${kind === 'pull' ? 'pull' : 'issues'}/1`,
    kind,
    state: 'open',
    author: actorNamed(sender),
    labels: [],
    pull:
      kind === 'pull'
        ? {
            fork,
            headRepo: fork ? `${sender}/fork` : repo,
            headRef: 'topic',
            headSha,
            baseRef: 'main',
            baseSha,
          }
        : undefined,
  };
}

/** The event that the flags describe, on an entity as they leave it. */
export function imagineEvent(flags: EventFlags, before: Entity, sender: string): Activity {
  const change = changeOf(flags);
  const had = flags.labels?.split(',').map((label) => label.trim()) ?? before.labels;
  const entity: Entity = {
    ...before,
    author: flags.author ? actorNamed(flags.author) : before.author,
    labels: [...new Set([...had, flags.label ?? ''])].filter((label) => label && label !== flags.unlabel),
    state: change.kind === 'closed' || change.kind === 'merged' ? change.kind : before.state,
  };
  const labelled = flags.label ? 'labeled' : 'unlabeled';
  const action = change.kind === 'label_changed' ? labelled : (RAW_TRANSITIONS[change.kind] ?? change.kind);
  const source = { system: 'github', type: eventName(change, entity), action } as const;
  return { kind: 'activity', source, actor: actorNamed(sender), entity, change };
}

function changeOf({ comment, label, unlabel, review, action = 'opened' }: EventFlags): Change {
  if (comment !== undefined) return { kind: 'comment_added', id: 1, body: comment };
  if (label) return { kind: 'label_changed', label, action: 'added' };
  if (unlabel) return { kind: 'label_changed', label: unlabel, action: 'removed' };
  return review ? { kind: 'review_submitted', state: review } : { kind: action };
}

function eventName({ kind }: Change, entity: Entity): string {
  if (kind === 'comment_added') return 'issue_comment';
  if (kind === 'review_submitted') return 'pull_request_review';
  return entity.kind === 'pull' ? 'pull_request' : 'issues';
}
