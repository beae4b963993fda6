import { asText } from '../../domain/json.js';
import { bedrock, messages, vertex } from './anthropic.js';
import { gemini } from './gemini.js';
import { chat, responses } from './openai.js';
import type { Call, Json, Wire, WireName } from './wire.js';

export const WIRES: Record<WireName, Wire> = { messages, responses, chat, gemini, vertex, bedrock };

export function callOf(wire: Wire, path: string, body: Json): Call {
  const { model, free } = wire.path.exec(path)?.groups ?? {};
  return {
    path,
    body,
    model: model ? decodeURIComponent(model) : (asText(body.model) ?? ''),
    free: Boolean(free),
  };
}
