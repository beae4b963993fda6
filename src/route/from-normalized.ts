import { ACCESS_LEVELS, type Access } from '../domain/access.js';
import { FullsendError } from '../domain/errors.js';
import { TRANSITIONS, type Activity, type Change } from '../domain/event.js';
import type { Branches } from '../domain/thread.js';
import { Fields } from '../domain/fields.js';

const PLAIN = [...TRANSITIONS, 'updated'] as const;
const COMMENTS = ['comment_added', 'comment_edited', 'comment_deleted'] as const;

/** The reverse of `normalizedEvent`, for an event that someone else has normalized. */
export function fromNormalized(json: unknown): { repo: string; event: Activity; access: Access } {
  const root = new Fields(json, {
    name: 'The event',
    remedy: 'Give the normalized event of a GitHub issue or pull request.',
  });
  const proposal = root.optional('state', 'change_proposal');
  const isPull = root.at('entity', 'kind').oneOf('work_item', 'change_proposal') === 'change_proposal';
  const actor = {
    login: root.at('actor', 'id').text(),
    bot: root.at('actor', 'kind').oneOf('human', 'bot') === 'bot',
  };
  const author =
    proposal?.at('author_id').text() ?? (root.at('actor', 'is_entity_author').flag() ? actor.login : '');
  const change = changeOf(root.at('transition'));
  const event: Activity = {
    kind: 'activity',
    source: {
      system: root.at('source', 'system').oneOf('github'),
      type: root.at('source', 'raw_type').text(),
      action: root.optional('source', 'raw_action')?.text(),
    },
    actor,
    change,
    entity: {
      number: root.at('entity', 'id').id(),
      url: root.at('entity', 'url').text(),
      kind: isPull || root.optional('entity', 'linked_change_proposal') ? 'pull' : 'issue',
      state: change.kind === 'closed' || change.kind === 'merged' ? change.kind : 'open',
      author: { login: author, bot: author.endsWith('[bot]') },
      labels: root
        .at('state', 'labels')
        .items()
        .map((label) => label.text()),
      pull: proposal && branchesOf(proposal),
    },
  };
  const role = root.at('actor', 'role').oneOf(...ACCESS_LEVELS, 'external');
  const repo = root.at('repo').text();
  if (/(^|\/)\.\.?(\/|$)/.test(repo))
    throw new FullsendError("The event's `repo` has a `.` or `..` in its path.", 'Write it as owner/name.');
  return { repo, event, access: role === 'external' ? 'none' : role };
}

function changeOf(transition: Fields): Change {
  const kind = transition.at('kind').oneOf(...PLAIN, ...COMMENTS, 'label_changed', 'review_submitted');
  switch (kind) {
    case 'label_changed': {
      const label = transition.at('label');
      return { kind, label: label.at('name').text(), action: label.at('action').oneOf('added', 'removed') };
    }
    case 'review_submitted':
      return {
        kind,
        state: transition
          .at('review', 'state')
          .oneOf('approved', 'changes_requested', 'commented', 'dismissed'),
      };
    case 'comment_added':
    case 'comment_edited':
    case 'comment_deleted':
      return { kind, id: 0, body: transition.at('comment', 'body').text() };
    default:
      return { kind };
  }
}

function branchesOf(proposal: Fields): Branches {
  return {
    fork: proposal.at('is_fork').flag(),
    headRepo: proposal.at('head_repo').text(),
    headRef: proposal.at('head_ref').text(),
    headSha: proposal.optional('head_sha')?.text() ?? '',
    baseRef: proposal.at('base_ref').text(),
    baseSha: '',
  };
}
