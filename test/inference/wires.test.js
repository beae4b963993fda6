import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readAnswer } from '../../src/inference/answer-events.js';
import { WIRES } from '../../src/inference/wires/wires.js';
import { bedrock } from '../world/model/clouds.js';
import { accessTo, providerIn } from './access.js';

const url = 'https://example.test';
const saying = (...content) => ({ messages: [{ role: 'user', content }] });
const linked = { type: 'image', source: { type: 'url', url } };

test.each([
  ['messages', 'web_search_20250305', { tools: [{ name: 'Bash' }, { type: 'web_search_20250305' }] }],
  ['messages', 'yet_to_come', { tools: [{ type: 'yet_to_come' }] }],
  [
    'messages',
    'advisor_20260301',
    saying({
      type: 'tool_addition',
      tool: { type: 'tool_definition', definition: { type: 'advisor_20260301' } },
    }),
  ],
  ['messages', 'thread', { thread: { type: 'continue', previous_message_id: 'm' } }],
  ['responses', 'item_reference', { input: [{ id: 'i' }] }],
  ['messages', 'container', { container: 'c' }],
  ['vertex', 'mcp_servers', { mcp_servers: [] }],
  ['bedrock', 'url', saying({ type: 'tool_result', content: [linked] })],
  ['messages', 'file', saying({ type: 'document', source: { type: 'file', file_id: 'f' } })],
  ['responses', 'background', { background: true }],
  ['responses', 'previous_response_id', { previous_response_id: 'r' }],
  ['responses', 'item_reference', { input: [{ type: 'item_reference', id: 'i' }] }],
  ['responses', 'web_search', { tools: [{ type: 'web_search' }] }],
  ['responses', 'mcp', { input: [{ tools: [{ type: 'namespace', tools: [{ type: 'mcp' }] }] }] }],
  ['responses', 'image_url', { input: [{ content: [{ type: 'input_image', image_url: url }] }] }],
  ['responses', 'file_id', { input: [{ content: [{ type: 'input_file', file_id: 'f' }] }] }],
  ['chat', 'url', saying({ type: 'image_url', image_url: { url } })],
  ['chat', 'file_data', saying({ type: 'file', file: { file_data: url } })],
  ['chat', 'web_search_options', { web_search_options: {} }],
  ['chat', 'plugins', { plugins: [{ id: 'web' }] }],
  ['chat', 'n', { n: 8 }],
  ['gemini', 'googleSearch', { tools: [{ googleSearch: {} }] }],
  ['gemini', 'url_context', { tools: { url_context: {} } }],
  ['gemini', 'file_data', { contents: [{ parts: [{ file_data: { file_uri: url } }] }] }],
  ['gemini', 'cachedContent', { cachedContent: 'c' }],
  ['gemini', 'candidateCount', { generationConfig: { candidateCount: 8 } }],
])('%s forbids %s', (wire, feature, body) => {
  expect(WIRES[wire].forbidden(body)).toBe(feature);
});

test.each([
  ['messages', { ...saying({ type: 'tool_use', input: linked }), tools: [{ input_schema: linked }] }],
  [
    'responses',
    { background: false, tools: [{ type: 'function', parameters: { url } }, { type: 'custom' }] },
  ],
  ['chat', { ...saying({ image_url: { url: 'data:image/png;base64,AA==' } }), n: 1 }],
  ['gemini', { tools: [{ functionDeclarations: [{ parametersJsonSchema: { fileUri: 1 } }] }] }],
])("%s accepts the agent's own tools and data", (wire, body) => {
  expect(WIRES[wire].forbidden(body)).toBeUndefined();
});

test.each([
  ['responses', '/v1/batches'],
  ['responses', '/v1/responses/resp_1/cancel'],
  ['chat', '/v1/files'],
  ['gemini', '/v1beta/models/m:batchGenerateContent'],
  ['gemini', '/v1beta/cachedContents'],
  ['vertex', '/v1/projects/p/locations/l/batchPredictionJobs'],
  ['bedrock', '/async-invoke'],
])('%s does not open %s', (wire, path) => {
  expect(path).not.toMatch(WIRES[wire].path);
});

test('nothing is stored, or bought at a premium', () => {
  const body = JSON.stringify(WIRES.responses.metered({ store: true, service_tier: 'priority' }));
  expect([body, JSON.stringify(WIRES.messages.metered({ speed: 'fast', fallbacks: 'default' }))]).toEqual([
    '{"store":false}',
    '{}',
  ]);
});

test.each([
  [{}, 'default'],
  [{ OPENAI_BASE_URL: 'https://gateway.test/v1' }, undefined],
])('OpenAI with %j is asked for the tier %s', (variables, tier) => {
  const endpoint = providerIn('openai', { OPENAI_API_KEY: 'k', ...variables }).endpoint('responses');
  expect(endpoint.address({ path: '/v1/responses', body: {} }).body.service_tier).toBe(tier);
});

test.each([
  ['ours', true],
  ['anthropic/claude-haiku-4.5', true],
  ['anthropic/claude-haiku-4.5:online', false],
  ['perplexity/sonar', false],
  ['claude-with-no-price', false],
])('an agent set to one model may ask for %s: %s', async (model, passes) => {
  const endpoint = providerIn('openrouter', { OPENROUTER_API_KEY: 'k' }).endpoint('chat');
  const access = await accessTo(endpoint, { models: ['ours'] });
  expect(access.objectionTo({ model, body: {} }) === undefined).toBe(passes);
});

test.each([
  ['text/event-stream', (event) => Buffer.from(`: ping\r\ndata: ${JSON.stringify(event)}\r\n\r\n`)],
  ['application/vnd.amazon.eventstream', bedrock.frame],
])('%s gives the same events wherever its bytes are cut', (type, encode) => {
  const events = fc.array(fc.record({ text: fc.string({ unit: 'binary' }) }));
  const property = fc.property(events, fc.integer({ min: 1, max: 300 }), (sent, size) => {
    const bytes = Buffer.concat(sent.map(encode));
    const read = [];
    const answer = readAnswer(type, (json) => read.push(JSON.parse(json)));
    for (let at = 0; at < bytes.length; at += size) answer.write(bytes.subarray(at, at + size));
    answer.end();
    expect(read).toEqual(sent);
  });
  fc.assert(property, { seed: 6 });
});
