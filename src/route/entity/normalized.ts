import type { EntityActor, NormalizedEntity } from '#generated/entity';
import type { Actor } from '../../domain/access.js';
import type { Act, History, Sight } from '../../domain/history.js';
import { commandIn } from '../command.js';
import type { Facts } from '../facts.js';
import { normalizedActor } from '../normalized-event.js';
import { covers, instant } from './receipt.js';

const KINDS = { issue: 'work_item', pull: 'change_proposal' } as const;

export function entityId({ source, kind, sourceId }: History): string {
  const parts = [source.system, source.host, KINDS[kind], sourceId];
  return `fullsend:entity:v1:${parts.map(encodeURIComponent).join(':')}`;
}

/** The entity as one agent's trigger and overlays see it. */
export function normalizedEntity(sight: Sight, facts: Facts): NormalizedEntity {
  const { history, body, receipt } = sight;
  const { source, pull, number, key, url, state, labels } = history;
  function actorOf(actor: Actor = history.author): EntityActor {
    return { ...normalizedActor(actor, facts), login: actor.login };
  }
  function element(act: Act) {
    return {
      id: act.key,
      created_at: instant(act.createdAt),
      revised_at: instant(act.revisedAt),
      actor: actorOf(act.actor),
      handled: covers(sight.handled, act),
    };
  }
  function writing(act: Act & { body: string }) {
    return { ...element(act), text: act.body, command: commandWord(act.body) };
  }
  return {
    ...{ version: 1, id: entityId(history), source_id: history.sourceId, kind: KINDS[history.kind] },
    ...{ number, key, url, state, labels },
    source: {
      system: source.system,
      host: source.host,
      repository: source.repository,
      repository_id: source.repositoryId,
    },
    title: sight.title ?? null,
    author: actorOf(history.author),
    created_at: instant(history.createdAt),
    updated_at: instant(history.updatedAt),
    change_proposal: pull && {
      base_repository: source.repository,
      head_repository: pull.headRepo ?? '',
      base_ref: pull.baseRef,
      head_ref: pull.headRef,
      head_sha: pull.headSha,
      is_fork: pull.fork,
      draft: history.draft,
    },
    body: body ? writing(body) : null,
    comments: oldestFirst([...sight.comments, ...sight.lineComments].map(writing)),
    reviews: oldestFirst(sight.reviews.map((review) => ({ ...writing(review), review_state: review.state }))),
    label_applications: oldestFirst(sight.labelings.map((act) => ({ ...element(act), label: act.label }))),
    receipt: receipt
      ? {
          ...{ agent: sight.agent, ...sight.handled, at: receipt.at, outcome: receipt.outcome },
          ...{ failures: receipt.failures, polled: receipt.polled },
          head_sha: receipt.head_sha ?? null,
          run_url: receipt.run_url ?? null,
        }
      : null,
  };
}

/** Our own commands are read as Route reads them, whatever their case or closing punctuation. */
function commandWord(text: string): string | null {
  const word = commandIn(text)?.name ?? /^\/\S+/.exec(text)?.[0];
  return word && word.length <= 64 ? word : null;
}

function oldestFirst<Element extends { id: string; created_at: string }>(elements: Element[]): Element[] {
  const order = ({ created_at, id }: Element) => created_at + id;
  return elements.sort((one, other) => (order(one) < order(other) ? -1 : 1));
}
