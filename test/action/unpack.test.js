import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { unpackOutcome } from '../../src/action/unpack.js';

const root = mkdtempSync(join(tmpdir(), 'fullsend-unpack-'));
afterAll(() => rmSync(root, { recursive: true }));

const TEXT = new Uint8Array(1000).fill(97);

async function unpack(zip) {
  const folder = mkdtempSync(join(root, 'outcome-'));
  writeFileSync(`${folder}.zip`, zip);
  await unpackOutcome(`${folder}.zip`, folder);
  return folder;
}

/** An archive whose directory gives this as its one file's unpacked size. */
function claiming(size) {
  const zip = Buffer.from(zipSync({ 'result.json': TEXT }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

test("only an outcome's own files are unpacked", async () => {
  const folder = await unpack(zipSync({ 'outcome.json': TEXT, 'other.sh': TEXT, 'a/result.json': TEXT }));
  expect(readdirSync(folder)).toEqual(['outcome.json']);
  expect(readFileSync(join(folder, 'outcome.json'), 'utf8')).toBe('a'.repeat(1000));
});

test('an artifact that would unpack past the limit is refused', async () => {
  await expect(unpack(claiming(2 ** 30))).rejects.toThrow('larger than 300 MiB');
});

test('a file cannot outgrow the size that its entry gives', async () => {
  expect(readFileSync(join(await unpack(claiming(10)), 'result.json'))).toHaveLength(10);
});
