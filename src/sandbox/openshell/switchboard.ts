import { randomBytes } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createServer } from 'node:tls';
import { type Dial, LINE_TLS } from '../../domain/line.js';
import { splice } from '../../domain/sockets.js';

/** OpenShell's name for its own machine. Under Docker it leads to the loopback interface. */
const GATEWAY_HOST = 'host.openshell.internal';
const MAX_CONNECTIONS = 512;

export interface Switchboard {
  dial: Omit<Dial, 'ports'>;
  /** The first connection that holds the token. It is made before any command has run. */
  line: Promise<Socket>;
  close(): void;
}

/** Listens for the guest program, and puts all its connections but the first through to the proxy. */
export async function openSwitchboard(
  proxySocket: string,
  proxyUrl: string | undefined,
): Promise<Switchboard> {
  const token = randomBytes(32);
  const server = createServer({
    ...LINE_TLS,
    pskCallback: () => token,
    allowHalfOpen: true,
    noDelay: true,
    handshakeTimeout: 30_000,
  });
  server.maxConnections = MAX_CONNECTIONS;
  const clients = new Set<Socket>();
  server.on('connection', (client: Socket) => clients.add(client.on('close', () => clients.delete(client))));
  server.on('tlsClientError', (_, client) => client.destroy());
  const line = new Promise<Socket>((resolve) => {
    server.once('secureConnection', (first) => {
      server.on('secureConnection', (client) =>
        splice(client, connect({ path: proxySocket, allowHalfOpen: true })),
      );
      resolve(first.on('end', () => first.destroy()));
    });
  });

  const url = proxyUrl ? new URL(proxyUrl) : undefined;
  const address = url ? await narrowestBind(url.hostname) : '127.0.0.1';
  await once(server.listen(Number(url?.port ?? 0), address), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    dial: { host: url?.hostname ?? GATEWAY_HOST, port, token: token.toString('hex') },
    line,
    close() {
      server.close();
      for (const client of clients) client.destroy();
    },
  };
}

/** The interface that the name leads to. Behind address translation there is no telling, so it is all of them. */
async function narrowestBind(hostname: string): Promise<string> {
  const found = await lookup(hostname, { all: true, family: 4 }).catch(() => []);
  const own = Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));
  return found.find(({ address }) => own.includes(address))?.address ?? '0.0.0.0';
}
