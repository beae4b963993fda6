import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Duplex } from 'node:stream';
import { splice } from '../domain/sockets.js';

/** Gives each connection to these loopback ports and Unix sockets a connection of its own to the host's proxy. */
export async function relay(ports: (number | string)[], toProxy: () => Duplex): Promise<void> {
  const servers = ports.map((port) =>
    createServer({ allowHalfOpen: true, noDelay: true }, (client) => splice(client, toProxy())).listen(
      typeof port === 'string' ? { path: port } : { port, host: '127.0.0.1' },
    ),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
}
