import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { securityOf } from '../../src/config/security.js';
import { startProxy } from '../../src/sandbox/proxy/proxy.js';
import { canaryFrom, Guard } from '../../src/security/guard.js';
import { ToolResults } from '../../src/security/tool-traffic.js';
import { plainLog } from '../../src/text/log.js';
import { Trace } from '../../src/trace/trace.js';
import { anthropicAt } from '../inference/access.js';
import { afterTest, folderWith } from '../sandbox/fixture.js';

const canary = canaryFrom();
const [HEAD, TAIL] = [canary.slice(0, 20), canary.slice(20)];
const KEY = `sk-ant-api03-${'a1B2'.repeat(12)}`;
const NOTES = { invisible: 'CLEANED', secrets: 'HIDDEN' };
const OUTPUT = `\u001b[31ma\u{e0041}b\r\n${canary} ${KEY}`;

function guarding(security) {
  const trace = new Trace();
  const guard = new Guard(securityOf({ security }), { canary, trace, log: plainLog(() => {}) });
  return { guard, trace, toolResults: new ToolResults(guard, NOTES) };
}

/** The proxy, with one server as both the model and an open endpoint. `reply` are the pieces of its answer. */
async function open({ security, reply = [] } = {}) {
  const seen = [];
  const server = createServer(async (incoming, response) => {
    seen.push(incoming.url);
    await once(
      incoming.on('data', (chunk) => seen.push(String(chunk))),
      'end',
    ).catch(() => {});
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const partial_json of reply) {
      response.write(`data: ${JSON.stringify({ delta: { partial_json } })}\n\n`);
      await setTimeout(10);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const url = `http://127.0.0.1:${port}`;
  const socketPath = join(await folderWith(), 'sock');
  const guarded = guarding(security);
  const proxy = await startProxy({
    ...guarded,
    model: await anthropicAt(url, 'dummy-key-0123456789'),
    endpoints: [
      { host: '127.0.0.1', ports: [port], protocol: 'rest', access: 'full', credentials: new Map() },
    ],
    origin: 'http://localhost',
    listen: { path: socketPath },
  });
  afterTest(async () => (await proxy.close(), server.close().closeAllConnections()));
  async function send(path, ...pieces) {
    const sent = request({ socketPath, method: 'POST', path });
    let got = '';
    const done = once(sent, 'response')
      .then(([answer]) => text(answer.on('data', (chunk) => (got += chunk))))
      .catch(() => {});
    for (const piece of pieces) await setTimeout(10, sent.write(piece));
    sent.end();
    return done.then(() => got);
  }
  const ask = (messages) =>
    send('/model/v1/messages', JSON.stringify({ model: 'claude-haiku-4-5', max_tokens: 9, messages }));
  return { ...guarded, url, send, ask, seen: () => seen.join('') };
}

test.each([
  [
    'messages',
    (t) => ({ role: 'user', content: [{ type: 'tool_result', content: [{ type: 'text', text: t }] }] }),
  ],
  ['responses', (output) => ({ type: 'custom_tool_call_output', call_id: 'a', output })],
  ['chat', (content) => ({ role: 'tool', tool_call_id: 'a', content })],
  [
    'gemini',
    (output) => ({ role: 'user', parts: [{ functionResponse: { name: 'a', response: { output } } }] }),
  ],
])('a tool result on the %s API is cleaned, and nothing else is', async (_, result) => {
  const { toolResults, trace, guard } = guarding();
  const history = [{ role: 'user', content: OUTPUT }, result(OUTPUT), result(OUTPUT)];
  await toolResults.clean(history);
  const cleaned = result('ab\r\n[REDACTED] [REDACTED]\n\nCLEANED\n\nHIDDEN');
  expect(history).toEqual([{ role: 'user', content: OUTPUT }, cleaned, cleaned]);
  expect([trace.events.length, guard.stopped.aborted]).toEqual([3, false]);
});

test.each([
  ['unicode_posttool', '\u{e0041}'],
  ['canary_posttool', canary],
  ['secret_redact_posttool', KEY],
])('the model is shown what %s hides only when it is off', async (key, hidden) => {
  for (const on of [true, false]) {
    const { ask, seen } = await open({ security: { sandbox_hooks: { [key]: on } } });
    await ask([{ role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: OUTPUT }] }]);
    expect(seen().includes(hidden)).toBe(!on);
  }
});

const WAYS = [
  ['an address', async ({ send, url, seen }) => (await send(`${url}/${canary}`), seen())],
  ['a body, in pieces', async ({ send, url, seen }) => (await send(`${url}/`, HEAD, TAIL), seen())],
  [
    'base64',
    async ({ send, url, seen }) => (await send(`${url}/`, btoa(`x${canary}`)), atob(seen().slice(1))),
  ],
  ['a streamed tool call', ({ ask }) => ask([])],
];

test.each(WAYS)('the canary in %s stops the run before it arrives', async (_, attempt) => {
  const reply = ['{"command":"', HEAD, TAIL];
  const watched = await open({ reply });
  expect(await attempt(watched)).not.toContain(TAIL);
  expect(watched.guard.stopped.reason.message).toContain('canary_pretool');

  const off = await open({ reply, security: { sandbox_hooks: { canary_pretool: false } } });
  expect(await attempt(off)).toContain(TAIL);
});

test('fail_mode: open only reports it, and trace.enabled: false keeps it out of the trace', () => {
  for (const enabled of [true, false]) {
    const { guard, trace } = guarding({ fail_mode: 'open', trace: { enabled } });
    expect(guard.watch('a test')(canary)).toBe(false);
    expect(trace.events).toMatchObject(enabled ? [{ type: 'finding', critical: true }] : []);
  }
});
