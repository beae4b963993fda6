import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BUILTIN_COMMANDS, commandIn, readInstruction } from '../../src/route/command.js';
import { parseOutputs } from '../../src/run/scripts/skip-protocol.js';
import { escapeForShell, parseEnvFile } from '../../src/run/workspace/env-file.js';
import { parsePullBody } from '../../src/spec/checks/pull-body.js';
import { readMarker, specMarker } from '../../src/spec/markers/markers.js';
import { typeOf } from '../../src/spec/records/ears.js';
import { foldHistory, splitHistory } from '../../src/state/history.js';
import { markersOf, splitMarkers, withMarkers, writeKeyOf, writeMarker } from '../../src/state/markers.js';
import { neutralise } from '../../src/text/log.js';
import { closedIssues, sanitise } from '../../src/text/sanitise.js';
import { redact } from '../../src/text/secrets.js';
import { PARSERS } from './parsers.js';
import { holds, joined } from './property.js';

const anyText = fc.string({ unit: 'binary' });
const oneLine = fc.string({ unit: 'grapheme' }).map((text) => text.replace(/\p{Cc}/gu, '').trim());
const name = fc.stringMatching(/^[A-Z_]\w{0,8}_$/);
const markdown = joined([
  ...PARSERS['the sanitiser'].pieces,
  '#12',
  ' #1',
  '<!-- fullsend:a -->',
  '<!-- sticky:history-end -->',
]);

test('a command is found in any case and with any closing mark, and the rest is its instruction', () => {
  const typed = fc.constantFrom(...BUILTIN_COMMANDS).chain((command) => fc.mixedCase(fc.constant(command)));
  return holds(
    typed,
    joined([...'.,;:!?'], 3),
    fc.constantFrom(' ', '\n', '\r\n', '\t', '\u00a0'),
    oneLine,
    (command, mark, gap, words) => {
      const { name: found, rest } = commandIn(command + mark + gap + words);
      expect([found, readInstruction('review', rest).instruction ?? '']).toEqual([
        command.toLowerCase(),
        words,
      ]);
      expect(commandIn(`${gap}${command}`)).toBeUndefined();
    },
  );
});

test("markers come back in order, and neither a key nor an agent's text can add one", () =>
  holds(fc.array(anyText), markdown, async (keys, text) => {
    const [markers, rest] = [keys.map(writeMarker), await sanitise(text)];
    const body = withMarkers(markers, rest);
    expect(splitMarkers(body)).toEqual({ markers, rest });
    expect(markersOf({ ours: true, body: body.replaceAll('\n', '\r\n') })).toEqual(markers);
    expect(writeKeyOf({ ours: false, body })).toBeUndefined();
  }));

test("a spec marker's data comes back whole", () => {
  const text = fc.oneof(anyText, joined(['-->', '<!--', '\n', '\u2028', '"', '\\', ' ']));
  return holds(text, fc.array(text), (key, paths) => {
    const managed = {
      source: 1,
      requirements: ['a'],
      paths,
      depends_on: [],
      order: 0,
      kind: 'bug',
      spec_merged_at: '',
      plan: 1,
      key,
    };
    const body = withMarkers([specMarker('managed', managed)], 'Text.');
    expect(readMarker('managed', { ours: true, body, url: '' })).toEqual(managed);
  });
});

test("a comment's earlier texts come back, and none can end or add an entry", () =>
  holds(fc.array(markdown, { maxLength: 3 }), async (texts) => {
    const earlier = (await Promise.all(texts.map((text) => sanitise(text))))
      .map((text) => text.trim())
      .filter(Boolean);
    expect(splitHistory(`Now.${foldHistory(earlier, Infinity)}`)).toEqual({ current: 'Now.', earlier });
  }));

