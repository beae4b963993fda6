// Runs one command after another for warm.js. ncc keeps all its modules' state in the entry file, so running that
// again starts the program afresh, while V8 keeps the code that it has compiled.
import { subscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const STREAMS = [process.stdout, process.stderr];
const [, , entry] = process.argv;
const url = pathToFileURL(entry);

// A module runs only once, so the entry becomes the body of a function.
const body = readFileSync(entry, 'utf8')
  .replace(
    /^(#!.*\n)?import\{createRequire as (\w+)\}from"module";/,
    'const{createRequire:$2}=await __load("module");',
  )
  .replaceAll('import.meta.url', JSON.stringify(url))
  .replaceAll('import("./"', `__load("${new URL('.', url)}"`);
const runEntry = new Function('__load', `'use strict'; return async () => {${body}\n}`)(
  (name) => import(name),
);

const sockets = [];
subscribe('net.client.socket', ({ socket }) => sockets.push(socket));

process.on('message', async ({ args, cwd, env }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, entry, ...args];
  process.chdir(cwd);
  process.channel.unref();
  process.once('beforeExit', end);
  await runEntry();
});

/** Called when Node has nothing left to do, and would exit. */
function end() {
  process.channel.ref();
  for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal);
  for (const socket of sockets.splice(0)) socket.destroy();
  for (const stream of STREAMS) stream.removeAllListeners('error').write(`\0end ${process.exitCode ?? 0}\0`);
  process.exitCode = undefined;
}
