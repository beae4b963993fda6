// What one agent is allowed to notice of an issue or pull request.
import type { Actor } from '../../domain/access.js';
import type { Change } from '../../domain/event.js';
import type { Act, History, Sight } from '../../domain/history.js';
import { includesName, sameName } from '../../domain/names.js';
import { markersOf } from '../../state/markers.js';
import type { Obstacle } from '../decision.js';
import type { AgentFacts, EntitySources, Facts } from '../facts.js';
import { unreadable } from '../gates.js';
import { checkAccess, isTrusted } from '../permission.js';
import { echoesAdvice } from '../public.js';
import { handledBy } from './receipt.js';

export type Watcher = AgentFacts & { sources: EntitySources };

export function isWatcher(agent: AgentFacts | undefined): agent is Watcher {
  return agent?.sources !== undefined;
}

export function actsIn({ body, comments, lineComments, reviews, labelings }: Sight | History): Act[] {
  return [...(body ? [body] : []), ...comments, ...lineComments, ...reviews, ...labelings];
}

/** The lower-case logins whose access has to be known. */
export function peopleIn(history: History): string[] {
  const actors = [history.author, history.titledBy, ...actsIn(history).map(({ actor }) => actor)];
  return [...new Set(actors.flatMap((actor) => (actor && !actor.bot ? actor.login.toLowerCase() : [])))];
}

/** Drops every act whose actor lacks access now. If anything is unknown, there is no sight at all. */
export function sightOf(
  { name: agent, sources: { minimum } }: Watcher,
  number: number,
  facts: Facts,
): Sight | Obstacle {
  const { history } = facts;
  if (!history || history instanceof Error) return unreadable(number, history);
  const denials = new Map(
    peopleIn(history).map((login) => [login, checkAccess({ who: { login, bot: false }, minimum }, facts)]),
  );
  const unknown = [...denials.values()].find((denial) => denial?.failed);
  if (unknown) return unknown;

  const { author, kind, state } = history;
  const isOpen =
    agent === (kind === 'issue' ? 'triage' : 'review') && includesName(facts.config.public, agent);
  const outsider =
    isOpen && state === 'open' && denials.get(author.login.toLowerCase()) ? author.login : undefined;
  const entity = history;
  function counts(actor: Actor | undefined, change?: Change): boolean {
    if (!actor) return false;
    if (!actor.bot) return !denials.get(actor.login.toLowerCase());
    // What an advisory run did for an outsider may lead to more advice, and to nothing else.
    return isTrusted(actor, facts) && (isOpen || !change || !echoesAdvice({ actor, entity, change }, facts));
  }
  function mayWrite(actor: Actor | undefined): boolean {
    return counts(actor) || (outsider !== undefined && sameName(actor?.login ?? '', outsider));
  }
  // An agent that noticed our own comments would answer itself for ever.
  function isRetained(comment: History['comments'][number]): boolean {
    return markersOf(comment).length === 0 && mayWrite(comment.actor);
  }
  return {
    ...{ agent, history, outsider, ...handledBy(agent, history) },
    title: mayWrite(history.titledBy) ? history.title : undefined,
    body: mayWrite(history.body.actor) ? history.body : undefined,
    comments: history.comments.filter(isRetained),
    lineComments: history.lineComments.filter(isRetained),
    reviews: history.reviews.filter(({ actor, state }) => counts(actor, { kind: 'review_submitted', state })),
    labelings: history.labelings.filter(({ actor, label }) =>
      counts(actor, { kind: 'label_changed', action: 'added', label }),
    ),
  };
}
