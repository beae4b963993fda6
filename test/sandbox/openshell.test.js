// The OpenShell driver's life, against the stand-in. The conformance tests cover what happens inside.
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { connect } from 'node:tls';
import { expect, test } from '@jest/globals';
import { LINE_TLS } from '../../src/domain/line.js';
import { identify } from '../../src/sandbox/processes.js';
import { prepareSandbox } from '../../src/sandbox/sandboxes.js';
import { installOpenShell } from '../world/openshell.js';
import { afterTest, folderWith, never, openSandbox, quietLog, setUpGateway } from './fixture.js';

async function world(faults) {
  const openshell = installOpenShell(faults);
  afterTest(() => openshell.remove());
  const RUNNER_TEMP = await folderWith();
  const environment = { ...openshell.env, RUNNER_TEMP, ANTHROPIC_API_KEY: 'planted' };
  return {
    ...openshell,
    environment,
    prepare: (needs, host) =>
      prepareSandbox(
        { configured: 'openshell', ...needs },
        { environment, log: quietLog, signal: never, ...host },
      ),
    /** Sandboxes, gateways and folders. */
    leftovers: async () => [
      ...openshell.sandboxes(),
      ...openshell.events('started').flatMap(({ pid }) => identify(pid) ?? []),
      ...(await readdir(RUNNER_TEMP)),
    ],
  };
}

test("sets up a private gateway, runs under the harness's image and policy in six calls, and leaves nothing", async () => {
  const { environment, calls, events, dockerCalls, leftovers } = await world();
  const policy = { file: 'policy.yaml', text: 'version: 1\nprocess: { run_as_user: sandbox }' };
  const { sh, sandbox, prepared } = await openSandbox({ environment, needs: { image: 'mine:1', policy } });
  for (const word of ['one', 'two', 'three'])
    expect((await sh(`echo ${word} | tee word`)).tail).toBe(`${word}\n`);
  await sandbox.collect(['/sandbox/word']);

  const [{ settings, env }] = events('started');
  expect(settings.sandbox_pids_limit).toBeGreaterThan(8192);
  expect(settings.bind_address).toMatch(/^127\.0\.0\.1:/);
  expect(env.OPENSHELL_TELEMETRY_ENABLED).toBe('false');
  expect(JSON.stringify([env, calls()])).not.toMatch(/planted|[0-9a-f]{64}/);
  const [created] = events('created');
  expect(created).toMatchObject({ image: 'mine:1', policy: { process: { run_as_user: 'sandbox' } } });

  const [{ host, port }] = created.policy.network_policies.fullsend_host.endpoints;
  expect(host).toBe('host.openshell.internal');
  const pskCallback = () => ({ psk: Buffer.alloc(32), identity: 'guest' });
  const stranger = connect({ host: '127.0.0.1', port, ...LINE_TLS, pskCallback, checkServerIdentity() {} });
  await expect(once(stranger, 'secureConnect')).rejects.toThrow(/bad record mac|decrypt|disconnected/);

  await sandbox.close();
  await prepared.release();
  expect(calls().map(([, verb]) => verb)).toEqual(['create', 'get', 'upload', 'upload', 'exec', 'delete']);
  expect(dockerCalls()).toEqual(['pull --quiet -- mine:1', expect.stringContaining(settings.sandbox_label)]);
  expect(await leftovers()).toEqual([]);
});

test.each([
  [{ globalPolicy: true }, {}, 'has a global policy'],
  [{ createFails: 'manifest unknown' }, { image: 'absent' }, 'from absent (Error: manifest unknown)'],
  [{ neverReady: true }, { readySeconds: 2 }, 'not ready in 2 seconds. Raise `sandbox_timeout_seconds`'],
  [{ gatewayFails: 'no Docker socket' }, {}, 'did not start (Error: no Docker socket). Check that Docker'],
])('with %j it sends no file in, says why and leaves nothing', async (faults, needs, message) => {
  const { prepare, calls, leftovers } = await world(faults);
  const prepared = await prepare(needs);
  await expect(prepared.open({})).rejects.toThrow(message);
  await prepared.release();
  expect(calls().flat()).not.toContain('upload');
  expect(await leftovers()).toEqual([]);
});

test('a run that gather skips makes no sandbox, and a broken policy not even a gateway', async () => {
  const { prepare, calls, leftovers } = await world();
  await (await prepare()).release();
  const text = '- version';
  await expect(prepare({ policy: { file: 'policy.yaml', text } })).rejects.toThrow('is not a policy');
  expect([calls(), await leftovers()]).toEqual([[], []]);
});

test('a sandbox that cannot be deleted is named in a warning', async () => {
  const { prepare, sandboxes } = await world({ globalPolicy: true, deleteFails: 'unavailable' });
  const warnings = [];
  const prepared = await prepare({}, { log: { ...quietLog, warn: (line) => warnings.push(line) } });
  await expect(prepared.open({})).rejects.toThrow('global policy');
  await prepared.release();
  expect(warnings[0]).toContain(`openshell sandbox delete ${sandboxes()[0]}`);
});

test('two runs share a given gateway through proxy-url, and one that loses its line does not hang', async () => {
  const openshell = await world();
  const gateway = await setUpGateway(openshell);
  afterTest(gateway.tearDown);
  const [ca, cert, key] = openshell.events('started')[0].certificates;
  const environment = {
    ...openshell.environment,
    ...{
      FULLSEND_SANDBOX: 'openshell',
      FULLSEND_GATEWAY_URL: gateway.url,
      FULLSEND_PROXY_URL: 'tcp://localhost',
    },
    ...{ FULLSEND_GATEWAY_CA: ca, FULLSEND_GATEWAY_CERT: cert, FULLSEND_GATEWAY_PRIVATE_KEY: key },
  };
  const [one, other] = await Promise.all([openSandbox({ environment }), openSandbox({ environment })]);
  const lost = expect(one.sh('kill -9 $PPID; sleep 600')).rejects.toThrow('stopped answering');
  expect((await other.sh('curl -s $http_proxy/nowhere')).tail).toContain('no such route');
  await lost;

  await Promise.all([one, other].map(({ prepared }) => prepared.release()));
  expect(openshell.events('created')[0].policy.network_policies.fullsend_host.endpoints[0].host).toBe(
    'localhost',
  );
  expect([openshell.events('started').length, openshell.events('deleted').length]).toEqual([1, 2]);
  expect(openshell.dockerCalls()).toEqual([]);
});
