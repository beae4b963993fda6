// The Messages API, and the forms in which Vertex and Bedrock serve it.
import { asObject } from '../../domain/json.js';
import {
  count,
  findEntry,
  hostedTool,
  listOf,
  routerCost,
  routerFeature,
  type Json,
  type Usage,
  type Wire,
} from './wire.js';

/** For work that is kept within one region. */
export const REGIONAL_SURCHARGE = 0.1;

const PROVIDER_SIDE_SETTINGS = ['mcp_servers', 'container', 'thread'];
/** Sources that the provider would fetch, and what refers to its own tools. */
const PROVIDER_SIDE_TYPES = /^(url$|file$|container_|mcp_|web_(search|fetch)|code_execution)/;
const OPAQUE = /^(input|input_schema|input_examples|schema)$/;

export const messages: Wire = {
  path: /^\/v1\/messages(?<free>\/count_tokens)?(\?beta=true)?$/,
  headers: /^(accept|user-agent|anthropic-(version|beta)|x-app|x-claude-code-.*|x-stainless-.*)$/,
  forbidden: (body) =>
    PROVIDER_SIDE_SETTINGS.find((key) => key in body) ??
    routerFeature(body) ??
    findEntry(body, OPAQUE, (key, value) => {
      // A turn of the conversation can add a tool by its definition.
      if (key === 'tools' || key === 'definition') return hostedTool(value, isOwnTool);
      return key === 'type' && typeof value === 'string' && PROVIDER_SIDE_TYPES.test(value) && value;
    }),
  // A fallback would be the answer of another model, at another price.
  metered: (body) => ({ ...body, speed: undefined, fallbacks: undefined }),
  outputLimit: (body) => count(body.max_tokens),
  history: 'messages',
  userTurn: (text) => ({ role: 'user', content: [{ type: 'text', text }] }),
  usageIn(event) {
    const opening = event.type === 'message_start';
    const { usage } = opening ? asObject(event.message) : event;
    return usage ? { usage: usageOf(asObject(usage)), final: !opening } : undefined;
  },
};

export const vertex: Wire = {
  ...messages,
  path: /^\/v1\/projects\/[^/]+\/locations\/[^/]+\/publishers\/anthropic\/models\/((?<free>count-tokens)|(?<model>[\w.@%-]+)):(rawPredict|streamRawPredict)(\?beta=true)?$/,
};

export const bedrock: Wire = {
  ...messages,
  path: /^\/model\/(?<model>[\w.:%-]+)\/(invoke|invoke-with-response-stream|(?<free>count-tokens))$/,
  lookUps: new Map([['/inference-profiles', { inferenceProfileSummaries: [] }]]),
};

function isOwnTool({ type }: Json): boolean {
  return (type ?? 'custom') === 'custom';
}

function usageOf(usage: Json): Usage {
  // Compactions show only in the list of iterations.
  const total = (read: (part: Json) => unknown) =>
    Math.max(
      count(read(usage)),
      listOf(usage.iterations).reduce((sum, part) => sum + count(read(part)), 0),
    );
  return {
    input: total((part) => part.input_tokens),
    output: total((part) => part.output_tokens),
    cacheRead: total((part) => part.cache_read_input_tokens),
    cacheWrite: total((part) => part.cache_creation_input_tokens),
    longCacheWrite: total((part) => asObject(part.cache_creation).ephemeral_1h_input_tokens),
    surcharge: usage.inference_geo === 'us' ? REGIONAL_SURCHARGE : 0,
    usd: routerCost(usage),
  };
}
