import { asObject } from '../../domain/json.js';
import { count, findEntry, hostedTool, isSeveral, listOf, type Wire } from './wire.js';

// Google reads every key in snake case as well.
const OPAQUE = /^(args|response|(parameters|response)(_?json)?(_?schema)?)$/i;
const REFERENCES = /^(file_?(data|uri)|cached_?content)$/i;
const FUNCTIONS = /^function_?declarations$/i;

export const gemini: Wire = {
  path: /^\/v1beta\/models\/(?<model>[\w.-]+):(generateContent|streamGenerateContent\?alt=sse|(?<free>countTokens))$/,
  headers: /^(accept|user-agent|x-goog-api-client)$/,
  forbidden: (body) =>
    findEntry(body, OPAQUE, (key, value) => {
      if (key === 'tools')
        return hostedTool(value, (tool) => Object.keys(tool).every((kind) => FUNCTIONS.test(kind)));
      return (REFERENCES.test(key) || (/^candidate_?count$/i.test(key) && isSeveral(value))) && key;
    }),
  metered: (body) => ({ ...body, store: undefined, serviceTier: undefined, service_tier: undefined }),
  outputLimit: (body) => count(asObject(body.generationConfig).maxOutputTokens),
  history: 'contents',
  userTurn: (text) => ({ role: 'user', parts: [{ text }] }),
  usageIn({ usageMetadata, candidates, promptFeedback }) {
    if (!usageMetadata) return undefined;
    const tokens = (kind: string) => count(asObject(usageMetadata)[`${kind}TokenCount`]);
    const cacheRead = tokens('cachedContent');
    return {
      usage: {
        input: count(tokens('prompt') + tokens('toolUsePrompt') - cacheRead),
        output: tokens('candidates') + tokens('thoughts'),
        cacheRead,
        cacheWrite: 0,
      },
      // Every chunk has the figures so far. A prompt that is blocked has no candidate.
      final:
        listOf(candidates).some(({ finishReason }) => finishReason) ||
        Boolean(asObject(promptFeedback).blockReason),
    };
  },
};
