// Runs one step after another for warm.js. ncc keeps all its modules' state in the entry file, so running that
// again starts the action afresh, while V8 keeps the code that it has compiled.
import { subscribe } from 'node:diagnostics_channel';
import { registerHooks } from 'node:module';
import { pathToFileURL } from 'node:url';

const sockets = [];
subscribe('net.client.socket', ({ socket }) => sockets.push(socket));

// A module runs only once, so all but the entry's imports becomes a function.
registerHooks({
  load(url, context, next) {
    const loaded = next(url, context);
    if (!url.endsWith('?again')) return loaded;
    const source = String(loaded.source).replace(/^(import[^;]*;)*/, '$&export default async () => {');
    return { ...loaded, source: `${source}\n};` };
  },
});

process.on('message', async ({ file, cwd, env }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.channel.unref();
  process.once('beforeExit', endStep);
  const { default: runEntry } = await import(`${pathToFileURL(file)}?again`);
  await runEntry();
});

/** Called when Node has nothing left to do, and would exit. */
function endStep() {
  process.channel.ref();
  for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal);
  for (const socket of sockets.splice(0)) socket.destroy();
  for (const stream of [process.stdout, process.stderr]) stream.write(`\0end ${process.exitCode ?? 0}\0`);
  process.exitCode = undefined;
}
