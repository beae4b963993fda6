import { existsSync, realpathSync } from 'node:fs';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Environment } from '../domain/environment.js';
import { GUEST } from '../domain/guest-paths.js';
import type { Log } from '../text/log.js';
import type { Trace } from '../trace/trace.js';
import {
  anchors,
  ISOLATION,
  type Layout,
  mirrorFlags,
  mountFlags,
  SYSTEM_FOLDERS,
} from './bubblewrap/flags.js';
import { runBubblewrap } from './bubblewrap/process.js';
import { GENERATED_SETTINGS, systemPaths } from './bubblewrap/system.js';
import { removeSandboxFolder, writeFiles } from './folders.js';
import { FORGE_ROUTE, HOST_ROUTE, MODEL_ROUTE, startProxy } from './proxy/proxy.js';
import { discoverRegistries } from './registries/discover.js';
import type { CommandResult, Sandbox, SandboxSpec } from './sandbox.js';
import { selectToolchains, type Toolchains } from './toolchains.js';

export { ensureBubblewrap } from './bubblewrap/ensure.js';

export interface EmbeddedHost {
  environment: Environment;
  /** The folder that holds `dist/`. */
  installRoot: string;
  log: Log;
  trace: Trace;
}

/** Below the ephemeral range, and clear of the ports that a repository's tests like to use. */
const PROXY_PORT = 29_417;
const PROXY_ORIGIN = `http://127.0.0.1:${PROXY_PORT}`;
const GUEST_PROGRAM = '/run/fullsend/relay.mjs';
const GUEST_SOCKET = '/run/fullsend/proxy.sock';

/** A sandbox of bubblewrap processes, one for each command, that share their files and one proxy. */
export async function openEmbeddedSandbox(spec: SandboxSpec, host: EmbeddedHost): Promise<Sandbox> {
  const { environment, trace, log } = host;
  const { model, forge, services } = spec.network;
  const toolchains = selectToolchains({ environment, system: SYSTEM_FOLDERS, realPath });
  const registries =
    spec.network.registries &&
    (await discoverRegistries(spec.network.registries, {
      environment: { ...environment, PATH: toolchains.path.join(':') },
      proxy: new URL(PROXY_ORIGIN),
      log,
    }));
  const home = join(spec.root, relative(GUEST.root, GUEST.home));
  await mkdir(home, { recursive: true });
  await writeFiles(home, registries?.files ?? {});

  // Not under TMPDIR: a socket's path holds only 108 bytes.
  const scratch = await mkdtemp('/tmp/fullsend-sandbox-');
  const layout = layOut(spec, { scratch, toolchains, installRoot: host.installRoot });
  await writeFiles(scratch, { ...GENERATED_SETTINGS, empty: '' });
  for (const folder of [...layout.writable, ...anchors(layout)])
    await mkdir(folder.host, { recursive: true });
  const args = [
    ...ISOLATION,
    ...mirrorFlags(systemPaths()),
    ...mountFlags(layout),
    process.execPath,
    GUEST_PROGRAM,
  ];

  const listen = { path: join(scratch, 'proxy.sock') };
  const proxy = await startProxy({
    model,
    forge,
    services,
    isRegistry: registries?.includes,
    origin: PROXY_ORIGIN,
    listen,
    trace,
  });
  const ports = [...new Set([PROXY_PORT, ...(registries?.loopbackPorts ?? [])])];
  const variables = {
    HOME: GUEST.home,
    USER: 'sandbox',
    LANG: 'C.UTF-8',
    PATH: [
      ...toolchains.path,
      ...['.local', 'go', '.cargo'].map((dir) => `${GUEST.home}/${dir}/bin`),
      ...(spec.extraPath ?? []),
    ].join(':'),
    ...proxyVariables(),
    ...(forge && { FULLSEND_FORGE_API: PROXY_ORIGIN + FORGE_ROUTE }),
    ...(services && { FULLSEND_HOST_API: PROXY_ORIGIN + HOST_ROUTE }),
    ...toolchains.env,
    ...registries?.env,
    ...spec.env,
  };

  const closing = new AbortController();
  const running = new Set<Promise<CommandResult>>();
  return {
    modelUrl: PROXY_ORIGIN + MODEL_ROUTE,
    exec({ argv, cwd, env, signal, ...streams }) {
      const command = runBubblewrap({
        ...streams,
        args,
        path: environment.PATH,
        launch: { argv, cwd, env: { ...variables, ...env }, ports, socket: GUEST_SOCKET },
        signal: AbortSignal.any([signal, closing.signal]),
      });
      running.add(command);
      return command.finally(() => running.delete(command));
    },
    async close() {
      closing.abort();
      await Promise.allSettled(running);
      await Promise.all([proxy.close(), removeSandboxFolder(scratch)]);
    },
  };
}

function layOut(
  spec: SandboxSpec,
  { scratch, toolchains, installRoot }: { scratch: string; toolchains: Toolchains; installRoot: string },
): Layout {
  return {
    writable: [
      { host: spec.root, guest: GUEST.root },
      { host: join(scratch, 'tmp'), guest: '/tmp' },
    ],
    readOnly: [
      ...Object.keys(GENERATED_SETTINGS).map((name) => ({ host: join(scratch, name), guest: `/${name}` })),
      ...[...toolchains.folders, process.execPath].map((path) => ({ host: path, guest: path })),
      ...toolchains.hidden.map((guest) => ({ host: join(scratch, 'empty'), guest })),
      { host: join(installRoot, 'dist/guest/index.js'), guest: GUEST_PROGRAM },
      { host: join(scratch, 'proxy.sock'), guest: GUEST_SOCKET },
      ...spec.readOnly,
    ],
  };
}

/** Set even with no registries, so that an attempt to get out is answered and recorded. */
function proxyVariables(): Record<string, string> {
  const variables = {
    http_proxy: PROXY_ORIGIN,
    https_proxy: PROXY_ORIGIN,
    no_proxy: 'localhost,127.0.0.1,::1',
  };
  return Object.fromEntries(
    Object.entries(variables).flatMap(([name, value]) => [
      [name, value],
      [name.toUpperCase(), value],
    ]),
  );
}

function realPath(path: string): string | undefined {
  return existsSync(path) ? realpathSync.native(path) : undefined;
}
