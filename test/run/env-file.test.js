import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { maySetInSandbox } from '../../src/config/reserved-names.js';
import { parseOutputs } from '../../src/run/scripts/skip-protocol.js';
import { escapeForShell, parseEnvFile } from '../../src/run/workspace/env-file.js';

const outer = (name) => ({ OUTER: 'x"\nEVIL=1' })[name] ?? '';

test.each([
  ['export A=1\r\n\n# note\nB="two words" # why', { A: '1', B: 'two words' }],
  ["A='$OUTER `id`'", { A: '$OUTER `id`' }],
  ['A=1\nB=${A}:$A"-$A"', { A: '1', B: '1:1-1' }],
  ['A=$OUTER', { A: 'x"\nEVIL=1' }],
  ['A="\\$5 \\n"\nB=a\\ b\nC=', { A: '$5 \\n', B: 'a b', C: '' }],
])('an env file %j assigns what a shell would', (text, variables) => {
  expect(parseEnvFile(text, outer)).toEqual({ variables, skipped: [] });
});

test.each(['A=$(id)', 'A="$(id)"', 'A=`id`', 'A=1; B=2', 'A=${B:-c}', 'A=1 id', 'if true; then', 'A="open'])(
  'the line %s is skipped',
  (line) => {
    expect(parseEnvFile(`KEPT=1\n${line}`, outer)).toEqual({ variables: { KEPT: '1' }, skipped: [2] });
  },
);

test('an escaped value reads back the same, here and in a shell', () => {
  const values = fc.sample(fc.string({ unit: fc.constantFrom(...'a $`"\'\\(){};#') }), {
    seed: 5,
    numRuns: 200,
  });
  const lines = values.map((value, index) => `V${index}="${escapeForShell(value)}"`);
  expect(Object.values(parseEnvFile(lines.join('\n'), outer).variables)).toEqual(values);
  const printing = values.map((_, index) => `printf '%s\\n' "$V${index}"`);
  const printed = execFileSync('/bin/sh', ['-c', [...lines, ...printing].join('\n')], { env: {} });
  expect(printed.toString().split('\n').slice(0, -1)).toEqual(values);
});

test.each([
  ...[
    'PATH',
    'https_proxy',
    'Node_Options',
    'GIT_ASKPASS',
    'FULLSEND_SLUG',
    'FULLSEND_WEBHOOK_SECRET',
    '9X',
    'A-B',
  ].map((name) => [name, false]),
  ...['FULLSEND_CANARY_TOKEN', 'FULLSEND_TOOL_ALLOWLIST', 'NPM_CONFIG_USERCONFIG', '_x'].map((name) => [
    name,
    true,
  ]),
])('a harness may set %s in the sandbox: %s', (name, allowed) => {
  expect(maySetInSandbox(name)).toBe(allowed);
});

test("a pre-script's outputs are split at the first =, trimmed, and the last one wins", () => {
  expect(parseOutputs('# note\r\n a-b = x=1 \r\n\nskipped=true\nskipped=false\nq="y"')).toEqual({
    'a-b': 'x=1',
    skipped: 'false',
    q: '"y"',
  });
});

test.each([
  ['ok=1\nreason<<EOF', /Line 2 .* not key=value/],
  ['Skipped=true', /Write it as `skipped`/],
  ['skipped=yes', /true or false/],
  ['reason=a\u001bb', /control character/],
])('the outputs %j are refused', (text, message) => {
  expect(() => parseOutputs(text)).toThrow(message);
});
