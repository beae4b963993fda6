import { asObject, asText, parseObject } from '../../domain/json.js';

export interface Tokens {
  /** Cached ones included. */
  inputTokens: number;
  outputTokens: number;
}

export interface ToolCall {
  tool: string;
  target: string;
  subagent?: string;
}

export interface Result extends Tokens {
  type: 'result';
  /** Why the turn failed. The exit code and `subtype` can both say success when it did. */
  failure: string | undefined;
  status: number;
  costUsd: number;
}

export type StreamEvent =
  | { type: 'init'; model: string | undefined }
  | { type: 'retry'; status: number }
  | ({ type: 'reply'; id: string; calls: ToolCall[] } & Tokens)
  | Result;

const TARGET_FIELDS = ['command', 'file_path', 'pattern', 'skill', 'subagent_type', 'description'];
const MAX_NAME = 200;
const MAX_FAILURE = 500;

/** Reads one line of Claude Code's `stream-json` output. Anything in the sandbox could have written it. */
export function parseStreamLine(line: string): StreamEvent | undefined {
  const event = parseObject(line);
  if (event.type === 'assistant') return replyOf(event);
  if (event.type === 'result') return resultOf(event);
  if (event.type !== 'system') return undefined;
  if (event.subtype === 'init') return { type: 'init', model: short(event.model) };
  return event.subtype === 'api_retry' ? { type: 'retry', status: amount(event.error_status) } : undefined;
}

function replyOf(event: Record<string, unknown>): StreamEvent {
  const { id, content, usage } = asObject(event.message);
  const used = asObject(usage);
  const subagent = short(event.subagent_type);
  const calls = Object.values(asObject(content))
    .map(asObject)
    .filter((block) => block.type === 'tool_use')
    .map(({ name, input }) => ({
      tool: short(name) ?? '',
      target: TARGET_FIELDS.map((field) => short(asObject(input)[field])).find(Boolean) ?? '',
      ...(subagent && { subagent }),
    }));
  return {
    type: 'reply',
    id: short(id) ?? '',
    calls,
    inputTokens: total([used], ['input_tokens', 'cache_read_input_tokens', 'cache_creation_input_tokens']),
    outputTokens: total([used], ['output_tokens']),
  };
}

function resultOf(event: Record<string, unknown>): Result {
  // Unlike `usage`, these count sub-agents and the conversation's earlier messages.
  const models = Object.values(asObject(event.modelUsage)).map(asObject);
  const failed = event.is_error !== false || event.subtype !== 'success';
  const reason = asText(event.result) ?? asText(asObject(event.errors)[0]) ?? asText(event.subtype);
  return {
    type: 'result',
    failure: failed ? (reason ?? 'no reason given').slice(0, MAX_FAILURE).replace(/\s+/g, ' ') : undefined,
    status: amount(event.api_error_status),
    costUsd: amount(event.total_cost_usd),
    inputTokens: total(models, ['inputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens']),
    outputTokens: total(models, ['outputTokens']),
  };
}

function total(records: Record<string, unknown>[], fields: string[]): number {
  const counts = records.flatMap((record) => fields.map((field) => Math.round(amount(record[field]))));
  return counts.reduce((sum, count) => sum + count, 0);
}

function amount(value: unknown): number {
  return typeof value === 'number' && value > 0 && value <= Number.MAX_SAFE_INTEGER ? value : 0;
}

function short(value: unknown): string | undefined {
  return asText(value)?.slice(0, MAX_NAME);
}
