import { once } from 'node:events';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, afterEach } from '@jest/globals';
import { removeSandboxFolder } from '../../src/sandbox/folders.js';
import { Gateway, newGatewayFolder, tearDown } from '../../src/sandbox/openshell/gateway.js';
import { Authority } from '../../src/sandbox/proxy/tls/authority.js';
import { prepareSandbox } from '../../src/sandbox/sandboxes.js';
import { Trace } from '../../src/trace/trace.js';
import { PATH } from '../world/machine.js';

export const INSTALL_ROOT = fileURLToPath(new URL('../..', import.meta.url));
export { PATH };
export const quietLog = { info() {}, warn() {}, error() {} };
export const never = new AbortController().signal;

const cleanups = [];
afterEach(async () => {
  while (cleanups.length > 0) await cleanups.pop()();
});

export function afterTest(cleanup) {
  cleanups.push(cleanup);
}

/** Holds a test file's folders, since removing each one would take a process. */
let folders;
afterAll(async () => folders && removeSandboxFolder(await folders));

/** A temporary folder with these files. One that starts with `#!` is executable. */
export async function folderWith(files = {}) {
  const folder = await mkdtemp(join(await (folders ??= mkdtemp(join(tmpdir(), 'f'))), 'test-'));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
  }
  return folder;
}

/** A loopback server that records its requests. */
export async function serve(
  respond = (request, response) => response.end('served'),
  host = '127.0.0.1',
  tls,
) {
  const requests = [];
  const server = (tls ? createTlsServer : createServer)(tls ?? {}, async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request) });
    respond(request, response);
  });
  await once(server.listen(0, host), 'listening');
  afterTest(() => server.close().closeAllConnections());
  return { url: `http${tls ? 's' : ''}://${host}:${server.address().port}`, requests };
}

/** The same over TLS, by default on an address for which clients use a proxy. Its authority is in `caFile`. */
export async function serveTls(respond, host = '127.0.0.2') {
  const authority = new Authority();
  const caFile = join(await folderWith({ 'ca.pem': authority.certificate.toString() }), 'ca.pem');
  const server = await serve(respond, host, authority.issue(host));
  return { ...server, caFile };
}

/** What the action's `sandbox` step does, against the stand-in. */
export async function setUpGateway(openshell) {
  const folder = newGatewayFolder({});
  const machine = { environment: openshell.env, log: quietLog, signal: never };
  const { connection } = await Gateway.setUp(folder, machine);
  return {
    url: connection.url,
    env: { ...openshell.env, FULLSEND_OPENSHELL_DIR: folder },
    tearDown: () => tearDown(folder, machine),
  };
}

export async function openSandbox({ environment, needs, signal = never, log = quietLog, ...spec } = {}) {
  const root = spec.root ?? (await folderWith());
  const trace = new Trace();
  const prepared = await prepareSandbox(needs ?? {}, {
    environment: { PATH, ...environment },
    installRoot: INSTALL_ROOT,
    log,
    trace,
    signal,
  });
  afterTest(() => prepared.release());
  const sandbox = await prepared.open({ readOnly: [], env: {}, network: {}, ...spec, root });
  afterTest(() => sandbox.close());
  return {
    prepared,
    sandbox,
    root,
    trace,
    sh: (script, options) =>
      sandbox.exec({ argv: ['sh', '-c', script], cwd: '/sandbox', signal: never, ...options }),
    blocked: () => trace.events.filter(({ type }) => type === 'blocked_request'),
  };
}
