import type { Clause } from '../cel/clauses.js';
import { variablesOf } from '../cel/variables.js';
import { agentNames } from '../config/agent-names.js';
import type { ForgeEvent } from '../domain/event.js';
import { isBuiltinAgent } from '../domain/names.js';
import { decide } from './decide.js';
import type { Decision, Obstacle, Verdict } from './decision.js';
import { normalizedEntity } from './entity/normalized.js';
import { unlisted } from './entity/scheduled.js';
import { isWatcher, sightOf } from './entity/sight.js';
import type { Facts } from './facts.js';
import { configGate } from './gates.js';
import { normalizedEvent } from './normalized-event.js';
import { USUAL_STARTS } from './rules.js';

export interface AgentExplanation {
  agent: string;
  starts: boolean;
  decidedBy: NonNullable<Obstacle['by']> | 'rule';
  reason: string;
  /** The parts of its trigger that decided. */
  clauses?: Clause[];
  /** As its trigger sees it, if it has entity sources. */
  entity?: object;
}

export interface Explanation {
  reason: string;
  failed: boolean;
  agents: AgentExplanation[];
  /** As triggers see it. */
  event?: object;
}

/** What `decide` makes of an event, told for every agent. */
export async function explain(event: ForgeEvent, facts: Facts): Promise<Explanation> {
  const decision = decide(event, facts);
  const seen =
    event.kind === 'activity'
      ? normalizedEvent({ ...event, entity: decision.entity ?? event.entity }, facts)
      : undefined;
  const agents = agentNames(facts.config).map(async (agent): Promise<AgentExplanation> => {
    const verdict: Verdict =
      decision.verdicts.find((each) => each.agent === agent) ??
      (event.kind === 'poll' && decision.entity
        ? { agent, ...unlisted(agent) }
        : unasked(agent, decision, facts));
    const { run, reason, by: decidedBy = 'rule' } = verdict;
    const known = facts.agents.find(({ name }) => name === agent);
    const source = decidedBy === 'trigger' && (known?.sources?.predicate ?? known)?.source;
    const sight = facts.history && isWatcher(known) ? sightOf(known, 0, facts) : undefined;
    const entity = sight && !('reason' in sight) ? normalizedEntity(sight, facts) : undefined;
    const variables = variablesOf(seen ?? null, { entity, now: facts.now });
    const clauses =
      source && (seen ?? entity) && (await import('../cel/clauses.js')).decidingClauses(source, variables);
    return {
      agent,
      starts: run !== undefined || decision.sweep === agent,
      decidedBy,
      reason,
      ...(clauses && { clauses }),
      ...(entity && { entity }),
    };
  });
  return { reason: decision.reason, failed: decision.failed, agents: await Promise.all(agents), event: seen };
}

function unasked(agent: string, { verdicts, entity, reason }: Decision, { config }: Facts): Verdict {
  const gated = configGate(agent, config);
  if (gated) return { agent, ...gated };
  if (!entity && verdicts.length === 0) return { agent, reason };
  if (!isBuiltinAgent(agent)) return { agent, reason: 'This event asks no trigger.' };
  return config.agents.some(({ name, trigger }) => name === agent && trigger)
    ? { agent, reason: 'This event does not ask its trigger.' }
    : { agent, reason: `It starts on ${USUAL_STARTS[agent]}.` };
}
