import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdir, readFile, stat, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, test } from '@jest/globals';
import { pack } from 'tar-stream';
import { givenGateway, givenProxyUrl } from '../../src/sandbox/openshell/address.js';
import { unpackInto } from '../../src/sandbox/openshell/archive-out.js';
import { imageFor } from '../../src/sandbox/openshell/image.js';
import { gatewayPolicy, GUEST_NODE } from '../../src/sandbox/openshell/policy.js';
import { install } from '../../src/sandbox/openshell/release.js';
import { readPolicy } from '../world/openshell/policy.js';
import { folderWith, never, PATH, quietLog, serve } from './fixture.js';

describe('policies', () => {
  const read = (text) => gatewayPolicy({ file: 'policy.yaml', text });
  const withEndpoint = (fields) =>
    `version: 1\r\nnetwork_policies:\r\n  api:\r\n    endpoints:\r\n      - { host: a.test, port: 443, ${fields} }\r\n`;

  test('only TCP endpoints go to the gateway, since the others are reached through the proxy', () => {
    expect(read(withEndpoint('access: read-only')).network_policies).toEqual({});
    expect(read(`\uFEFF${withEndpoint('protocol: tcp, enforcement: enforce')}`).network_policies).toEqual({
      api: {
        endpoints: [{ host: 'a.test', port: 443, protocol: 'tcp', tls: 'skip' }],
        binaries: [{ path: GUEST_NODE }],
      },
    });
  });

  test('a TCP endpoint that is an address stays with the proxy, since a gateway would refuse the policy', () => {
    const policy = read(withEndpoint('protocol: tcp').replace('a.test', '127.0.0.1'));
    expect(readPolicy(JSON.stringify(policy)).network_policies).toEqual({});
  });

  test.each([
    ['- version', 'policy.yaml is not a policy'],
    ['', 'policy.yaml is not a policy'],
    ['version: [', 'The YAML cannot be read'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test("the harness's paths replace the default ones, but for what fullsend needs", () => {
    expect(read('filesystem_policy: { read_only: [/usr, /tmp] }').filesystem_policy).toEqual({
      read_only: ['/usr', '/proc'],
      read_write: ['/sandbox', '/tmp'],
    });
  });
});

test('the variable overrides the harness, whose default is pinned by digest', () => {
  expect(imageFor('mine', { FULLSEND_SANDBOX_IMAGE: 'other' })).toBe('other');
  expect(imageFor('mine', { FULLSEND_SANDBOX_IMAGE: '' })).toBe('mine');
  expect(imageFor(undefined, {})).toMatch(/fullsend-code@sha256:[0-9a-f]{64}$/);
});

describe('a given gateway', () => {
  const pem = '-----BEGIN X-----\r\nAA\r\n-----END X-----';
  const whole = {
    FULLSEND_GATEWAY_URL: 'https://gateway.test:8443/',
    FULLSEND_PROXY_URL: 'runner.test',
    ...{ FULLSEND_GATEWAY_CA: pem, FULLSEND_GATEWAY_CERT: pem, FULLSEND_GATEWAY_PRIVATE_KEY: pem },
  };

  test('is read as people paste it', () => {
    expect(givenGateway({ FULLSEND_GATEWAY_URL: '' })).toBeUndefined();
    expect(givenGateway(whole)).toMatchObject({
      url: 'https://gateway.test:8443',
      certificates: { 'tls.key': '-----BEGIN X-----\nAA\n-----END X-----\n' },
    });
    expect(givenProxyUrl({ FULLSEND_PROXY_URL: 'HTTP://Runner.test:80/' })).toBe('tcp://runner.test:80');
  });

  test.each([
    [{ FULLSEND_GATEWAY_URL: 'http://gateway.test' }, 'Give an https URL'],
    [{ FULLSEND_PROXY_URL: '' }, '`proxy-url` is not set'],
    [{ FULLSEND_PROXY_URL: 'tcp://192.0.2.1:9' }, 'need a host name'],
    [{ FULLSEND_GATEWAY_PRIVATE_KEY: '' }, '`gateway-key`, which is not set'],
    [{ FULLSEND_GATEWAY_CA: 'ca.crt' }, '`gateway-ca`, which is not PEM text'],
  ])('is refused with %j', (change, message) => {
    expect(() => givenGateway({ ...whole, ...change })).toThrow(message);
  });
});

describe('the archive that comes out', () => {
  const OUT = { name: 'out/', type: 'directory' };
  async function unpack(entries, { limits, root, paths = ['/sandbox/out'] } = {}) {
    root ??= await folderWith({ 'out/stale': '', kept: 'kept' });
    const archive = pack();
    for (const { text = '', ...header } of entries) archive.entry(header, text);
    archive.finalize();
    await unpackInto(root, { archive: Readable.from(archive), paths }, limits);
    return root;
  }

  test('gives files and folders, and no link, device or special permission', async () => {
    const root = await unpack([
      OUT,
      { name: 'out/tool', mode: 0o6777, text: 'text' },
      { name: 'out/soft', type: 'symlink', linkname: '../kept' },
      { name: 'out/hard', type: 'link', linkname: 'kept' },
      { name: 'out/pipe', type: 'fifo' },
    ]);
    expect(await readdir(join(root, 'out'))).toEqual(['tool']);
    expect((await stat(join(root, 'out/tool'))).mode & 0o7122).toBe(0o100);
  });

  test.each([
    ['a sibling', [{ name: 'kept', text: 'changed' }]],
    ['a way up', [OUT, { name: 'out/../kept', text: 'changed' }]],
    [
      'a file behind a link',
      [OUT, { name: 'out/up', type: 'symlink', linkname: '..' }, { name: 'out/up/kept', text: 'changed' }],
    ],
    ['too many bytes', [OUT, { name: 'out/big', text: 'x'.repeat(11) }]],
    ['too many files', [OUT, { name: 'out/a' }, { name: 'out/b' }, { name: 'out/c' }]],
  ])('is refused for %s', async (_, entries) => {
    const root = await folderWith({ kept: 'kept' });
    await expect(unpack(entries, { root, limits: { bytes: 10, entries: 3 } })).rejects.toThrow('was refused');
    expect(await readFile(join(root, 'kept'), 'utf8')).toBe('kept');
  });

  test("is not led out of the root by one of the checkout's links", async () => {
    const [root, elsewhere] = [await folderWith(), await folderWith({ file: 'kept' })];
    await symlink(elsewhere, join(root, 'link'));
    await expect(unpack([{ name: 'link/file' }], { root, paths: ['/sandbox/link/file'] })).rejects.toThrow(
      'a link leads',
    );
    expect(await readFile(join(elsewhere, 'file'), 'utf8')).toBe('kept');
  });

  test('is refused when it is no archive', async () => {
    const archive = Readable.from([Buffer.alloc(2000, 'x')]);
    await expect(unpackInto(await folderWith(), { archive, paths: ['/sandbox/out'] })).rejects.toThrow(
      'was refused',
    );
  });
});

describe('installing', () => {
  async function offer(checksum) {
    const archive = execFileSync('tar', ['-cz', 'openshell'], {
      cwd: await folderWith({ openshell: '#!/bin/sh\necho ran' }),
    });
    const server = await serve((_, response) => response.end(archive));
    const build = ['linux', checksum ?? createHash('sha256').update(archive).digest('hex')];
    const release = { version: '1.2.3', url: server.url, builds: { [process.arch]: { openshell: build } } };
    const cache = await folderWith();
    const machine = { environment: { PATH, FULLSEND_CACHE_DIR: cache }, log: quietLog, signal: never };
    return { server, cache, run: () => install('openshell', machine, release) };
  }

  test('keeps what it downloads, also when two jobs race', async () => {
    const { server, run } = await offer();
    const [path] = await Promise.all([run(), run()]);
    expect(execFileSync(path).toString()).toBe('ran\n');
    expect(server.requests.splice(0)[0].url).toBe('/v1.2.3/openshell-linux.tar.gz');
    expect([await run(), server.requests]).toEqual([path, []]);
  });

  test('keeps nothing that fails its checksum', async () => {
    const { cache, run } = await offer('0'.repeat(64));
    await expect(run()).rejects.toThrow('does not match the checksum');
    expect(await readdir(join(cache, 'openshell-1.2.3'))).toEqual([]);
  });
});
