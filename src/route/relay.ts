import type { Entity } from '../domain/event.js';
import { includesName } from '../domain/names.js';
import { MAX_RELAY, type Relay, type RunRequest } from '../domain/request.js';
import { ineligible } from './automatic-fix.js';
import type { Obstacle } from './decision.js';
import type { Facts } from './facts.js';
import { checkAccess, isTrusted } from './permission.js';
import { minimumFor } from './rules.js';

/** Why an agent may not hand its work to this one. Nobody gets more through a relay than they could ask for. */
export function relayObstacle(
  { agents, origin, originRole }: Relay,
  { agent, role, entity }: Pick<RunRequest, 'agent' | 'role'> & { entity: Entity },
  facts: Facts,
): Obstacle | undefined {
  const line = [...agents, agent].join(' → ');
  if (includesName(agents, agent))
    return { reason: `The hand-offs form a circle: ${line}. Remove one from \`effects.handoff\`.` };
  if (agents.length >= MAX_RELAY)
    return {
      reason: `More than ${MAX_RELAY} agents would follow each other: ${line}. Start the last one by hand.`,
    };

  const minimum = minimumFor(role);
  // Our own bot acts for whoever started it, who is known only to have had what the first agent needs.
  if (origin.bot && minimum === 'write' && minimumFor(originRole) !== 'write') {
    const reason = `${origin.login} started an agent with the role ${originRole}, which cannot lead to ${agent}. Someone with write access can start it.`;
    return { reason, by: 'access' };
  }
  const denied =
    origin.bot && isTrusted(origin, facts) ? undefined : checkAccess({ who: origin, minimum }, facts);
  return denied ?? (agent === 'fix' ? ineligible(entity, facts) : undefined);
}
