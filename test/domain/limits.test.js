import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { describe, expect, test } from '@jest/globals';
import { compileCondition } from '../../src/cel/condition.js';
import { LIMITS, readAtMost } from '../../src/domain/limits.js';
import { openTransport } from '../../src/forge/github/transport.js';
import { sendJson } from '../../src/forge/send-json.js';
import { judgeResult } from '../../src/run/result.js';
import { Transcript } from '../../src/run/transcript.js';

function* endless() {
  for (const chunk = Buffer.alloc(2 ** 20, ' '); ;) yield chunk;
}

test('the table in the docs has every limit, in order', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  const figures = [...page.matchAll(/^\|[^|]+\| ([\d,]+) (KiB|MiB)?/gm)].map(
    ([, figure, unit]) => Number(figure.replaceAll(',', '')) * ({ KiB: 2 ** 10, MiB: 2 ** 20 }[unit] ?? 1),
  );
  const named = Object.keys(LIMITS).map((name, row) => [name, figures[row]]);
  expect(Object.fromEntries(named)).toEqual(LIMITS);
  expect(figures).toHaveLength(named.length);
});

test('a stream may reach its limit, and is hung up on past it', async () => {
  expect(await readAtMost(Readable.from([Buffer.alloc(1024)]), 1024)).toHaveLength(1024);
  const stream = Readable.from(endless());
  await expect(readAtMost(stream, 1024)).rejects.toThrow('it is larger than 1 KiB');
  expect(stream.destroyed).toBe(true);
});

test.each([
  ['GitHub', (url) => openTransport(url)('GET /user', {})],
  ['GitLab or Jira', (url) => sendJson(url, { method: 'GET', headers: {} })],
])('an endless answer from %s is refused for good', async (_, ask) => {
  const server = createServer((_request, response) => Readable.from(endless()).pipe(response));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const asked = ask(`http://127.0.0.1:${server.address().port}`).finally(() => server.close());
  await expect(asked).rejects.toMatchObject({
    failure: 'rejected',
    problem: expect.stringMatching(/64 MiB/),
  });
});

test.each([
  ['['.repeat(20_000) + ']'.repeat(20_000), 'It is nested more than 64 deep. Write a smaller one.'],
  [JSON.stringify(Array(100_000).fill('a')), 'It has more than 100000 values. Write a smaller one.'],
])('a result that is small in bytes can still be too much (%#)', (json, problem) => {
  expect(judgeResult(Buffer.from(json), undefined)).toEqual({ problems: [problem] });
});

test('empty lines fill a transcript too', () => {
  const transcript = new Transcript();
  for (let line = 0; line < 600_000; line++) transcript.add('');
  expect(transcript.lines.at(-1)).toBe('{"type":"truncated"}');
});

describe('CEL on the longest thread', () => {
  const comments = Array.from({ length: LIMITS.threadItems }, (_, id) => ({ id }));

  test.each([
    'comments.all(c, c.id >= 0)',
    'comments.map(c, c.id).filter(id, id % 2 == 0).exists(id, id == 4998)',
    'comments.filter(c, c.id < 5).all(c, comments.exists(d, d.id == c.id + 1))',
    '[1, 2].map(a, [10, 20].map(b, a + b)) == [[11, 21], [12, 22]]',
  ])('%s holds, each time it is asked', (source) => {
    const condition = compileCondition(source);
    expect([condition({ comments }), condition({ comments })]).toEqual([true, true]);
  });

  test('a loop in a loop is stopped, even where an error would be passed over', () => {
    const condition = compileCondition('comments.exists(c, comments.exists(d, d.id < 0)) || true');
    expect(condition({ comments }).message).toContain('more than 1000000 steps');
    expect(condition({ comments: comments.slice(0, 100) })).toBe(true);
  });
});
