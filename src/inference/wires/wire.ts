import { asList, asObject } from '../../domain/json.js';

export type WireName = 'messages' | 'responses' | 'chat' | 'gemini' | 'vertex' | 'bedrock';
export type Json = Record<string, unknown>;

/** One request from the sandbox, with its query in the path. */
export interface Call {
  path: string;
  body: Json;
  model: string;
  /** It only counts tokens. */
  free: boolean;
}

/** In tokens. The first four do not overlap. */
export interface Usage {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
  /** The part of `cacheWrite` that is kept for an hour, at twice the price of input. */
  longCacheWrite?: number;
  /** What is added to the list price, as a share of it. */
  surcharge?: number;
  /** What the provider says that it charged, where it does. */
  usd?: number;
}

/** What an agent may ask of one model API, and how to read the bill from its answers. */
export interface Wire {
  /** The open endpoints. The group `model` finds the model where the body does not name it, and `free` a count. */
  path: RegExp;
  /** What to answer, without asking the provider, when a client reads these paths at its start. */
  lookUps?: Map<string, Json>;
  /** The sandbox's headers that go on to the provider. */
  headers: RegExp;
  /** The feature, if any, that would have the provider reach the network or work on where nothing meters it. */
  forbidden(body: Json): string | undefined;
  /** The body as it goes out: at the standard price, not stored, and with its usage reported. */
  metered(body: Json): Json;
  /** The most tokens that the request lets the answer have, or 0 if it does not say. */
  outputLimit(body: Json): number;
  /** The key of the conversation, and how the user says something in it. */
  history: string;
  userTurn(text: string): Json;
  /** What one event, or a whole answer, says about usage so far. `final` means that no more will be generated. */
  usageIn(event: Json): { usage: Usage; final: boolean } | undefined;
}

export function count(value: unknown): number {
  return typeof value === 'number' && value > 0 ? Math.ceil(value) : 0;
}

function amountOf(value: unknown): number {
  return typeof value === 'number' && value > 0 ? value : 0;
}

export function listOf(value: unknown): Json[] {
  return asList(value).map(asObject);
}

/** Asks `test` about every entry at any depth, except below the `opaque` keys, which hold the agent's own data. */
export function findEntry(
  root: Json,
  opaque: RegExp,
  test: (key: string, value: unknown) => string | false | undefined,
): string | undefined {
  const pending: object[] = [root];
  for (let next = pending.pop(); next; next = pending.pop()) {
    for (const [key, value] of Object.entries(next) as [string, unknown][]) {
      if (opaque.test(key) || value === null) continue;
      const found = test(key, value);
      if (found) return found;
      if (typeof value === 'object') pending.push(value);
    }
  }
  return undefined;
}

/** Only the tools that the agent runs itself pass, so that one which a provider adds later is closed too. */
export function hostedTool(tools: unknown, isOwn: (tool: Json) => boolean): string | undefined {
  const tool = listOf(tools).find((each) => !isOwn(each));
  return tool && (typeof tool.type === 'string' ? tool.type : Object.keys(tool).join() || 'tools');
}

/** Each choice is billed, so asking for several would multiply what one request can cost. */
export function isSeveral(choices: unknown): boolean {
  return (choices ?? 1) !== 1;
}

/** With these, OpenRouter and its like search the web or choose another model, on any of their APIs. */
export function routerFeature(body: Json): string | undefined {
  return ['plugins', 'models', 'preset', 'web_search_options'].find((key) => body[key]);
}

/** With the user's own key behind OpenRouter, `cost` is only its fee. Otherwise the upstream's cost is part of it. */
export function routerCost({ cost, is_byok, cost_details }: Json): number {
  const upstream = is_byok === true ? asObject(cost_details).upstream_inference_cost : 0;
  return amountOf(cost) + amountOf(upstream);
}
