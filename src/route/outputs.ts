import type { ForgeEvent } from '../domain/event.js';
import { isBuiltinAgent } from '../domain/names.js';
import type { Decision } from './decision.js';
import { clip } from './normalized-event.js';

/** The action's outputs, in the shapes that workflows written for the Go implementation read. */
export function routeOutputs({
  decision,
  about,
}: {
  decision: Decision;
  about?: { repo: string; event: ForgeEvent };
}): Record<string, string> {
  const builtin = decision.runs.find(({ agent }) => isBuiltinAgent(agent));
  const payload =
    about && decision.runs.length > 0
      ? JSON.stringify(eventPayload(decision.entity, about.repo, commentOf(about.event)))
      : '';
  const include = decision.runs
    .filter((run) => run !== builtin)
    .map(({ agent, role, number }) => ({
      agent,
      role,
      source_repo: about?.repo,
      event_type: about && 'source' in about.event ? about.event.source.type : '',
      event_payload: payload,
      status_repo: about?.repo,
      status_number: String(number),
    }));
  return {
    stage: builtin?.agent ?? '',
    matrix: JSON.stringify({ include }),
    reason: decision.reason,
    event_payload: payload,
    trigger_source: builtin?.agent === 'fix' ? builtin.actor.login : '',
  };
}

function commentOf(event: ForgeEvent): string | undefined {
  return event.kind === 'activity' && event.change.kind === 'comment_added' ? event.change.body : undefined;
}

export function eventPayload(entity: Decision['entity'], repo: string, comment: string | undefined): object {
  const link = { number: entity?.number, html_url: entity?.url };
  const pull = entity?.pull;
  return {
    issue: comment || !pull ? link : null,
    pull_request: pull
      ? {
          ...link,
          head: { ref: pull.headRef, sha: pull.headSha, repo: { full_name: pull.headRepo ?? null } },
          base: { ref: pull.baseRef, repo: { full_name: repo } },
        }
      : null,
    comment: comment ? { body: clip(comment) } : null,
  };
}
