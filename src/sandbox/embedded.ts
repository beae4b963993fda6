import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { GUEST } from '../domain/guest-paths.js';
import { ensureBubblewrap } from './bubblewrap/ensure.js';
import { anchors, ISOLATION, type Layout, mirrorFlags, mountFlags, restrained } from './bubblewrap/flags.js';
import { runBubblewrap } from './bubblewrap/process.js';
import { GENERATED_SETTINGS, systemPaths } from './bubblewrap/system.js';
import { type DriverHost, inBackground, type PreparedSandbox, type SandboxNeeds } from './driver.js';
import { newScratchFolder, removeSandboxFolder, writeFiles } from './folders.js';
import { MODEL_URL, openOutlet } from './outlet.js';
import { ResourceWatch } from './resources/watch.js';
import type { Command, CommandResult, Sandbox, SandboxSpec } from './sandbox.js';
import { jobToolchains, sightingsOf, type Toolchains } from './toolchains.js';

const GUEST_PROGRAM = '/run/fullsend/relay.mjs';
const GUEST_SOCKET = '/run/fullsend/proxy.sock';

export function prepareEmbedded(needs: SandboxNeeds, host: DriverHost): PreparedSandbox {
  let ensured: Promise<void> | undefined;
  const ensure = () => (ensured ??= inBackground(ensureBubblewrap(host)));
  return {
    start: () => void ensure(),
    open: (spec) => ensure().then(() => open(spec, needs, host)),
    release: () => Promise.resolve(),
  };
}

/** A sandbox of bubblewrap processes, one for each command, that share their files and one proxy. */
async function open(spec: SandboxSpec, needs: SandboxNeeds, host: DriverHost): Promise<Sandbox> {
  const { environment } = host;
  const toolchains = jobToolchains(environment);
  const scratch = await newScratchFolder();
  const layout = layOut(spec, { scratch, toolchains, host });
  await writeFiles(scratch, { ...GENERATED_SETTINGS, empty: '' });
  await mkdir(join(scratch, 'nothing'));
  for (const folder of [...layout.writable, ...anchors(layout)])
    await mkdir(folder.host, { recursive: true });
  const watch = new ResourceWatch(
    needs.resources,
    layout.writable.map((folder) => folder.host),
  );
  const args = [
    ...ISOLATION,
    ...mirrorFlags(systemPaths()),
    ...mountFlags(layout),
    ...restrained(watch.limits),
    process.execPath,
    GUEST_PROGRAM,
  ];
  const outlet = await openOutlet(spec, { host: join(scratch, 'proxy.sock'), guest: GUEST_SOCKET }, host);

  const closing = new AbortController();
  async function run({ argv, cwd, env, signal, ...streams }: Command): Promise<CommandResult> {
    const { ports, path, env: wired } = await outlet.wiring();
    const variables = { PATH: [...toolchains.path, ...path].join(':'), ...toolchains.env, ...wired, ...env };
    return runBubblewrap({
      ...streams,
      args,
      watch,
      path: environment.PATH,
      launch: { argv, cwd, env: variables, ports, socket: GUEST_SOCKET },
      signal: AbortSignal.any([signal, closing.signal]),
    });
  }

  const running = new Set<Promise<CommandResult>>();
  return {
    modelUrl: MODEL_URL,
    node: process.execPath,
    exec(command) {
      const result = run(command);
      running.add(result);
      return result.finally(() => running.delete(result));
    },
    collect: () => Promise.resolve(),
    async close() {
      closing.abort();
      await Promise.allSettled(running);
      await Promise.all([outlet.close(), removeSandboxFolder(scratch)]);
    },
  };
}

function layOut(
  spec: SandboxSpec,
  { scratch, toolchains, host }: { scratch: string; toolchains: Toolchains; host: DriverHost },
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
      ...sightingsOf(host.concealed, toolchains).map((guest) => ({ host: join(scratch, 'nothing'), guest })),
      { host: join(host.installRoot, 'dist/guest/index.js'), guest: GUEST_PROGRAM },
      { host: join(scratch, 'proxy.sock'), guest: GUEST_SOCKET },
      ...spec.readOnly,
    ],
  };
}
