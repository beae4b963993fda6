import { asObject, asText } from '../../domain/json.js';
import { call, failed, objectsIn, short, type Ending, type StreamEvent } from '../cli/events.js';

/** Reads one record of Claude Code's `stream-json` output. */
export function readClaude(record: Record<string, unknown>): StreamEvent[] {
  if (record.type === 'assistant') return callsOf(record);
  return record.type === 'result' ? [endingOf(record)] : [];
}

function callsOf({ message, subagent_type }: Record<string, unknown>): StreamEvent[] {
  return objectsIn(asObject(message).content)
    .filter((block) => block.type === 'tool_use')
    .map(({ name, input }) => call(name, input, short(subagent_type)));
}

/** `subtype` can say success when the turn failed, and `is_error` too when it was only cut short. */
function endingOf(record: Record<string, unknown>): Ending {
  const { is_error, subtype, terminal_reason = 'completed' } = record;
  if (is_error !== false || subtype !== 'success')
    return failed(
      asText(record.result) ?? asText(asObject(record.errors)[0]) ?? subtype,
      record.api_error_status,
    );
  return terminal_reason === 'completed'
    ? { type: 'end' }
    : failed(`its turn ended in "${asText(terminal_reason) ?? ''}"`);
}
