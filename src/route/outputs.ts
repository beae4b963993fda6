import type { ForgeEvent } from '../domain/event.js';
import { isBuiltinAgent } from '../domain/names.js';
import type { Decision } from './decision.js';
import { clip } from './normalized-event.js';

interface About {
  repo: string;
  event: ForgeEvent;
}

/** The action's outputs, in the shapes that workflows written for the Go implementation read. */
export function routeOutputs({
  decision,
  about,
}: {
  decision: Decision;
  about?: About;
}): Record<string, string> {
  const builtin = decision.runs.find(({ agent }) => isBuiltinAgent(agent));
  const include = about ? matrixRows(decision, about) : [];
  return {
    stage: builtin?.agent ?? '',
    matrix: JSON.stringify({ include }),
    reason: decision.reason,
    event_payload: about && decision.runs.length > 0 ? payloadOf(decision, about) : '',
    trigger_source: builtin?.agent === 'fix' ? builtin.actor.login : '',
  };
}

/** The custom agents that start. */
export function matrixRows(decision: Decision, about: About): Record<string, string>[] {
  return decision.runs
    .filter(({ agent }) => !isBuiltinAgent(agent))
    .map(({ agent, role, number }) => ({
      agent,
      role,
      source_repo: about.repo,
      event_type: 'source' in about.event ? about.event.source.type : '',
      event_payload: payloadOf(decision, about),
      status_repo: about.repo,
      status_number: String(number),
    }));
}

function payloadOf({ entity }: Decision, { repo, event }: About): string {
  const comment = event.kind === 'activity' && 'body' in event.change ? event.change.body : undefined;
  return JSON.stringify(eventPayload(entity, repo, comment));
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
