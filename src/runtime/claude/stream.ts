import { asObject, asText } from '../../domain/json.js';
import { amount, call, failed, objectsIn, short, sum, type Ending, type StreamEvent } from '../cli/events.js';

/** Reads one record of Claude Code's `stream-json` output. */
export function readClaude(record: Record<string, unknown>): StreamEvent[] {
  if (record.type === 'assistant') return replyOf(record);
  return record.type === 'result' ? resultOf(record) : [];
}

/** A reply is reported once for each of its blocks. */
function replyOf({ message, subagent_type }: Record<string, unknown>): StreamEvent[] {
  const { id, content, usage } = asObject(message);
  const inputTokens = sum(
    [usage],
    ['input_tokens', 'cache_read_input_tokens', 'cache_creation_input_tokens'],
  );
  return [
    { type: 'usage', id: short(id), inputTokens, outputTokens: sum([usage], ['output_tokens']) },
    ...objectsIn(content)
      .filter((block) => block.type === 'tool_use')
      .map(({ name, input }) => call(name, input, short(subagent_type))),
  ];
}

function resultOf(record: Record<string, unknown>): StreamEvent[] {
  // Unlike `usage`, these count sub-agents and the conversation's earlier messages.
  const models = objectsIn(record.modelUsage);
  return [
    {
      type: 'total',
      inputTokens: sum(models, ['inputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens']),
      outputTokens: sum(models, ['outputTokens']),
      costUsd: amount(record.total_cost_usd),
    },
    endingOf(record),
  ];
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
