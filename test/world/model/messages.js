import { textOf } from './content.js';

const STOPS = { end: 'end_turn', tools: 'tool_use', length: 'max_tokens', refusal: 'refusal' };

export const messages = {
  path: /^\/v1\/messages(\/count_tokens)?$/,

  isAuthorised(headers, { key, token }) {
    const { 'x-api-key': sent, authorization, 'anthropic-beta': betas = '' } = headers;
    if (!headers['anthropic-version']) throw new Error('anthropic-version is required.');
    if (!authorization) return sent === key;
    // Gateways take their key as a bearer token.
    if (authorization === `Bearer ${key}`) return !sent;
    return !sent && authorization === `Bearer ${token}` && betas.includes('oauth-');
  },

  error: ({ error }) => ({ type: 'error', error }),

  read: (body) => ({
    model: body.model,
    stream: body.stream,
    system: textOf(body.system),
    tools: (body.tools ?? []).map(({ name }) => name),
    effort: body.output_config?.effort,
    history: body.messages.flatMap(({ role, content }) => {
      const results = [content].flat().filter(({ type }) => type === 'tool_result');
      if (results.length === 0) return { role, text: textOf(content) };
      return results.map((result) => ({ role: 'tool', text: textOf(result.content) }));
    }),
  }),

  reply: ({ id, model, blocks, stop, usage }) => ({
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model,
    content: blocks,
    stop_reason: STOPS[stop],
    stop_sequence: null,
    usage,
  }),

  *events({ content, stop_reason, usage, ...message }) {
    const opening = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
    yield { type: 'message_start', message: opening };
    for (const [index, block] of content.entries()) {
      const [empty, delta] =
        block.type === 'text'
          ? [{ text: '' }, { type: 'text_delta', text: block.text }]
          : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
      yield { type: 'content_block_start', index, content_block: { ...block, ...empty } };
      yield { type: 'content_block_delta', index, delta };
      yield { type: 'content_block_stop', index };
    }
    // Only the opening says where the work was done, and how long the cache is kept.
    const totals = { ...usage, inference_geo: undefined, cache_creation: undefined };
    yield { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage: totals };
    yield { type: 'message_stop' };
  },
};
