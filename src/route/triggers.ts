import type { Trigger } from '../cel/trigger.js';
import type { Activity } from '../domain/event.js';
import { isControlLabel } from '../domain/labels.js';
import { includesName } from '../domain/names.js';
import { inlineCode, oneLine } from '../text/markdown.js';
import type { Obstacle } from './decision.js';
import { filteredOut, holds, otherKind } from './entity/predicate.js';
import { fits } from './entity/query.js';
import { isWatcher, sightOf } from './entity/sight.js';
import type { AgentFacts, Facts } from './facts.js';
import { normalizedEvent } from './normalized-event.js';
import { botRole, checkAccess, isListed, isTrusted } from './permission.js';
import { echoesAdvice } from './public.js';
import { isClosing, minimumFor } from './rules.js';

const MAX_ERROR = 200;

/** `code` is the configuration guide's wording, which people search their logs for. */
export type Miss = Obstacle & { code: string };

/** Why a trigger does not start its agent: the sender may not, or the expression does not hold. `open` waives the first. */
export function askTrigger(
  agent: AgentFacts & { trigger: Trigger; open?: boolean },
  event: Activity,
  facts: Facts,
): Miss | undefined {
  const result = evaluate(agent, event, facts);
  if (typeof result === 'object' && 'reason' in result) return { ...result, code: result.reason };
  const denied = agent.open ? undefined : gate(agent, event, facts);
  // A failed look-up is no error if the event was of no interest anyway.
  if (denied && (result === true || !denied.failed)) {
    return {
      ...denied,
      by: 'access',
      code: agent.role instanceof Error ? 'harness unavailable; actor below write' : 'actor not authorized',
    };
  }
  return missOf(agent.name, result, 'event');
}

function evaluate(
  agent: AgentFacts & { trigger: Trigger },
  event: Activity,
  facts: Facts,
): boolean | Error | Obstacle {
  const normalized = normalizedEvent(event, facts);
  if (!isWatcher(agent)) return agent.trigger(normalized, { now: facts.now });
  const sight = otherKind(agent, event.entity) ?? sightOf(agent, event.entity.number, facts);
  if ('reason' in sight) return sight;
  return fits(sight.history, agent.sources.terms)
    ? holds(agent, sight, normalized, facts)
    : filteredOut(agent);
}

export function missOf(agent: string, result: boolean | Error, on: 'event' | 'entity'): Miss | undefined {
  if (result === true) return undefined;
  if (result === false)
    return {
      by: 'trigger',
      code: 'trigger did not match',
      reason: `The trigger of ${agent} did not match.`,
    };
  const cause = oneLine(result.message, MAX_ERROR);
  return {
    by: 'trigger',
    code: `trigger evaluation failed: ${cause}`,
    reason: `The trigger of ${agent} failed on this ${on}: ${inlineCode(cause)}. Guard optional fields with \`has()\`.`,
  };
}

export function uncompiled(agent: string, error: Error): string {
  return `The trigger of ${agent} does not compile: ${inlineCode(oneLine(error.message, MAX_ERROR))}. Correct the expression.`;
}

function gate({ name, role }: AgentFacts, event: Activity, facts: Facts): Obstacle | undefined {
  const { actor, change } = event;
  const minimum = role instanceof Error ? 'write' : minimumFor(role);
  if (echoesAdvice(event, facts))
    return {
      reason: `With \`public\` on, what ${actor.login} does to an outsider's work reaches no trigger.`,
    };
  if (minimum === 'triage' && change.kind === 'label_changed' && change.action === 'added') return undefined;
  if (name === 'retro' && isClosing(event)) return undefined;
  if (minimum === 'write' && mayBeSuggested(event, facts))
    return {
      reason: `An agent that needs only triage access may have chosen this label, so it cannot start ${name}. Use \`effects.handoff\`, or add ${actor.login} to \`trusted_bots\`.`,
    };
  if (isTrusted(actor, facts)) return undefined;
  if (actor.bot)
    return {
      reason: `${actor.login} is a bot. Add it to \`trusted_bots\` to let its events reach triggers.`,
    };
  return checkAccess({ who: actor, minimum }, facts);
}

/** Models choose all labels but the control ones, and one App writes for every role. */
function mayBeSuggested({ actor, change }: Activity, facts: Facts): boolean {
  if (change.kind !== 'label_changed' || isControlLabel(change.label)) return false;
  if (!actor.bot || isListed(actor, facts)) return false;
  const role = botRole(actor, facts);
  return role ? minimumFor(role) !== 'write' : includesName(facts.self, actor.login);
}
