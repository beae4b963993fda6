import { expect, test } from '@jest/globals';
import { loadNetwork } from '../../src/config/network/network.js';

const REMOTE = 'remote:github.com/acme/shared/v1/';
const STOCK = 'remote:github.com/fullsend-ai/agents/v1/';

function load(harness, files = {}) {
  const read = (prefix) => async (path) => files[prefix + path];
  return loadNetwork(harness, { repo: read(''), fetched: read('remote:'), label: '.fullsend' });
}

const provider = (type, credentials = '{}') => `name: api\ntype: ${type}\ncredentials: ${credentials}`;
const profile = (id, host, more = '') =>
  `id: ${id}\nendpoints: [{ host: "${host}", port: 443, access: read-only }]\n${more}`;
const hostsOf = ({ endpoints }) => endpoints.map(({ host }) => host);

test('built-in names need no file, and open no endpoint of their own', async () => {
  const providers = ['vertex-ai', 'openai', 'github', 'github-ro', 'github-artifacts', 'package-registries'];
  expect(await load({ providers })).toMatchObject({
    builtIn: ['model', 'model', 'forge', 'forge', 'artifacts', 'registries'],
    endpoints: [],
    warnings: [],
  });
});

test("stock files map onto the built-in routes, and the repository's own copy of one adds to it", async () => {
  const id = 'fullsend-package-registries';
  const files = {
    [`${STOCK}p.yaml`]: provider(id, '{ _NOOP_X: "" }'),
    [`${STOCK}f.yaml`]: profile(id, 'a.test', 'binaries: ["**/npm"]'),
    [`${STOCK}policy.yaml`]:
      'network_policies: { v: { name: vertex-ai, endpoints: [{ host: m.test, port: 443 }] } }',
    'f.yaml': profile(id, 'b.test'),
  };
  const stock = { providers: [`${STOCK}p.yaml`], policy: `${STOCK}policy.yaml` };
  const mapped = await load({ ...stock, openshell: { profiles: [`${STOCK}f.yaml`] } }, files);
  expect(mapped).toMatchObject({ builtIn: ['registries', 'model'], endpoints: [], warnings: [] });
  expect(mapped.providers[0].credentials).toEqual({});
  const copied = await load({ ...stock, openshell: { profiles: [`${STOCK}f.yaml`, 'f.yaml'] } }, files);
  expect([hostsOf(copied), copied.warnings[0].problem]).toEqual([
    ['b.test'],
    expect.stringContaining('built in'),
  ]);
});

test('the last of a name wins, but a URL does not replace a local one', async () => {
  const files = {
    'providers/api.yml': provider('one'),
    'later.yaml': provider('two'),
    [`${REMOTE}p.yaml`]: provider('three'),
    ...Object.fromEntries(['one', 'two', 'three'].map((id) => [`${id}.yaml`, profile(id, `${id}.test`)])),
  };
  const openshell = { profiles: ['one.yaml', 'two.yaml', 'three.yaml'] };
  const hosts = async (...providers) => hostsOf(await load({ providers, openshell }, files));
  expect(await hosts('api', 'later.yaml')).toEqual(['two.test']);
  expect(await hosts('api', `${REMOTE}p.yaml`)).toEqual(['one.test']);
  expect(await hosts(`${REMOTE}p.yaml`)).toEqual(['three.test']);
});

test('`binaries` and an unused profile are reported with their place', async () => {
  const files = {
    'p.yaml': provider('a'),
    'a.yaml': profile('a', 'a.test', 'binaries: [x]'),
    'b.yaml': profile('b', 'b.test'),
  };
  const { warnings } = await load(
    { providers: ['p.yaml'], openshell: { profiles: ['a.yaml', 'b.yaml'] } },
    files,
  );
  expect(warnings).toMatchObject([
    { file: '.fullsend/a.yaml', line: 3, problem: expect.stringContaining('`binaries` is not enforced') },
    { file: '.fullsend/b.yaml', problem: expect.stringContaining('opens nothing') },
  ]);
});

test.each([
  ['', provider('absent'), 'needs a profile with `id: absent`'],
  ['', provider('a', '{ NODE_OPTIONS: x }'), 'may not set `NODE_OPTIONS`'],
  ['', provider('a', '{ K: $ACTIONS_ID_TOKEN_REQUEST_TOKEN }'), 'may not read ACTIONS_ID'],
  ...['GH_WORKFLOW_TOKEN', 'ANTHROPIC_API_KEY', 'GEMINI_API_KEY', 'https_proxy'].map((name) => [
    REMOTE,
    provider('a', `{ K: $${name} }`),
    `from a URL may not read ${name}`,
  ]),
])('refuses the provider at "%s" %j', async (place, text, message) => {
  const path = `${place}p.yaml`;
  await expect(load({ providers: [path] }, { [path]: text })).rejects.toThrow(message);
});

test('a misspelt name gets a suggestion', async () => {
  await expect(load({ providers: ['github-r0'] })).rejects.toThrow('Did you mean `github-ro`?');
});

test.each([
  ['access: full, enforcement: audit', 'policy.yaml:4: The endpoint a.test has `enforcement: audit`'],
  ['protocol: websocket, access: full', '"websocket"'],
  ['access: full, deny_rule: []', 'Did you mean `deny_rules`?'],
  ['access: full, request_body_credential_rewrite: true', 'cannot honour'],
  ['access: read-only, tls: skip', '`access` cannot be enforced'],
  ['protocol: rest', 'does not say what it allows'],
  ['access: full, deny_rules: [{ operation_type: mutation }]', 'another protocol'],
  ['allowed_ips: [10.0.0.0/33]', 'not an address or a range'],
  ['access: full, credential_binding: { provider: x }', 'the harness does not have'],
])('refuses the endpoint { %s }', async (fields, message) => {
  const text = `\uFEFFnetwork_policies:\r\n  api:\r\n    endpoints:\r\n      - { host: a.test, ports: [443], ${fields} }\r\n`;
  await expect(load({ policy: 'policy.yaml' }, { 'policy.yaml': text })).rejects.toThrow(message);
});
