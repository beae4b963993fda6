import { once } from 'node:events';
import { closeSync, existsSync } from 'node:fs';
import type { Http2Session, ServerHttp2Stream } from 'node:http2';
import { posix } from 'node:path';
import type { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { GUEST } from '../domain/guest-paths.js';
import {
  type Dial,
  type Finished,
  LINE_TLS,
  type Order,
  RELAY_SOCKET,
  type RunOrder,
} from '../domain/line.js';
import { Tail } from '../sandbox/output.js';
import { ResourceWatch } from '../sandbox/resources/watch.js';
import { relay } from './relay.js';
import { runToEnd } from './spawn.js';
import { watchForStrays } from './strays.js';
import { openStreams } from './streams.js';

/** The host pings often. A machine that is lost closes no connection, and only falls silent. */
const SILENCE_LIMIT_MS = 300_000;

/** Dials the host and carries out its orders, one at a time, until the host hangs up or dies. */
export async function serve(dial: Dial): Promise<void> {
  // The first would open Node's debugger to the commands. The others come from an agent that is tidying up.
  for (const signal of ['SIGUSR1', 'SIGTERM', 'SIGINT']) process.on(signal, () => undefined);
  const stopStrays = watchForStrays();
  const watch = new ResourceWatch(dial.resources, [GUEST.root, '/tmp']);
  const line: Duplex = dialHost(dial).on('end', () => line.destroy());
  await once(line, 'secureConnect');
  await relay([...dial.ports, RELAY_SOCKET], () => dialHost(dial));

  let latest: Promise<Finished> | undefined;
  async function answer(stream: ServerHttp2Stream): Promise<void> {
    const order = (await json(stream.iterator({ destroyOnReturn: false }))) as Order;
    stream.respond();
    if (order.order === 'finish') {
      await stopStrays();
      stream.end(JSON.stringify(await latest));
    } else {
      latest = run(order.order === 'run' ? order : packing(order.paths), stream, { stopStrays, watch });
      await latest;
    }
  }

  // Loaded here and not above, because the embedded sandbox starts this program for every command.
  const server = process.getBuiltinModule('node:http2').createServer();
  server.on('stream', (stream) => {
    stream.on('error', () => undefined);
    answer(stream).catch((error: unknown) => {
      console.error(error);
      line.destroy();
    });
  });
  const opened = once(server, 'session');
  server.emit('connection', line);
  const [session] = (await opened) as [Http2Session];
  const silence = setTimeout(() => session.destroy(), SILENCE_LIMIT_MS);
  await new Promise((closed) => session.on('ping', () => silence.refresh()).on('close', closed));
  await stopStrays();
}

function dialHost({ host, port, token }: Dial): Duplex {
  const options = {
    ...{ host, port, allowHalfOpen: true, ...LINE_TLS },
    pskCallback: () => ({ psk: Buffer.from(token, 'hex'), identity: 'guest' }),
    // There is no certificate to check: only a holder of the token can finish the handshake.
    checkServerIdentity: () => undefined,
  };
  return process.getBuiltinModule('node:tls').connect(options).setNoDelay();
}

async function run(
  order: RunOrder,
  output: Duplex,
  { stopStrays, watch }: { stopStrays: () => Promise<void>; watch: ResourceWatch },
): Promise<Finished> {
  const { stdin, stdout, stderr } = openStreams(order.input);
  const tail = new Tail();
  // The host may stop listening; it then asks for the command to be finished.
  const drained = Promise.allSettled([pipeline(stdout.reader, output), tail.follow(stderr.reader)]);
  const env = { ...process.env, PATH: [process.env.PATH, ...order.path].join(':'), ...order.env };
  const ended = new AbortController();
  const watched = watch.until(ended.signal, () => '').finally(stopStrays);
  const code = await runToEnd({ ...order, env }, [stdin, stdout.fd, (order.apart ? stderr : stdout).fd]);
  ended.abort();
  const excess = await watched;
  for (const fd of [stdin, stdout.fd, stderr.fd]) closeSync(fd);
  await drained;
  return { code, stderr: tail.text, excess };
}

function packing(paths: string[]): RunOrder {
  const names = paths.filter(existsSync).map((path) => `${posix.relative(GUEST.root, path)}\0`);
  return {
    order: 'run',
    argv: [
      'tar',
      '--create',
      '--file=-',
      '--hard-dereference',
      '--ignore-failed-read',
      '--null',
      '--files-from=-',
    ],
    ...{ cwd: GUEST.root, env: {}, path: [], input: names.join(''), apart: true },
  };
}
