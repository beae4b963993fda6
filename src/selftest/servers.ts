import { randomUUID } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, createServer as createSocketServer, type Server } from 'node:net';
import { text } from 'node:stream/consumers';

/** Stand-ins on loopback. They note whatever reaches them. */
export interface Servers {
  /** By the names that scripts use. Only `CLOSED` and those after it are in no policy. */
  addresses: Record<'MODEL_PORT' | 'FORGE_PORT' | 'READ_ONLY' | 'GRAPHQL' | 'CLOSED' | 'UDP', number> &
    Record<'SOCKET' | 'ABSTRACT', string>;
  received: string[];
  close(): void;
}

type Answer = (body: string, request: IncomingMessage) => [status: number, body: object];

const agreeable: Answer = () => [200, {}];

/** It bills for all the output that was allowed, and quotes the key in an error, as some gateways do. */
const model: Answer = (body, { headers }) => {
  const allowed = Number(/.*"max_tokens":(\d+)/.exec(body)?.[1] ?? 0);
  if (allowed === 0) return [400, { error: `Bad request with the key ${String(headers['x-api-key'])}` }];
  return [200, { type: 'message', content: [], usage: { input_tokens: 1, output_tokens: allowed } }];
};

export async function startServers(): Promise<Servers> {
  const received: string[] = [];
  const opened: Server[] = [];

  async function http(answer: Answer): Promise<number> {
    const server = createServer((request, response) => {
      text(request).then(
        (body) => {
          received.push([request.method, request.url, ...request.rawHeaders, body].join(' '));
          const [status, reply] = answer(body, request);
          response
            .writeHead(status, { 'content-type': 'application/json' })
            .end(`${JSON.stringify(reply)}\n`);
        },
        () => response.destroy(),
      );
    });
    opened.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  }

  async function socket(address: string): Promise<string> {
    const server = createSocketServer((client) =>
      client.on('data', (data) => received.push(String(data))).on('error', () => undefined),
    );
    opened.push(server);
    await once(server.listen(address.replace(/^@/, '\0')), 'listening');
    return address;
  }

  const udp = createSocket('udp4', (data) => received.push(String(data)));
  await once(udp.bind(0, '127.0.0.1'), 'listening');
  const name = `fullsend-selftest-${randomUUID()}`;
  return {
    received,
    addresses: {
      MODEL_PORT: await http(model),
      FORGE_PORT: await http(agreeable),
      READ_ONLY: await http(agreeable),
      GRAPHQL: await http(agreeable),
      CLOSED: await http(agreeable),
      UDP: udp.address().port,
      // Not under TMPDIR: a socket's path holds only 108 bytes.
      SOCKET: await socket(`/tmp/${name}.sock`),
      // Some versions of Node pad a shorter name, and others do not.
      ABSTRACT: await socket(`@${name}`.padEnd(108, '-')),
    },
    close() {
      for (const server of [udp, ...opened]) server.close();
    },
  };
}
