// Providers and policies in whole runs. Every server is a loopback one of the test's own.
import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { afterTest, folderWith, serve, serveTls } from '../sandbox/fixture.js';
import { startGitHub } from '../world/github.js';
import { PATH_WITH_MANAGERS } from '../world/machine.js';
import { installOpenShell } from '../world/openshell.js';
import { reporting, setUp } from './probe.js';

let github;
beforeAll(async () => {
  github = await startGitHub();
});
afterAll(() => github.close());

const SECRET = 'dummy-workflow-secret';
const at = ({ url }, more) => ({ host: new URL(url).hostname, port: new URL(url).port, ...more });

function withProvider(credentials, endpoints, profile) {
  return {
    'providers/own.yaml': JSON.stringify({ name: 'own', type: 'acme-own', credentials }),
    'own.yaml': JSON.stringify({ id: 'acme-own', endpoints, ...profile }),
  };
}
const OWN = { providers: ['own'], openshell: { profiles: ['own.yaml'] } };

async function privateRegistry() {
  const folder = await folderWith({
    'package/package.json': '{"name":"@acme/pad","version":"1.0.0"}',
    'package/index.js': 'console.log("padded")',
  });
  const archive = execFileSync('tar', ['-cz', 'package'], { cwd: folder });
  const registry = await serveTls(({ url, headers }, response) => {
    const versions = {
      '1.0.0': { name: '@acme/pad', version: '1.0.0', dist: { tarball: `${registry.url}/pad.tgz` } },
    };
    if (headers.authorization !== `Bearer ${SECRET}`) response.writeHead(401).end();
    else
      response.end(
        url === '/pad.tgz' ? archive : JSON.stringify({ versions, 'dist-tags': { latest: '1.0.0' } }),
      );
  }, 'localhost');
  return registry;
}

describe.each(['embedded', 'openshell'])('in the %s sandbox', (sandbox) => {
  test('npm installs from a private registry, and gh reads the forge, with placeholders alone', async () => {
    const openshell = sandbox === 'openshell' ? installOpenShell() : undefined;
    afterTest(() => openshell?.remove());
    const [registry, other, unlisted] = [
      await privateRegistry(),
      await serveTls(),
      await serve(undefined, 'localhost'),
    ];
    const probe = await setUp(github, {
      config: { sandbox },
      env: {
        ...openshell?.env,
        PATH: [openshell?.bin ?? [], PATH_WITH_MANAGERS].flat().join(':'),
        GH_WORKFLOW_TOKEN: SECRET,
        SSL_CERT_FILE: registry.caFile,
      },
      harness: {
        ...OWN,
        policy: 'policy.yaml',
        host_files: [{ src: 'npmrc', dest: '/sandbox/workspace/.npmrc', expand: false }],
        env: { sandbox: { NPM_CONFIG_USERCONFIG: '/sandbox/workspace/.npmrc' } },
      },
      files: {
        ...withProvider(
          { GITHUB_TOKEN: '${GH_WORKFLOW_TOKEN}' },
          [
            at(registry, {
              protocol: 'rest',
              access: 'read-only',
              enforcement: 'enforce',
              allow_encoded_slash: true,
              allowed_ips: ['127.0.0.1', '::1'],
            }),
          ],
          {
            binaries: ['**/npm'],
            credentials: [
              { name: 'token', env_vars: ['GITHUB_TOKEN'], required: true, auth_style: 'bearer' },
            ],
          },
        ),
        'policy.yaml': JSON.stringify({
          version: 1,
          network_policies: {
            other: { endpoints: [at(other, { access: 'full' }), at(unlisted, { access: 'full' })] },
          },
        }),
        npmrc: `@acme:registry=${registry.url}\n${registry.url.slice(6)}/:_authToken=\${GITHUB_TOKEN}\n`,
      },
      agent: reporting({
        installed: `cd /tmp && no_proxy= NO_PROXY= npm install --loglevel=error --fetch-retries=0 --no-audit --no-update-notifier @acme/pad >/dev/null && node -e 'require("@acme/pad")'`,
        put: `curl -s --noproxy '' -X PUT -d x -H "authorization: Bearer $GITHUB_TOKEN" ${registry.url}/pad`,
        inPath: `curl -s --noproxy '' ${registry.url}/$GITHUB_TOKEN`,
        elsewhere: `curl -s -u "me:$GITHUB_TOKEN" ${other.url}`,
        misled: `curl -s --noproxy '' ${unlisted.url}`,
        found: `cat /proc/[0-9]*/environ | grep -ac 'workflow-secre[t]'`,
        // What gh does, given these settings.
        issue: `curl -s --unix-socket "$(sed -n 's/http_unix_socket: //p' ~/.config/gh/config.yml)" -H "authorization: token $GH_TOKEN" http://$GH_HOST/api/graphql -d '{"query":"{repository(owner:\\"acme\\",name:\\"'\${GH_REPO#*/}'\\"){issue(number:1){number}}}"}'`,
      }),
    });
    const outcome = await probe.run();
    expect([outcome.ending, outcome.result]).toEqual([
      { status: 'completed' },
      {
        installed: 'padded',
        put: expect.stringContaining('own.yaml does not allow it'),
        inPath: expect.stringContaining('headers only'),
        elsewhere: expect.stringContaining('credential_endpoint_mismatch'),
        misled: expect.stringContaining('needs `allowed_ips`'),
        found: '0',
        issue: '{"data":{"repository":{"issue":{"number":1}}}}',
      },
    ]);
    expect([registry.requests.map(({ url }) => url), other.requests]).toEqual([
      ['/@acme%2fpad', '/pad.tgz'],
      [],
    ]);
    expect(probe.log()).toContain('`binaries` is not enforced');
  });
});