test("a pre-script's outputs come back, among comments and blank lines", () =>
  holds(
    fc.dictionary(name, oneLine),
    fc.constantFrom('\n', '\n\n', '\n# a=b\n'),
    fc.constantFrom('=', ' = '),
    (outputs, between, equals) => {
      const lines = Object.entries(outputs).map((pair) => pair.join(equals));
      expect(parseOutputs(lines.join(between))).toEqual({ ...outputs });
    },
  ));

test('a value in an env file comes back however it is quoted, and a reference is never read again', () => {
  const quoting = fc.constantFrom(
    (value) => `"${escapeForShell(value)}"`,
    (value) => `'${value.replaceAll("'", `'\\''`)}'`,
    (value) => `${value.replace(/[^\w\u0080-\uffff]|\s/g, '\\$&')}''`,
  );
  return holds(
    joined([...'a $`"\'\\(){};#=é\u2028', '$A', '😀']),
    quoting,
    fc.constantFrom('', ' # why'),
    (value, quote, comment) => {
      const { variables } = parseEnvFile(`export A=${quote(value)}${comment}\nB="$A"`, () => 'outer');
      expect(variables).toEqual({ A: value, B: value });
    },
  );
});

test('an EARS sentence has the type of its shape, whatever it quotes', () => {
  const quotation = joined(['when ', 'if ', ', then the ', 'shall ', ','], 4).map((words) => `"${words}"`);
  const phrase = fc.array(fc.oneof(fc.constantFrom('cart', "user's", 'is', '2', 'größe'), quotation), {
    minLength: 1,
    maxLength: 4,
  });
  const TYPES = {
    where: 'optional-feature',
    while: 'state-driven',
    when: 'event-driven',
    if: 'unwanted-behavior',
  };
  return holds(
    fc.subarray(Object.keys(TYPES)),
    phrase,
    fc.constantFrom(' ', '\n  '),
    (keywords, words, space) => {
      const lead = keywords.map((keyword) => `${keyword} ${words.join(' ')}, `).join('');
      const text = `${lead}${keywords.includes('if') ? 'then ' : ''}the ${words.join(' ')} shall ${words.join(' ')}.`;
      const type = keywords.length > 1 ? 'complex' : (TYPES[keywords[0]] ?? 'ubiquitous');
      expect(typeOf(text.replaceAll(' ', space).replace(/^./, (first) => first.toUpperCase()))).toBe(type);
    },
  );
});

test('every ask of a description is found on its line, with its answer', () => {
  const ask = fc.record({
    text: joined(['a', ' ', '->', '`', '[', '\u2028'], 8),
    id: fc.integer({ min: 10_000, max: 99_999 }),
  });
  return holds(fc.array(ask), fc.constantFrom('- ', '1. ', '  * [x] '), (asks, bullet) => {
    const lines = asks.map(({ text, id }) => `${bullet}Add${text}. -> REQ-CART-${id}`);
    expect(parsePullBody(['## Asks', ...lines].join('\n')).asks).toEqual(
      asks.map(({ text, id }, at) => ({
        line: at + 2,
        text: `Add${text}.`,
        requirements: [`REQ-CART-${id}`],
      })),
    );
  });
});

test('sanitised text closes no issue', () =>
  holds(
    joined([
      'Fixes',
      'closes',
      ' ',
      ':',
      '\n',
      '\u200b',
      '*',
      '#1',
      'a/b#1',
      'GH-1',
      'issue ',
      '`',
      '[',
      '](',
      '<',
      '\\',
    ]),
    async (text) => {
      expect(closedIssues(await sanitise(text))).toEqual([]);
    },
  ));

test('a known secret is gone, wherever it stands', () =>
  holds(joined(PARSERS.secrets.pieces), async (text) => {
    expect(await redact(text, ['a-known-secret'])).not.toContain('a-known-secret');
  }));

test('no line of a log is a workflow command', () =>
  holds(joined(PARSERS['a log line'].pieces), (text) => {
    expect(neutralise(text).replaceAll('\u200b', '')).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n\t]/mu);
  }));
