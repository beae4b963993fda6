import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { runsSummary } from '../../src/pipeline/summary.js';
import { traceparent } from '../../src/trace/context.js';
import { viewOf } from '../../src/trace/page/view.js';
import { readTrace } from '../../src/trace/read.js';
import { Trace } from '../../src/trace/trace.js';
import { TraceWriter } from '../../src/trace/writer.js';
import { ID, linesOf, outcomeWith, phase, REQUEST, START } from './sample.js';

const home = mkdtempSync(join(tmpdir(), 'fullsend-test-'));
afterAll(() => rmSync(home, { recursive: true }));

async function write(folder, events, secrets = []) {
  const warnings = [];
  const writer = new TraceWriter(folder, { secrets, log: { warn: (text) => warnings.push(text) } });
  const trace = new Trace((event) => writer.add(event));
  for (const event of events) trace.record(event);
  await writer.flushed();
  return warnings;
}

test('secrets never reach the file', async () => {
  const folder = outcomeWith(home, []);
  await write(
    folder,
    [START, { type: 'error', message: 'with "dummy"\nsecret-1234.' }],
    ['"dummy"\nsecret-1234'],
  );
  expect((await readTrace(folder)).events[1].message).toBe('with [REDACTED].');
});

test('secrets never reach the progress lines', async () => {
  const shown = [];
  const host = { secrets: ['dummy-secret-1234'] };
  const writer = new TraceWriter(outcomeWith(home, []), host, ({ target }) => shown.push(target));
  writer.add({ type: 'tool_call', tool: 'Bash', target: `echo dummy-secret-1234 ghp_${'a1B2'.repeat(9)}` });
  await writer.flushed();
  expect(shown).toEqual(['echo [REDACTED] [REDACTED]']);
});

test('a flood of one type is cut, says so, and leaves room for the others', () => {
  const trace = new Trace();
  for (let call = 0; call < 200; call++)
    trace.record({ type: 'tool_call', tool: 'Bash', target: 'x'.repeat(2 ** 17) });
  trace.record({ type: 'gate_pass', gate: 'result' });
  expect(trace.events.length).toBeLessThan(100);
  expect(trace.events.slice(-2)).toMatchObject([{ type: 'truncated', of: 'tool_call' }, { gate: 'result' }]);
});

test('a trace that is a link is neither written through nor read', async () => {
  const folder = mkdtempSync(join(home, 'linked-'));
  writeFileSync(join(home, 'other'), 'mine');
  symlinkSync(join(home, 'other'), join(folder, 'trace.jsonl'));
  expect(await write(folder, [START])).toEqual([expect.stringContaining('The trace is incomplete')]);
  expect(readFileSync(join(home, 'other'), 'utf8')).toBe('mine');
  await expect(readTrace(folder)).rejects.toThrow('is a link');
});

test('a BOM, CRLF and blank lines change nothing, and unknown or damaged lines are counted', async () => {
  const folder = outcomeWith(home, []);
  const lines = linesOf([START, { ...REQUEST, later: 1 }, { type: 'later' }, { ...REQUEST, ms: 'x' }]);
  writeFileSync(join(folder, 'trace.jsonl'), `\uFEFF${lines.replaceAll('\n', '\r\n\r\n')}{"at":`);
  expect(await readTrace(folder)).toMatchObject({ events: [START, REQUEST], unread: 3 });
  await expect(readTrace(outcomeWith(home, [{ ...START, version: 2 }]))).rejects.toThrow('latest fullsend');
});

test('the days between a run and its publishing take no room on the timeline', async () => {
  const later = phase('plan').map((event) => ({ ...event, at: '2026-01-09T09:00:00.000Z' }));
  const saved = await readTrace(
    outcomeWith(home, [START, { type: 'run_end', status: 'completed' }, ...later]),
  );
  expect(viewOf([saved]).ms).toBe(210);
});

test('the job summary has the short form, bounded and with its texts as code', async () => {
  const blocked = Array.from({ length: 30 }, (_, index) => ({
    type: 'blocked_request',
    target: `h${index}`,
    why: 'no',
  }));
  const gate = { type: 'gate_fail', gate: '`<img src=x>\n# @all' };
  const folder = outcomeWith(home, [START, ...phase('agent', REQUEST, gate, ...blocked)]);
  const summary = await runsSummary(
    [{ request: START, result: 'success', outcome: { folder, metrics: {} } }],
    [],
  );
  expect(summary.split('\n').slice(-4)).toEqual([
    '- **Phases:** `agent` 330 ms',
    '- **Gates:** ✗ `` `<img src=x> # @all ``',
    expect.stringMatching(/^- \*\*Blocked requests \(30\):\*\* `h0: no` · .* · 18 more$/),
    '- **Usage:** 1 model request · 0 tool calls · 1,200 tokens in, 30 out · $0.25',
  ]);
});

test.each([
  [undefined, `00-${ID}${ID}-${ID}-01`],
  ['nonsense', `00-${ID}${ID}-${ID}-01`],
  [`00-${'0'.repeat(32)}-${'b'.repeat(16)}-01`, `00-${ID}${ID}-${ID}-01`],
  [`00-${'a'.repeat(32)}-${'b'.repeat(16)}-00`, `00-${'a'.repeat(32)}-${ID}-00`],
])('under the TRACEPARENT %s, scripts get %s', (TRACEPARENT, expected) => {
  expect(traceparent(ID, { TRACEPARENT })).toBe(expected);
});
