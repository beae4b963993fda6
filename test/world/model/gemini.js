import { textOf } from './content.js';

const PATH = /^\/v1beta\/models\/([^/:]+):(generateContent|streamGenerateContent)$/;
const STOPS = { end: 'STOP', tools: 'STOP', length: 'MAX_TOKENS', refusal: 'SAFETY' };

export const gemini = {
  path: PATH,

  isAuthorised: (headers, { key }) => headers['x-goog-api-key'] === key,

  error: ({ status, error }) => ({ error: { code: status, message: error.message, status: error.type } }),

  read(body, path) {
    const [, model, method] = PATH.exec(path);
    return {
      model,
      stream: method.startsWith('stream'),
      system: textOf(body.systemInstruction?.parts),
      tools: (body.tools ?? []).flatMap((tool) => tool.functionDeclarations).map(({ name }) => name),
      effort: body.generationConfig?.thinkingConfig?.thinkingLevel?.toLowerCase(),
      history: body.contents.flatMap(({ role, parts }) => {
        const results = parts.flatMap(({ functionResponse }) => functionResponse ?? []);
        if (results.length === 0)
          return { role: role === 'model' ? 'assistant' : 'user', text: textOf(parts) };
        return results.map(({ response }) => ({ role: 'tool', text: Object.values(response).join('\n') }));
      }),
    };
  },

  reply({ id, model, blocks, stop, tokens }) {
    const parts = blocks.map(({ text, name, input }) =>
      name ? { functionCall: { name, args: input } } : { text },
    );
    return {
      responseId: id,
      modelVersion: model,
      candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: STOPS[stop] }],
      usageMetadata: {
        promptTokenCount: tokens.input,
        cachedContentTokenCount: tokens.cached,
        candidatesTokenCount: tokens.output,
        totalTokenCount: tokens.input + tokens.output,
      },
    };
  },

  events: (reply) => [reply],
};
