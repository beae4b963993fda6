import { realpath, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FullsendError, messageOf } from '../../domain/errors.js';
import { GUEST } from '../../domain/guest-paths.js';
import { type Dial, RELAY_SOCKET } from '../../domain/line.js';
import { inBackground, type DriverHost } from '../driver.js';
import { MODEL_URL, openOutlet } from '../outlet.js';
import type { Mount, Sandbox, SandboxSpec } from '../sandbox.js';
import { packSandbox } from './archive-in.js';
import { unpackInto } from './archive-out.js';
import type { Gateway } from './gateway.js';
import { GUEST_NODE } from './policy.js';
import { Remote } from './remote.js';
import type { Switchboard } from './switchboard.js';
import { timeLimit } from '../time-limit.js';

const ARCHIVE = 'fullsend.tar';
const GUEST_PROGRAM = `${GUEST.tools}/fullsend-guest.mjs`;
/** OpenShell has no mounts, so permissions stand in for read-only ones. */
const BOOT = `cd ${GUEST.root}; tar -xf ${ARCHIVE}; rm ${ARCHIVE}
while [ "$1" != -- ]; do mv "$1" "$2"; shift 2; done
chmod -R a-w "$@"; exec ${GUEST_NODE} ${GUEST_PROGRAM} serve`;
const BOOT_TIME_LIMIT_MS = 600_000;
/** The default image keeps Go here, and OpenShell may not pass on an image's PATH. */
const IMAGE_PATH = ['/usr/local/go/bin', `${GUEST.root}/go/bin`];

/** A sandbox that is ready, and still empty. */
export interface Created {
  gateway: Gateway;
  name: string;
  switchboard: Switchboard;
  scratch: string;
  proxySocket: string;
  resources: Dial['resources'];
}

interface Contents {
  root: string;
  mounts: Mount[];
  moves: Promise<string[]>;
}

/** One `exec` starts our program inside. Every command then goes over its line, at no call to OpenShell. */
export async function openCreated(created: Created, spec: SandboxSpec, host: DriverHost): Promise<Sandbox> {
  const outlet = await openOutlet(spec, { host: created.proxySocket, guest: RELAY_SOCKET }, host);
  const closing = new AbortController();
  const mounts = [
    ...spec.readOnly,
    { host: process.execPath, guest: GUEST_NODE, bulky: true },
    { host: join(host.installRoot, 'dist/guest/index.js'), guest: GUEST_PROGRAM },
  ];
  const moves = inBackground(sendAhead(created, mounts, AbortSignal.any([host.signal, closing.signal])));
  let booted: Promise<Remote> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** The files go in with the first order, since until then the root may be added to. */
  function inTurn<T>(work: (remote: Remote) => Promise<T>): Promise<T> {
    booted ??= outlet
      .wiring()
      .then(({ ports }) =>
        boot(created, { root: spec.root, mounts, moves, ports, closed: closing.signal }, host),
      );
    const turn = Promise.all([booted, queue]).then(([remote]) => work(remote));
    queue = turn.catch(() => undefined);
    return turn;
  }

  return {
    modelUrl: MODEL_URL,
    node: GUEST_NODE,
    exec: ({ argv, cwd, env, input = '', signal, onLine }) =>
      inTurn(async (remote) => {
        const wiring = await outlet.wiring();
        const order = {
          argv,
          cwd,
          input,
          env: { ...wiring.env, ...env },
          path: [...IMAGE_PATH, ...wiring.path],
        };
        return remote.run(order, {
          signal: AbortSignal.any([signal, closing.signal]),
          ...(onLine && { onLine }),
        });
      }),
    collect: (paths) =>
      inTurn((remote) =>
        remote.pack(paths, (archive) => unpackInto(spec.root, { archive, paths }), closing.signal),
      ),
    async close() {
      closing.abort();
      await Promise.allSettled([queue, moves]);
      await outlet.close();
    },
  };
}

/** Sends the bulky mounts as they are, since packing would copy them twice more. Gives pairs of paths for `mv`. */
async function sendAhead(created: Created, mounts: Mount[], closed: AbortSignal): Promise<string[]> {
  const signal = timeLimit(BOOT_TIME_LIMIT_MS, closed);
  const moves = mounts
    .filter(({ bulky }) => bulky)
    .map(async ({ host, guest }) => {
      const source = await realpath(host);
      await upload(created, source, signal);
      return [`./${basename(source)}`, guest];
    });
  return (await Promise.all(moves)).flat();
}

async function upload({ gateway, name }: Created, source: string, signal: AbortSignal): Promise<void> {
  await gateway.call(['sandbox', 'upload', '--no-git-ignore', name, source, `${GUEST.root}/`], {
    signal,
    problem: "The run's files could not be sent to the sandbox",
    remedy: `Check that ssh is installed here, and that the image has tar and a writable ${GUEST.root}.`,
  });
}

async function boot(
  created: Created,
  { root, mounts, moves, ports, closed }: Contents & { ports: number[]; closed: AbortSignal },
  host: DriverHost,
): Promise<Remote> {
  const { gateway, name, switchboard, scratch, resources } = created;
  const archive = join(scratch, ARCHIVE);
  const signal = timeLimit(BOOT_TIME_LIMIT_MS, host.signal, closed);
  await packSandbox(archive, { root, mounts: mounts.filter(({ bulky }) => !bulky) }, { ...host, signal });
  await upload(created, archive, signal);
  await rm(archive);

  const dial: Dial = { ...switchboard.dial, ports, resources };
  const problem = `fullsend's program in the sandbox has no line to ${dial.host}:${dial.port}`;
  const remedy = 'Use a glibc image for this processor and, with a gateway elsewhere, check `proxy-url`.';
  const flags = [`--name=${name}`, '--no-tty', '--no-login-shell', '--timeout=0'];
  const command = ['sh', '-ec', BOOT, 'sh', ...(await moves), '--', ...mounts.map(({ guest }) => guest)];
  // Not stopped by a cancellation, after which the work still has to be brought back. It ends with the line.
  const serving = gateway.call(['sandbox', 'exec', ...flags, '--', ...command], {
    ...{ input: JSON.stringify(dial), signal: closed, problem, remedy },
  });
  const timeUp = sleep(BOOT_TIME_LIMIT_MS, undefined, { signal, ref: false });
  const line = await Promise.race([switchboard.line, serving, timeUp]);
  if (typeof line !== 'object') throw new FullsendError(`${problem}.`, remedy);
  serving.catch((error: unknown) => closed.aborted || host.log.warn(messageOf(error)));
  return new Remote(line);
}
