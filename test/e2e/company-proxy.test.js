// The bundled action on a runner whose every server lies behind a proxy and a private authority, all on loopback.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { beforeAll, expect, test } from '@jest/globals';
import { splice } from '../../src/domain/sockets.js';
import { proxyFor } from '../../src/outbound/proxy-choice.js';
import { Authority } from '../../src/sandbox/proxy/tls/authority.js';
import { cacheClaudeCode } from '../runtime/cache.js';
import { afterTest, folderWith, serve } from '../sandbox/fixture.js';
import { createRunner } from '../world/actions.js';
import { shell, steps } from '../world/model.js';
import { answer, runsOf } from './scene.js';
import { scenes } from './scenes.js';

const open = scenes();
beforeAll(cacheClaudeCode, 600_000);

/** Answers CONNECT for NAME.localhost with TLS of its own, in front of `servers[NAME]`. It reaches nothing else. */
async function companyProxy(servers) {
  const authority = new Authority();
  const asked = new Set();
  const proxy = createServer((_, response) => response.writeHead(403).end()).on(
    'connect',
    ({ url, headers }, client) => {
      const [host] = url.split(':');
      const target = servers[host.replace('.localhost', '')];
      if (!target || headers['proxy-authorization'] !== `Basic ${btoa('me:pass')}`)
        return client.end(
          'HTTP/1.1 407 Log In\r\nproxy-authenticate: Basic realm="x"\r\nconnection: close\r\n\r\n',
        );
      asked.add(host);
      client.on('error', () => client.destroy()).write('HTTP/1.1 200 OK\r\n\r\n');
      afterTest(() => client.destroy());
      const front = createTlsServer(authority.issue(host), (socket) =>
        splice(socket, connect(new URL(target).port, '127.0.0.1')),
      );
      return front.emit('connection', client);
    },
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => proxy.close());
  const folder = await folderWith({ 'ca.pem': authority.certificate.toString() });
  return { asked, url: `me:pass@127.0.0.1:${proxy.address().port}`, caFile: join(folder, 'ca.pem') };
}

test('NO_PROXY exempts a host and what lies under it, and loopback is always exempt', () => {
  const before = process.env;
  afterTest(() => (process.env = before));
  process.env = { HTTPS_PROXY: 'http://proxy.test:3128', NO_PROXY: 'inner.test' };
  const hosts = ['outer.test', 'inner.test', 'a.inner.test', '127.0.0.1'];
  expect(hosts.map((host) => proxyFor(new URL(`https://${host}`)))).toEqual([
    'http://proxy.test:3128/',
    undefined,
    undefined,
    undefined,
  ]);
});

test.each(['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'])(
  'the forge, git, remote files, the model and the sandbox all follow HTTPS_PROXY and %s',
  async (variable) => {
    const command = [
      'curl -sf -H "authorization: Bearer $PACKAGES" https://packages.localhost/pad',
      'curl -sf https://tunnel.localhost/raw',
      'curl -sf $FULLSEND_FORGE_API/repos/$FULLSEND_REPO/labels',
    ].map((line) => `${line} --noproxy 127.0.0.1`);
    const { github, model } = await open({ script: steps(shell([...command, answer({})].join(' && '))) });
    const packages = await serve();
    const proxy = await companyProxy({
      forge: github.url,
      model: model.env.ANTHROPIC_BASE_URL,
      packages: packages.url,
      tunnel: packages.url,
      traces: (await serve((_, response) => response.end())).url,
    });

    const profile = JSON.stringify({
      id: 'packages',
      endpoints: [
        { host: 'packages.localhost', port: 443, access: 'read-only' },
        { host: 'tunnel.localhost', port: 443, protocol: 'tcp' },
      ],
    });
    const shelf = github.addRepo('acme/shelf', { files: { 'profile.yaml': profile } });
    const prefix = 'https://forge.localhost/acme/shelf/';
    const pinned = `${prefix}blob/${shelf.sha('main')}/profile.yaml#sha256=${createHash('sha256').update(profile).digest('hex')}`;
    const own = github.addRepo('acme/behind', {
      files: {
        '.fullsend/config.yaml': JSON.stringify({
          agents: ['probe.yaml', { name: 'triage', enabled: false }],
          allowed_remote_resources: [prefix],
        }),
        '.fullsend/probe.yaml': JSON.stringify({
          ...{ agent: 'probe.md', role: 'triage', trigger: 'true', providers: ['packages'] },
          ...{ openshell: { profiles: [pinned] }, allowed_remote_resources: [prefix] },
        }),
        '.fullsend/probe.md': 'Look around.\n',
        '.fullsend/providers/packages.yaml':
          'name: packages\ntype: packages\ncredentials: { PACKAGES: "${GH_WORKFLOW_TOKEN}" }',
      },
    });
    const env = {
      ...model.env,
      ...{
        HTTPS_PROXY: proxy.url,
        NO_PROXY: '127.0.0.1',
        OTEL_EXPORTER_OTLP_ENDPOINT: 'https://traces.localhost',
        [variable]: proxy.caFile,
        ANTHROPIC_BASE_URL: 'https://model.localhost',
      },
      ...{
        GITHUB_API_URL: 'https://forge.localhost',
        GITHUB_SERVER_URL: 'https://forge.localhost',
        GITHUB_GRAPHQL_URL: 'https://forge.localhost/graphql',
      },
    };
    const actions = createRunner(github, { env });
    github.takeEvents();
    own.openIssue();
    const results = await actions.drain();

    expect(runsOf(results)).toEqual(['probe: success']);
    expect([...proxy.asked].sort()).toEqual(
      ['forge', 'model', 'packages', 'traces', 'tunnel'].map((name) => `${name}.localhost`),
    );
    expect(packages.requests.map(({ headers }) => headers.authorization)).toEqual([
      expect.stringMatching(/^Bearer ghs_/),
      undefined,
    ]);
  },
);
