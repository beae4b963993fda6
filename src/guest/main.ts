// Runs inside the sandbox: joins loopback ports to the host's proxy, then runs one command or serves many.
import { closeSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { LAUNCH_FD, type Launch } from '../domain/launch.js';
import type { Dial } from '../domain/line.js';
import { relay } from './relay.js';
import { serve } from './serve.js';
import { runToEnd } from './spawn.js';

// An agent that tidies up with `pkill node` must not cut its own line to the model.
const [, , mode] = process.argv;
process.title = 'fullsend-relay';

if (mode === 'serve') {
  await serve(JSON.parse(readFileSync(0, 'utf8')) as Dial);
  process.exit(0);
}

const { ports, socket, ...command } = JSON.parse(readFileSync(LAUNCH_FD, 'utf8')) as Launch;
closeSync(LAUNCH_FD);
await relay(ports, () => connect({ path: socket, allowHalfOpen: true }));
process.exit(await runToEnd(command, [0, 1, 2]));
