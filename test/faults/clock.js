// Lets time pass at once. It changes this process's timers, so only a worker may import it.
import { subscribe } from 'node:diagnostics_channel';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

/** The other uses of `setTimeout` limit a time: an agent's to some minutes, and a download's to 30 seconds. */
const isPause = (ms) => ms < 60_000 && ms !== 30_000;

export const realSleep = timers.setTimeout;
export const realTimeout = globalThis.setTimeout;

const sockets = new Set();
let hurried = false;

subscribe('net.client.socket', ({ socket }) => {
  sockets.add(socket.once('close', () => sockets.delete(socket)));
});

timers.setTimeout = (ms, value, options) =>
  realSleep(hurried && options?.ref !== false ? Math.min(ms, 2) : ms, value, options);
globalThis.setTimeout = (callback, ms, ...rest) =>
  realTimeout(callback, hurried && isPause(ms) ? Math.min(ms, 2) : ms, ...rest);
syncBuiltinESMExports();

/** While this is on, pauses before a retry take no time. */
export function hurry(on) {
  hurried = on;
}

/** Ends the wait of the client that is connected from this port, if it has set itself a limit. */
export function letTimeOut(port) {
  for (const socket of sockets) if (socket.localPort === port && socket.timeout) socket.emit('timeout');
}
