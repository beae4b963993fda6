import type { ForgeEvent, Poll } from '../domain/event.js';
import { decideActivity } from './activity.js';
import { decideCiFailure } from './automatic-fix.js';
import { noRuns, type Decision } from './decision.js';
import { decideDispatch, decideRepublish, decideSweep, handedOff, polled } from './dispatch.js';
import { withReceipts } from './entity/answering.js';
import { decidePoll } from './entity/scheduled.js';
import type { Facts } from './facts.js';
import { unreadable } from './gates.js';
import { screen } from './screen.js';

/** What an event starts, and why not the rest. It reads and writes nothing. */
export function decide(event: ForgeEvent, facts: Facts): Decision {
  const effective = event.kind === 'dispatch' ? (polled(event, facts) ?? event) : event;
  return effective.kind === 'poll'
    ? decidePoll(effective, facts)
    : withReceipts(decideEvent(effective, facts), facts);
}

function decideEvent(event: Exclude<ForgeEvent, Poll>, facts: Facts): Decision {
  if (event.kind === 'ignored') return noRuns(event);
  if (event.kind === 'sweep') return decideSweep(event, facts);
  if (event.kind === 'republish') return decideRepublish(event, facts);

  const { entity } = facts;
  if (event.kind === 'activity') {
    const reason = screen(event);
    if (reason) return noRuns({ reason });
    return decideActivity(!entity || entity instanceof Error ? event : { ...event, entity }, facts);
  }
  if (!entity || entity instanceof Error) return noRuns(unreadable(event.number, entity));
  if (event.kind === 'ci-failed') return decideCiFailure(event, entity, facts);
  const suppressed = handedOff(event, entity, facts);
  return suppressed ? decideEvent(suppressed, facts) : decideDispatch(event, entity, facts);
}
