import { asObject, asText } from '../../domain/json.js';
import { call, failed, objectsIn, type StreamEvent } from '../cli/events.js';

/** Reads one record of pi's JSON mode, in which it exits 0 however the model's last reply ended. */
export function readPi({ type, message }: Record<string, unknown>): StreamEvent[] {
  const { role, content, stopReason, errorMessage } = asObject(message);
  if (type !== 'message_end' || role !== 'assistant') return [];
  return [
    ...objectsIn(content)
      .filter((block) => block.type === 'toolCall')
      .map((block) => call(block.name, block.arguments)),
    stopReason === 'stop'
      ? { type: 'end' }
      : failed(errorMessage ?? `its last reply ended in "${asText(stopReason) ?? ''}"`),
  ];
}
