import { asObject, asText } from '../../domain/json.js';
import { call, failed, objectsIn, session, type StreamEvent } from '../cli/events.js';

/** Reads one record of `codex exec --json`. */
export function readCodex(record: Record<string, unknown>): StreamEvent[] {
  switch (record.type) {
    case 'thread.started':
      return session(record.thread_id);
    case 'item.started':
      return callsOf(asObject(record.item));
    case 'turn.failed':
      return [failed(asObject(record.error).message)];
    case 'turn.completed':
      return [{ type: 'end' }];
    default:
      return [];
  }
}

function callsOf({ type, command, changes }: Record<string, unknown>): StreamEvent[] {
  if (type === 'file_change') return objectsIn(changes).map((change) => call('Edit', change));
  if (type !== 'command_execution') return [];
  return [call('Bash', { command: asText(command)?.replace(/^\S+ -c (['"]?)(.*)\1$/s, '$2') })];
}
