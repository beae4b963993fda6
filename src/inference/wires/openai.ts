// The Responses and Chat Completions APIs.
import { asObject } from '../../domain/json.js';
import {
  count,
  findEntry,
  hostedTool,
  isSeveral,
  listOf,
  routerCost,
  routerFeature,
  type Json,
  type Usage,
  type Wire,
} from './wire.js';

/** Codex is sent this for `$`, lest it take `$name` for a skill of the checkout. The proxy puts the `$` back. */
export const PLAIN_DOLLAR = '$\u2060';

const HEADERS =
  /^(accept|user-agent|originator|session[-_]id|x-codex-.*|x-openai-internal-codex-.*|x-stainless-.*)$/;
const OPAQUE = /^(parameters|output_schema|schema|arguments|metadata|client_metadata)$/;
const STORED_STATE = ['background', 'previous_response_id', 'conversation', 'prompt'];
const OWN_TOOLS = new Set<unknown>(['function', 'custom', 'namespace', 'local_shell', 'apply_patch']);

export const responses: Wire = {
  path: /^\/v1\/responses$/,
  headers: HEADERS,
  forbidden: (body) =>
    STORED_STATE.find((key) => body[key]) ??
    (listOf(body.input).some(isReference) ? 'item_reference' : outsideFeature(body)),
  metered: (body) => ({ ...body, store: false, service_tier: undefined }),
  outputLimit: (body) => count(body.max_output_tokens),
  history: 'input',
  userTurn: (text) => ({ type: 'message', role: 'user', content: [{ type: 'input_text', text }] }),
  usageIn(event) {
    const { usage, status } = asObject(event.response ?? event);
    if (!usage) return undefined;
    return { usage: usageOf(asObject(usage), 'input', 'output'), final: status !== 'in_progress' };
  },
};

export const chat: Wire = {
  path: /^\/v1\/chat\/completions$/,
  headers: HEADERS,
  forbidden: (body) => (isSeveral(body.n) ? 'n' : outsideFeature(body)),
  metered: (body) => ({
    ...body,
    store: undefined,
    service_tier: undefined,
    stream_options: body.stream ? { include_usage: true } : undefined,
  }),
  outputLimit: (body) => Math.max(count(body.max_tokens), count(body.max_completion_tokens)),
  history: 'messages',
  userTurn: (content) => ({ role: 'user', content }),
  usageIn({ usage, choices }) {
    if (!usage) return undefined;
    // Some servers report usage with every chunk.
    const final = listOf(choices).every(
      ({ finish_reason, delta }) => Boolean(finish_reason) || isSilent(asObject(delta)),
    );
    return { usage: usageOf(asObject(usage), 'prompt', 'completion'), final };
  },
};

/** A reference to a stored item need not say its type. */
function isReference({ type, role, id }: Json): boolean {
  return type ? type === 'item_reference' : Boolean(id) && !role;
}

function isSilent(delta: Json): boolean {
  return Object.entries(delta).every(([key, value]) => key === 'role' || !value);
}

function outsideFeature(body: Json): string | undefined {
  return (
    routerFeature(body) ??
    findEntry(body, OPAQUE, (key, value) => {
      // Items of the conversation can declare tools too.
      if (key === 'tools') return hostedTool(value, isOwnTool);
      if (key === 'file_id') return key;
      const source = /(^|_)url$|^file_data$/.test(key) && typeof value === 'string';
      return source && !/^data:|^[\w+/=]*$/.test(value) && key;
    })
  );
}

function isOwnTool({ type, execution }: Json): boolean {
  return OWN_TOOLS.has(type) || (type === 'tool_search' && execution === 'client');
}

/** The two APIs differ only in what they call the two directions. What was cached is part of the input. */
function usageOf(usage: Json, input: string, output: string): Usage {
  const details = asObject(usage[`${input}_tokens_details`]);
  const cacheRead = count(details.cached_tokens);
  const cacheWrite = count(details.cache_write_tokens);
  return {
    input: count(count(usage[`${input}_tokens`]) - cacheRead - cacheWrite),
    output: count(usage[`${output}_tokens`]),
    cacheRead,
    cacheWrite,
    usd: routerCost(usage),
  };
}