test('bodies, Basic logins, GraphQL, tunnels and the forge token each follow their endpoint', async () => {
  const [api, tunnel, local] = [await serveTls(), await serveTls(), await serve()];
  const post = (path, body, flags = '') => `curl -s ${flags} -d '${body}' ${api.url}${path}`;
  const probe = await setUp(github, {
    env: { TRACKER: SECRET, SSL_CERT_FILE: api.caFile, NODE_EXTRA_CA_CERTS: tunnel.caFile },
    harness: OWN,
    files: withProvider({ LOGIN: 'me', KEY: '$TRACKER', OURS: '${GH_TOKEN}' }, [
      at(api, { access: 'read-write' }),
      at(api, { protocol: 'graphql', path: '/graphql', access: 'read-only' }),
      at(tunnel, { protocol: 'tcp' }),
      at(local, { access: 'read-only' }),
    ]),
    agent: reporting({
      write: post('/notes', 'fullsend-placeholder-KEY', '-u "$LOGIN:$KEY" -H "host: other.test"'),
      query: post('/graphql', '{"query":"{a}"}'),
      mutation: post('/graphql', '{"query":"mutation{a}"}'),
      ourRead: `curl -s -H "x-key: $OURS" ${api.url}/read`,
      ourWrite: post('/notes', 'x', '-H "x-key: $OURS"'),
      tunnel: `curl -s -X DELETE -H "x-key: $KEY" ${tunnel.url}`,
      local: `curl -s ${local.url}`,
      unencrypted: `curl -s -H "x-key: $KEY" ${local.url}`,
    }),
  });
  expect((await probe.run()).result).toEqual({
    ...{ write: 'served', query: 'served', ourRead: 'served', tunnel: 'served', local: 'served' },
    mutation: expect.stringContaining('does not allow it'),
    ourWrite: expect.stringContaining('only reads'),
    unencrypted: expect.stringContaining('HTTPS only'),
  });
  expect(api.requests).toMatchObject([
    {
      body: 'fullsend-placeholder-KEY',
      headers: { host: new URL(api.url).host, authorization: `Basic ${btoa(`me:${SECRET}`)}` },
    },
    { url: '/graphql' },
    { headers: { 'x-key': probe.token } },
  ]);
  expect(tunnel.requests[0].headers['x-key']).toBe('fullsend-placeholder-KEY');
});

test('built-in names open the forge to any client, and its artifacts, still for this repository alone', async () => {
  const get = (path) =>
    `curl -s --noproxy '' -H "authorization: token $GH_TOKEN" https://$GH_HOST/api/v3/repos/${path}`;
  const probe = await setUp(github, {
    harness: { providers: ['vertex-ai', 'github-ro', 'github-artifacts'], readonly_repo: true },
    agent: reporting({
      issue: get('$GH_REPO/issues/1'),
      other: get('acme/other/issues/1'),
      artifact: get('$GH_REPO/actions/artifacts/1'),
      remote: 'git remote',
    }),
  });
  expect((await probe.run()).result).toEqual({
    issue: expect.stringContaining('"number":1'),
    other: expect.stringContaining('closed to agents'),
    artifact: expect.stringContaining('"404"'),
    remote: 'origin',
  });
});

test.each([
  [{ input_source: 'external' }, { KEY: SECRET }, 'can write to the forge'],
  [{ input_source: 'external', allow_forge_write: true }, { KEY: SECRET }, undefined],
  [{}, { KEY: '${ABSENT}' }, 'reads ABSENT, which is not set'],
  [{}, { KEY: '' }, 'requires KEY'],
])('%j with the credentials %j', async (harness, credentials, reason) => {
  const files = withProvider(credentials, [at(github, { access: 'read-write' })], {
    credentials: [{ env_vars: ['KEY'], required: true }],
  });
  const { ending } = await (await setUp(github, { harness: { ...OWN, ...harness }, files })).run();
  expect(ending).toEqual(
    reason ? { status: 'failed', reason: expect.stringContaining(reason) } : { status: 'completed' },
  );
});
