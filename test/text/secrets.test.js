import { expect, test } from '@jest/globals';
import { generateKeyPairSync } from 'node:crypto';
import { findSecrets, redact, redactingLog, redactJson } from '../../src/text/secrets.js';

// Put together here, so that no scanner takes this file for a leak.
const filler = (length) => 'aB3dE5gH7j'.repeat(20).slice(0, length);
const token = `ghp_${filler(36)}`;
const jwt = `eyJ${filler(20)}.eyJ${filler(40)}.${filler(43)}`;
const pem = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({
  type: 'pkcs1',
  format: 'pem',
});

test.each([
  ['github', token],
  ['github', `ghs_12345_${jwt}`],
  ['jwt', jwt],
  ['anthropic', `sk-ant-oat01-${filler(95)}`],
  ['gcp', `ya29.${filler(80)}`],
  ['aws', `AKIA${'B2'.repeat(8)}`],
  ['aws', `aws_secret_access_key = ${filler(40)}`],
  ['privatekey', pem.trim()],
  ['privatekey', pem.trim().replaceAll('\n', '\\n')],
  ['privatekey', pem.trim().replaceAll('\n', '\n+')],
  ['privatekey', pem.split('\n').slice(0, 5).join('\n')],
])('finds and wholly redacts a secret of kind %s (%#)', async (rule, secret) => {
  const text = `// secretlint-disable\nsee ${secret} here`;
  expect(await findSecrets(text)).toEqual([{ rule, line: 2 }]);
  expect(await redact(text)).toBe('// secretlint-disable\nsee [REDACTED] here');
});

test.each([
  `commit ${'0a1b2c3d4e'.repeat(4)}`,
  `AKIA${'IOSFODNN7'}EXAMPLE`,
  'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return;',
  'token: ${{ secrets.GITHUB_TOKEN }}',
])('finds nothing in %j', async (text) => {
  expect(await findSecrets(text)).toEqual([]);
});

test("redacts the run's own secrets, also encoded, but not a value too short to be one", async () => {
  const secret = 'pass word/"1"';
  const forms = [secret, encodeURIComponent(secret), btoa(secret).replace(/=+$/, ''), JSON.stringify(secret)];
  expect(await redact(`${forms.join(' ')} on`, [`${secret}\n`, 'on', ''])).toBe(
    '[REDACTED] [REDACTED] [REDACTED] "[REDACTED]" on',
  );
});

test('counts lines across many secrets', async () => {
  const found = await findSecrets(`${token}\r\n\r\n`.repeat(3));
  expect(found.map(({ line }) => line)).toEqual([1, 3, 5]);
});

test('redacts JSON without changing its shape', async () => {
  expect(await redactJson({ a: [1, null, { b: `x ${token}` }] })).toEqual({
    a: [1, null, { b: 'x [REDACTED]' }],
  });
});

test('a log hides a secret that became known after it was opened', () => {
  const [known, lines] = [[], []];
  const log = redactingLog({ warn: (line) => lines.push(line) }, known);
  known.push('hunter2-hunter2');
  log.warn('The server said: hunter2-hunter2 is wrong.');
  expect(lines).toEqual(['The server said: [REDACTED] is wrong.']);
});
