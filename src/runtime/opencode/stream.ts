import { asObject, asText } from '../../domain/json.js';
import { amount, call, failed, session, short, sum, type StreamEvent } from '../cli/events.js';

/** Reads one record of `opencode run --format json`, which has no final one and leaves sub-agents' steps out. */
export function readOpenCode(record: Record<string, unknown>): StreamEvent[] {
  const part = asObject(record.part);
  if (record.type === 'step_start') return session(record.sessionID);
  if (record.type === 'tool_use') return [call(part.tool, asObject(part.state).input)];
  if (record.type === 'step_finish') return stepOf(part);
  if (record.type !== 'error') return [];
  const { name, data } = asObject(record.error);
  return [failed(asObject(data).message ?? name, asObject(data).statusCode)];
}

function stepOf({ id, reason, tokens, cost }: Record<string, unknown>): StreamEvent[] {
  return [
    {
      type: 'usage',
      id: short(id),
      inputTokens: sum([tokens], ['input']) + sum([asObject(tokens).cache], ['read', 'write']),
      outputTokens: sum([tokens], ['output', 'reasoning']),
      costUsd: amount(cost),
    },
    reason === 'stop' ? { type: 'end' } : failed(`its last reply ended in "${asText(reason) ?? ''}"`),
  ];
}
