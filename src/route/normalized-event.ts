import type { NormalizedEvent } from '#generated/event';
import type { Actor } from '../domain/access.js';
import type { Activity } from '../domain/event.js';
import { sameName } from '../domain/names.js';
import { commandIn } from './command.js';
import type { Facts } from './facts.js';
import { botRole } from './permission.js';

const MAX_TEXT = 4096;

/** The event as triggers see it. */
export function normalizedEvent(event: Activity, facts: Facts): NormalizedEvent {
  const { actor, entity, change, source, native } = event;
  const { number: id, url, pull } = entity;
  const onPull = entity.kind === 'pull';
  const isComment = 'body' in change;
  return {
    repo: facts.repo,
    entity: {
      kind: onPull && !isComment ? 'change_proposal' : 'work_item',
      id: native?.id ?? id,
      key: native?.key,
      url,
      linked_change_proposal: onPull && isComment ? { id, url } : undefined,
    },
    transition: transitionOf(event),
    actor: {
      ...normalizedActor(actor, facts),
      id: native?.actor ?? actor.login,
      is_entity_author: sameName(actor.login, entity.author.login),
    },
    state: {
      labels: entity.labels,
      change_proposal: pull && {
        id,
        head_repo: pull.headRepo ?? '',
        base_repo: facts.repo,
        head_ref: pull.headRef,
        base_ref: pull.baseRef,
        head_sha: pull.headSha,
        author_id: entity.author.login,
        is_fork: pull.fork,
      },
    },
    source: { system: source.system, raw_type: source.type, raw_action: source.action },
  };
}

export function normalizedActor(actor: Actor, facts: Facts) {
  const access = facts.access.get(actor.login.toLowerCase());
  return {
    id: actor.login,
    kind: actor.bot ? 'bot' : 'human',
    role: typeof access === 'string' ? access : 'none',
    role_verified: typeof access === 'string',
    bot_role: botRole(actor, facts),
  } as const;
}

/** The start of a comment, as events and outputs carry it. */
export function clip(text: string): string {
  return Array.from(text).slice(0, MAX_TEXT).join('');
}

function transitionOf(event: Activity): NormalizedEvent['transition'] {
  const { change } = event;
  const { kind } = change;
  if (kind === 'label_changed') return { kind, label: { name: change.label, action: change.action } };
  if (kind === 'review_submitted')
    return { kind, review: { state: change.state, reviewer_id: event.actor.login } };
  if (!('body' in change)) return { kind };
  const command = commandIn(change.body);
  const [firstLine = ''] = command?.rest.split('\n', 1) ?? [];
  const instruction = clip(firstLine.replace(/\p{White_Space}+/gu, ' ').trim()) || undefined;
  return { kind, comment: { body: clip(change.body), command: command?.name, instruction } };
}
