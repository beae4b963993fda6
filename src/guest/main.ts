// Runs inside the sandbox: joins loopback ports to the host's proxy, then runs one command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { constants } from 'node:os';
import { LAUNCH_FD, type Launch } from '../domain/launch.js';

const COMMAND_NOT_FOUND = 127;

async function relay(port: number, socket: string): Promise<void> {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const proxy = connect({ path: socket, allowHalfOpen: true });
    client.on('error', () => proxy.destroy()).pipe(proxy);
    proxy.on('error', () => client.destroy()).pipe(client);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
}

// An agent that tidies up with `pkill node` must not cut its own line to the model.
process.title = 'fullsend-relay';

const { argv, cwd, env, ports, socket } = JSON.parse(readFileSync(LAUNCH_FD, 'utf8')) as Launch;
closeSync(LAUNCH_FD);
await Promise.all(ports.map((port) => relay(port, socket)));

const [program = '', ...args] = argv;
spawn(program, args, { cwd, env, stdio: 'inherit', detached: true })
  .on('error', (error) => {
    console.error(`Could not run ${program} in ${cwd}: ${error.message}`);
    process.exit(COMMAND_NOT_FOUND);
  })
  .on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
