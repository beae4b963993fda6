import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { asObject } from '../../src/domain/json.js';
import { readAnswer } from '../../src/inference/answer-events.js';
import { Bill } from '../../src/inference/bill.js';
import { callOf, WIRES } from '../../src/inference/wires/wires.js';
import { readClaude } from '../../src/runtime/claude/stream.js';
import { readCodex } from '../../src/runtime/codex/stream.js';
import { readOpenCode } from '../../src/runtime/opencode/stream.js';
import { readPi } from '../../src/runtime/pi/stream.js';
import { readLines } from '../../src/sandbox/output.js';
import { bedrock } from '../world/model/clouds.js';
import { chunkSizes, cut, holds, joined } from './property.js';

const JUNK = fc.constantFrom(null, true, -1, 1.5, 1e308, '', '12', 'a'.repeat(2000), [], [null], {
  toString: null,
  valueOf: null,
});

/** The example, with any of its parts, at any depth, missing or of the wrong kind. */
function damaged(example) {
  const parts = Object.entries(asObject(example)).map(([key, part]) => [key, damaged(part)]);
  let whole = parts.length > 0 ? fc.record(Object.fromEntries(parts)) : fc.constant(example);
  if (Array.isArray(example)) whole = fc.tuple(...example.map(damaged));
  return fc.oneof({ weight: 8, arbitrary: whole }, { weight: 2, arbitrary: JUNK }, fc.constant(undefined));
}

const some = (examples) => fc.array(fc.oneof(...examples.map(damaged)), { minLength: 1, maxLength: 4 });
const isAmount = (value) => Number.isFinite(value) && value >= 0;

// prettier-ignore
const RUNTIMES = {
  claude: [readClaude, [
    { type: 'assistant', subagent_type: 'a', message: { id: 'm', usage: { input_tokens: 1, output_tokens: 2 }, content: [{ type: 'tool_use', name: 'Bash', input: { command: 'ls' } }] } },
    { type: 'result', subtype: 'success', is_error: false, result: 'a', errors: ['b'], api_error_status: 500, total_cost_usd: 1, modelUsage: { m: { inputTokens: 1, outputTokens: 2 } } },
  ]],
  codex: [readCodex, [
    { type: 'thread.started', thread_id: 't' },
    { type: 'item.started', item: { type: 'command_execution', command: "sh -c 'ls'" } },
    { type: 'item.started', item: { type: 'file_change', changes: [{ path: 'a' }] } },
    { type: 'turn.failed', error: { message: 'status 500' } },
    { type: 'turn.completed', usage: { input_tokens: 1, output_tokens: 2 } },
  ]],
  opencode: [readOpenCode, [
    { type: 'step_start', sessionID: 's' },
    { type: 'tool_use', part: { tool: 'bash', state: { input: { command: 'ls' } } } },
    { type: 'step_finish', part: { id: 'p', reason: 'stop', cost: 1, tokens: { input: 1, output: 2, cache: { read: 3 } } } },
    { type: 'error', error: { name: 'a', data: { message: 'b', statusCode: 500 } } },
  ]],
  pi: [readPi, [
    { type: 'message_end', message: { role: 'assistant', stopReason: 'stop', errorMessage: 'a', usage: { input: 1, output: 2, cost: { total: 1 } }, content: [{ type: 'toolCall', name: 'bash', arguments: { command: 'ls' } }] } },
  ]],
};

test.each(Object.keys(RUNTIMES))("%s's damaged records give short events", (name) => {
  const [read, examples] = RUNTIMES[name];
  return holds(some(examples), (records) => {
    for (const event of records.flatMap((record) => read(asObject(record))))
      expect(JSON.stringify(event).length).toBeLessThan(1000);
  });
});

// prettier-ignore
const ANSWERS = [
  { type: 'message_start', message: { usage: { input_tokens: 1, cache_read_input_tokens: 2, cache_creation_input_tokens: 3, cache_creation: { ephemeral_1h_input_tokens: 1 } } } },
  { type: 'message_delta', usage: { output_tokens: 5, iterations: [{ input_tokens: 1, output_tokens: 2 }, { input_tokens: 1, output_tokens: 2 }] } },
  { response: { status: 'completed', usage: { input_tokens: 3, output_tokens: 2, input_tokens_details: { cached_tokens: 1 } } } },
  { choices: [{ finish_reason: 'stop', delta: { content: 'a' } }], usage: { prompt_tokens: 3, completion_tokens: 2, cost: 1 } },
  { candidates: [{ finishReason: 'STOP' }], usageMetadata: { promptTokenCount: 3, candidatesTokenCount: 2, thoughtsTokenCount: 1 } },
];
// prettier-ignore
const REQUEST = {
  model: 'm', stream: true, max_tokens: 9, max_output_tokens: 9, n: 1, generationConfig: { candidateCount: 1 },
  tools: [{ type: 'function', name: 'a', tools: [{ type: 'function' }] }], contents: [{ parts: [{ text: 'a' }] }],
  messages: [{ role: 'user', content: [{ type: 'image', source: { type: 'base64' }, image_url: { url: 'data:' } }] }],
};

test.each(Object.keys(WIRES))('%s bills a real amount for any damaged request and answer', (name) =>
  holds(damaged(REQUEST), some(ANSWERS), (request, events) => {
    const [wire, body] = [WIRES[name], asObject(request)];
    expect(['string', 'undefined']).toContain(typeof wire.forbidden(body));
    const bill = new Bill(wire, callOf(wire, '/', wire.metered(body)), 300);
    for (const event of events) bill.read(JSON.stringify(event) ?? '');
    expect(Object.values(bill.usage(1)).filter((value) => !isAmount(value))).toEqual([]);
  }),
);

test("a runtime's lines are the same wherever its bytes are cut", () =>
  holds(joined(['a', '\n', '\r', 'é', '😀', '\u2028']), chunkSizes, async (text, sizes) => {
    const lines = [];
    await readLines(Readable.from(cut(Buffer.from(`${text}.`), sizes), { objectMode: false }), (line) =>
      lines.push(line),
    );
    expect(lines).toEqual(`${text}.`.split('\n'));
  }));

test.each([
  [
    'text/event-stream',
    ['data: ', 'data:', 'event: a', '\n', '\r\n', '\r', ':', '{}', '😀'].map((text) => Buffer.from(text)),
  ],
  [
    'application/vnd.amazon.eventstream',
    [bedrock.frame({ a: '😀' }), bedrock.frame({}), Buffer.alloc(4), Buffer.of(0, 0, 0, 40), Buffer.of(255)],
  ],
])('a broken %s gives the same events wherever its bytes are cut', (type, pieces) => {
  function eventsIn(chunks) {
    const events = [];
    const answer = readAnswer(type, (json) => events.push(json));
    for (const chunk of chunks) answer.write(chunk);
    answer.end();
    return events;
  }
  return holds(
    fc.array(fc.constantFrom(...pieces), { maxLength: 20, size: 'max' }),
    chunkSizes,
    (chosen, sizes) => {
      const bytes = Buffer.concat(chosen);
      expect(eventsIn(cut(bytes, sizes))).toEqual(eventsIn([bytes]));
    },
  );
});
