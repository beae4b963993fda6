import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { startProxy } from '../../src/sandbox/proxy/proxy.js';
import { Trace } from '../../src/trace/trace.js';
import { anthropicAt } from '../inference/access.js';
import { afterTest, folderWith, serve } from './fixture.js';

async function proxyTo(respond) {
  const upstream = await serve(respond);
  const socketPath = join(await folderWith(), 'sock');
  const trace = new Trace();
  const proxy = await startProxy({
    model: await anthropicAt(`${upstream.url}/gateway/`, 'real-key'),
    forge: {
      baseUrl: `${upstream.url}/api/v3`,
      headers: async () => ({ authorization: 'token real-token' }),
      allows: (path) => path.startsWith('/repos/o/r/'),
    },
    origin: 'http://localhost',
    listen: { path: socketPath },
    trace,
  });
  afterTest(proxy.close);
  async function call(line, { body, headers } = {}) {
    const [method, path] = line.split(' ');
    const outgoing = request({ socketPath, method, path, headers }).end(body);
    const [[reply]] = await Promise.all([once(outgoing, 'response'), once(outgoing, 'finish')]);
    return reply;
  }
  return { call, requests: upstream.requests, trace };
}

test.each([
  ['GET /model/v1/messages', undefined, 'message endpoints'],
  ['POST /model/v1/files', '{}', 'message endpoints'],
  ['POST /model/v1/messages/batches', '{}', 'message endpoints'],
  ['POST /model/v1/messages', 'not json', 'not JSON'],
  ['POST /model/v1/messages', '{"mcp_servers":[]}', 'mcp_servers'],
  ['POST /forge/repos/o/r/issues', '{}', 'read-only'],
  ['GET /forge/user', undefined, 'closed'],
  ['GET /forge/repos/o/r/../other/issues', undefined, 'closed'],
  ['GET /elsewhere', undefined, 'no such route'],
])('refuses and records %s %s', async (line, body, why) => {
  const { call, requests, trace } = await proxyTo();
  const reply = await call(line, { body });
  expect([reply.statusCode, await text(reply)]).toEqual([403, expect.stringContaining(why)]);
  expect(trace.events).toMatchObject([
    { type: 'blocked_request', target: line, why: expect.stringContaining(why) },
  ]);
  expect(requests).toEqual([]);
});

describe('the model route', () => {
  test("sends what it checked, with the host's credential in place of the sandbox's", async () => {
    const { call, requests } = await proxyTo();
    const headers = { 'x-api-key': 'theirs', authorization: 'theirs', 'anthropic-beta': 'b' };
    await call('POST /model/v1/messages?beta=true', { body: '{"model":"a","model":"b"}', headers });
    expect(requests).toMatchObject([
      {
        url: '/gateway/v1/messages?beta=true',
        body: '{"model":"b"}',
        headers: { 'x-api-key': 'real-key', 'anthropic-beta': 'b' },
      },
    ]);
    expect(JSON.stringify(requests)).not.toContain('theirs');
  });

  test('streams a reply before it ends, and hangs up when the sandbox does', async () => {
    let closed;
    const { call } = await proxyTo((_, response) => {
      closed = once(response, 'close');
      response.write('first');
    });
    const reply = await call('POST /model/v1/messages', { body: '{}' });
    expect(String(await once(reply, 'data'))).toBe('first');
    reply.destroy();
    await closed;
  });

  test('takes the key out of an error that quotes it', async () => {
    const { call } = await proxyTo(({ headers }, response) =>
      response.writeHead(401).end(`bad ${headers['x-api-key']}`),
    );
    const reply = await call('POST /model/v1/messages', { body: '{}' });
    expect([reply.statusCode, await text(reply)]).toEqual([401, 'bad [ANTHROPIC_API_KEY]']);
  });

  test('refuses a request over the size limit', async () => {
    const { call } = await proxyTo();
    const reply = await call('POST /model/v1/messages', { body: Buffer.alloc(33 * 2 ** 20) });
    expect(await text(reply)).toContain('over 32 MiB');
  });

  test('answers 502, and records no refusal, when the provider drops the connection', async () => {
    const { call, trace } = await proxyTo((_, response) => response.destroy());
    expect((await call('POST /model/v1/messages', { body: '{}' })).statusCode).toBe(502);
    expect(trace.events).toEqual([]);
  });
});

test('the forge route points links to further pages at itself', async () => {
  const link = '<https://api.test/repositories/1/issues?page=2>; rel="next"';
  const { call } = await proxyTo((_, response) => response.writeHead(200, { link }).end());
  expect((await call('GET /forge/repos/o/r/issues')).headers.link).toBe(
    '<http://localhost/forge/repos/o/r/issues?page=2>; rel="next"',
  );
});

test('the forge route follows a redirect without the credential', async () => {
  const storage = await serve();
  const { call, requests } = await proxyTo((_, response) =>
    response.writeHead(302, { location: storage.url }).end(),
  );
  expect(await text(await call('GET /forge/repos/o/r/logs?page=2'))).toBe('served');
  expect(requests).toMatchObject([
    { url: '/api/v3/repos/o/r/logs?page=2', headers: { authorization: 'token real-token' } },
  ]);
  expect(storage.requests[0].headers).not.toHaveProperty('authorization');
});
