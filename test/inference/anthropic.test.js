import { expect, test } from '@jest/globals';
import { anthropicEndpoint } from '../../src/inference/anthropic.js';
import { objectionTo } from '../../src/inference/messages-api.js';

test.each([
  [{ ANTHROPIC_API_KEY: ' k\r\n', CLAUDE_CODE_OAUTH_TOKEN: 't' }, { headers: { 'x-api-key': 'k' } }],
  [{ ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 't' }, { headers: { authorization: 'Bearer t' } }],
  [{ ANTHROPIC_API_KEY: 'k', ANTHROPIC_BASE_URL: '' }, { baseUrl: 'https://api.anthropic.com' }],
])('reads %j', (environment, endpoint) => {
  expect(anthropicEndpoint(environment)).toMatchObject(endpoint);
});

test.each([
  [{}, 'ANTHROPIC_API_KEY is empty or not set'],
  [{ ANTHROPIC_API_KEY: 'two\nlines' }, 'ANTHROPIC_API_KEY has a space'],
  [{ ANTHROPIC_API_KEY: 'k', ANTHROPIC_BASE_URL: 'gateway.test:8080' }, 'ANTHROPIC_BASE_URL is not'],
])('names the setting at fault in %j', (environment, message) => {
  expect(() => anthropicEndpoint(environment)).toThrow(message);
});

const saying = (...content) => ({ messages: [{ role: 'user', content }] });
const linked = { type: 'image', source: { type: 'url', url: 'https://example.test' } };

test.each([
  ['web_search_20250305', { tools: [{ name: 'Bash' }, { type: 'web_search_20250305' }] }],
  ['yet_to_come', { tools: [{ type: 'yet_to_come' }] }],
  ['mcp_servers', { mcp_servers: [] }],
  ['container', { container: 'c' }],
  ['url', saying(linked)],
  ['url', saying({ type: 'tool_result', content: [linked] })],
  ['file', saying({ type: 'document', source: { type: 'file', file_id: 'f' } })],
  ['JSON object', null],
])('objects to a request with %s', (feature, message) => {
  expect(objectionTo(message)).toContain(feature);
});

test("accepts the agent's own tools and data", () => {
  const message = saying({ type: 'image', source: { type: 'base64' } }, { type: 'tool_use', input: linked });
  expect(
    objectionTo({ ...message, tools: [{ name: 'a', input_schema: linked }, { type: 'custom' }] }),
  ).toBeUndefined();
});
