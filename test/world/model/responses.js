import { chat } from './chat.js';
import { textOf } from './content.js';

const INCOMPLETE = { length: 'max_output_tokens', refusal: 'content_filter' };

export const responses = {
  path: /^\/v1\/responses$/,
  isAuthorised: chat.isAuthorised,
  error: chat.error,

  errorEvents({ error }) {
    const response = { id: 'resp_failed', object: 'response', created_at: 0, output: [], usage: null };
    const failed = { ...response, status: 'failed', error: { code: error.type, message: error.message } };
    return [
      { type: 'response.created', sequence_number: 0, response: { ...response, status: 'in_progress' } },
      { type: 'response.failed', sequence_number: 1, response: failed },
    ];
  },

  read(body) {
    const input = typeof body.input === 'string' ? [{ role: 'user', content: body.input }] : body.input;
    const history = input.map(({ type = 'message', role, content, output }) => ({
      role: role ?? (type.endsWith('_output') ? 'tool' : 'assistant'),
      text: textOf(content ?? output),
    }));
    const instructions = history.filter(({ role }) => role === 'system' || role === 'developer');
    return {
      model: body.model,
      stream: body.stream,
      system: textOf([{ text: body.instructions }, ...instructions]),
      tools: [body, ...input].flatMap(toolNames),
      effort: body.reasoning?.effort,
      history,
    };
  },

  reply: ({ id, model, blocks, stop, tokens }) => ({
    id: `resp_${id}`,
    object: 'response',
    created_at: 0,
    model,
    status: INCOMPLETE[stop] ? 'incomplete' : 'completed',
    incomplete_details: INCOMPLETE[stop] ? { reason: INCOMPLETE[stop] } : null,
    output: blocks.map((block, index) => ({ status: 'completed', ...itemOf(block, `${id}${index}`) })),
    usage: {
      input_tokens: tokens.input,
      input_tokens_details: { cached_tokens: tokens.cached },
      output_tokens: tokens.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: tokens.input + tokens.output,
    },
  }),

  *events(response) {
    yield {
      type: 'response.created',
      response: { ...response, status: 'in_progress', output: [], usage: null },
    };
    for (const [output_index, item] of response.output.entries()) {
      const place = { output_index, item_id: item.id, content_index: 0 };
      yield {
        type: 'response.output_item.added',
        output_index,
        item: { ...item, ...(item.content && { content: [] }) },
      };
      if (item.content) yield { type: 'response.output_text.delta', ...place, delta: textOf(item.content) };
      yield { type: 'response.output_item.done', output_index, item };
    }
    yield { type: `response.${response.status}`, response };
  },
};

function toolNames({ tools = [] }) {
  return tools.flatMap((tool) => (tool.tools ? toolNames(tool) : (tool.name ?? tool.type)));
}

function itemOf({ id: call_id, text, name, input }, id) {
  if (text !== undefined) {
    const content = [{ type: 'output_text', text, annotations: [] }];
    return { type: 'message', id: `msg_${id}`, role: 'assistant', content };
  }
  if (typeof input === 'string') return { type: 'custom_tool_call', id: `ctc_${id}`, call_id, name, input };
  return { type: 'function_call', id: `fc_${id}`, call_id, name, arguments: JSON.stringify(input) };
}
