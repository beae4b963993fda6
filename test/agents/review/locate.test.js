import { expect, test } from '@jest/globals';
import { locate } from '../../../src/agents/review/locate.js';

const text = [
  'function save(user) {',
  '  log(user);',
  '',
  '  const key = "hunter2";',
  '  prepare();',
  '\twrite(user,   key);\r',
  '  log(user);',
  '}',
].join('\n');
const patch =
  '@@ -5,4 +5,3 @@\n   prepare();\n-  check(user);\n-  write(user);\n+\twrite(user,   key);\r\n   log(user);\n';
const diff = { path: 'a.js', oldPath: 'old.js', patch: Buffer.from(patch) };
const head = (line, inDiff) => ({ file: 'a.js', line, side: 'head', inDiff });
const base = (line) => ({ file: 'a.js', line, side: 'base', inDiff: true });

test.each([
  ['corrects a wrong line', { quote: 'prepare();', line: 90 }, head(5, true)],
  ['ignores spacing and CRLF', { quote: ' write(user, key); \r\n' }, head(6, true)],
  ['finds part of a line', { quote: 'save(user)' }, head(1, false)],
  ['spans blank lines', { quote: 'log(user);\nconst key' }, head(2, false)],
  ['anchors where the quote enters the diff', { quote: '"hunter2";\nprepare();' }, head(5, true)],
  ['prefers the match nearest the claim', { quote: 'log(user);', line: 3 }, head(2, false)],
  ['otherwise prefers a match in the diff', { quote: 'log(user);' }, head(7, true)],
  ['finds a removed line', { quote: 'check(user);' }, base(6)],
  ['finds removed lines with their context', { quote: 'prepare();\ncheck(user);' }, base(6)],
  ['finds a quote whose secret was blanked', { quote: 'const key = "[REDACTED]";' }, head(4, false)],
  ['keeps a quote that was all secret', { quote: '[REDACTED]' }, { file: 'a.js', inDiff: false }],
  ['takes the path for the whole file', { quote: 'a.js', line: 3 }, { file: 'a.js', inDiff: false }],
  ['refuses invented code', { quote: 'remove(user);', line: 6 }, undefined],
  ['refuses lines that are not neighbours', { quote: 'function save(user) {\nprepare();' }, undefined],
  ['refuses a mix of old and new', { quote: 'write(user);\nwrite(user, key);' }, undefined],
])('%s', (_, claim, place) => {
  expect(locate({ file: 'a.js', ...claim }, { path: 'a.js', text, diff })).toEqual(place);
});

test.each(['a.js', '[REDACTED]'])(
  '%s locates nothing in a file that is neither there nor changed',
  (quote) => {
    expect(locate({ file: 'a.js', quote }, { path: 'a.js' })).toBeUndefined();
  },
);
