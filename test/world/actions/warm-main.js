// Runs one step after another for warm.js. ncc keeps its modules' state in the entry file, so importing that under
// a new name starts the action afresh, while V8 keeps the code that it has compiled.
import { subscribe } from 'node:diagnostics_channel';
import { pathToFileURL } from 'node:url';

const sockets = [];
subscribe('net.client.socket', ({ socket }) => sockets.push(socket));

let steps = 0;
process.on('message', async ({ file, cwd, env }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.channel.unref();
  process.once('beforeExit', endStep);
  await import(`${pathToFileURL(file)}?${steps++}`);
});

/** Called when Node has nothing left to do, and would exit. */
function endStep() {
  process.channel.ref();
  for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal);
  for (const socket of sockets.splice(0)) socket.destroy();
  for (const stream of [process.stdout, process.stderr]) stream.write(`\0end ${process.exitCode ?? 0}\0`);
  process.exitCode = undefined;
}
