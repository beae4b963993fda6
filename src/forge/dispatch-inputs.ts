import type { Actor } from '../domain/access.js';
import { FullsendError } from '../domain/errors.js';
import type { EventSource, ForgeEvent } from '../domain/event.js';
import { sameName } from '../domain/names.js';
import type { Handoff } from '../domain/request.js';
import { Fields } from '../domain/fields.js';

/** As typed into the "Run workflow" form. Empty means absent. */
export type DispatchInputs = Partial<
  Record<'agent' | 'number' | 'instruction' | 'handoff', string | undefined>
>;

const HANDOFF = {
  name: 'The `handoff` input',
  remedy: 'Leave it empty, or give `publish:` and the id of an artifact.',
};

export function parseDispatch(inputs: DispatchInputs, actor: Actor, source: EventSource): ForgeEvent {
  const [agent = '', typedNumber = '', handoff = ''] = [inputs.agent, inputs.number, inputs.handoff].map(
    (input) => input?.trim(),
  );
  if (!/^[a-z0-9][\w-]*$/i.test(agent)) {
    throw new FullsendError('The `agent` input names no agent.', 'Give a name such as review.');
  }
  if (sameName(agent, 'prioritize') && !typedNumber && !handoff) return { kind: 'sweep', actor };

  const number = Number(/^#?([1-9]\d{0,9})$/.exec(typedNumber)?.[1]);
  if (!number)
    throw new FullsendError(
      'The `number` input is not the number of an issue or pull request.',
      'Give one such as 42.',
    );
  const artifactId = Number(/^publish:\s*(\d{1,15})$/i.exec(handoff)?.[1]);
  if (artifactId) return { kind: 'republish', actor, agent, number, artifactId };
  const instruction = inputs.instruction ?? '';
  return {
    kind: 'dispatch',
    source,
    actor,
    agent,
    number,
    instruction,
    handoff: handoff ? parseHandoff(handoff) : undefined,
  };
}

function parseHandoff(json: string): Handoff {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    throw new FullsendError(`${HANDOFF.name} is not a hand-off.`, HANDOFF.remedy, { cause });
  }
  const handoff = new Fields(value, HANDOFF);
  return {
    event: parseHandoffEvent(handoff.at('event')),
    head: handoff.optional('head')?.text(),
    key: handoff.at('key').text(),
  };
}

function parseHandoffEvent(event: Fields): Handoff['event'] {
  const kind = event.at('kind').oneOf('labeled', 'pushed', 'changes-requested', 'closed', 'poll', 'relay');
  if (kind === 'labeled') return { kind, label: event.at('label').text() };
  if (kind !== 'relay') return { kind };
  return {
    kind,
    agents: event
      .at('agents')
      .items()
      .map((agent) => agent.text()),
    origin: { login: event.at('origin', 'login').text(), bot: event.at('origin', 'bot').flag() },
    originRole: event.at('originRole').text(),
    outcome: event.at('outcome').text(),
  };
}
