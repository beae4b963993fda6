import { textOf } from './content.js';

const STOPS = { end: 'stop', tools: 'tool_calls', length: 'length', refusal: 'content_filter' };

export const chat = {
  path: /^\/v1\/chat\/completions$/,

  isAuthorised: ({ authorization }, { key }) => authorization === `Bearer ${key}`,

  error: ({ error }) => ({ error: { param: null, code: null, ...error } }),

  read(body) {
    const history = body.messages.map(({ role, content }) => ({ role, text: textOf(content) }));
    return {
      model: body.model,
      stream: body.stream,
      system: textOf(history.filter(({ role }) => role === 'system' || role === 'developer')),
      tools: (body.tools ?? []).map((tool) => tool.function.name),
      effort: body.reasoning_effort ?? body.reasoning?.effort,
      history,
    };
  },

  reply({ id, model, blocks, calls, stop, tokens, usage }) {
    const tool_calls = calls.map(({ id, name, input }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
    const message = { role: 'assistant', content: textOf(blocks) || null, ...(calls[0] && { tool_calls }) };
    return {
      id: `chatcmpl-${id}`,
      object: 'chat.completion',
      created: 0,
      model,
      choices: [{ index: 0, message, finish_reason: STOPS[stop] }],
      usage: {
        prompt_tokens: tokens.input,
        prompt_tokens_details: { cached_tokens: tokens.cached },
        completion_tokens: tokens.output,
        total_tokens: tokens.input + tokens.output,
        // OpenRouter's own.
        ...{ cost: usage.cost, is_byok: usage.is_byok, cost_details: usage.cost_details },
      },
    };
  },

  *events({ choices: [{ message, finish_reason }], usage, ...completion }, body) {
    const chunk = { ...completion, object: 'chat.completion.chunk' };
    yield { ...chunk, choices: [{ index: 0, delta: message, finish_reason: null }] };
    yield { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }] };
    // A stream reports its usage only when asked to.
    if (body.stream_options?.include_usage) yield { ...chunk, choices: [], usage };
    yield '[DONE]';
  },
};
