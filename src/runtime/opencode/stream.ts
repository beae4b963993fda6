import { asObject, asText } from '../../domain/json.js';
import { call, failed, session, type Ending, type StreamEvent } from '../cli/events.js';

/** Reads one record of `opencode run --format json`, which has no final one and leaves sub-agents' steps out. */
export function readOpenCode(record: Record<string, unknown>): StreamEvent[] {
  const part = asObject(record.part);
  if (record.type === 'step_start') return session(record.sessionID);
  if (record.type === 'tool_use') return [call(part.tool, asObject(part.state).input)];
  if (record.type === 'step_finish') return [endingOf(part)];
  if (record.type !== 'error') return [];
  const { name, data } = asObject(record.error);
  return [failed(asObject(data).message ?? name, asObject(data).statusCode)];
}

function endingOf({ reason }: Record<string, unknown>): Ending {
  return reason === 'stop' ? { type: 'end' } : failed(`its last reply ended in "${asText(reason) ?? ''}"`);
}
