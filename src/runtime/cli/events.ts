import { asObject, asText } from '../../domain/json.js';
import { toolName } from '../tools.js';

export interface Ending {
  type: 'end';
  /** Why the turn failed. The exit code can say success when it did. */
  failure?: string;
  status?: number;
}

/** What the CLIs' streams have in common. Of several endings, the last counts. */
export type StreamEvent =
  | { type: 'session'; id: string }
  | { type: 'call'; tool: string; target: string; subagent?: string }
  | Ending;

const TARGET_FIELDS = 'command file_path filePath pattern path skill subagent_type description'.split(' ');
const MAX_NAME = 200;
const MAX_FAILURE = 500;

export function session(id: unknown): StreamEvent[] {
  return typeof id === 'string' && /^\w[\w-]{0,99}$/.test(id) ? [{ type: 'session', id }] : [];
}

export function call(name: unknown, input: unknown, subagent?: string): StreamEvent {
  const target = TARGET_FIELDS.map((field) => short(asObject(input)[field])).find(Boolean) ?? '';
  return { type: 'call', tool: toolName(short(name) ?? ''), target, ...(subagent && { subagent }) };
}

export function failed(reason: unknown, status?: unknown): Ending {
  const failure = (asText(reason) ?? 'no reason given').slice(0, MAX_FAILURE).replace(/\s+/g, ' ');
  return {
    type: 'end',
    failure,
    status: typeof status === 'number' && status > 0 ? status : statusIn(failure),
  };
}

/** The HTTP status in an error's text, or 0. */
function statusIn(text: unknown): number {
  return Number(/(?:^|\(|status:? |"code\\?": ?)([45]\d\d)\b/.exec(asText(text) ?? '')?.[1] ?? 0);
}

export function objectsIn(value: unknown): Record<string, unknown>[] {
  return Object.values(asObject(value)).map(asObject);
}

export function short(value: unknown): string | undefined {
  return asText(value)?.slice(0, MAX_NAME);
}
