import { once } from 'node:events';
import http, { type Agent, type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Duplex } from 'node:stream';
import { urlToHttpOptions } from 'node:url';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';

/** By the protocol of the destination, which also settles the proxy. */
const agents = new Map<string, Agent>();

export function agentThrough(proxy: string, { protocol }: URL): Agent {
  const Kind = protocol === 'https:' ? HttpsProxyAgent : HttpProxyAgent;
  const agent = agents.get(protocol) ?? new Kind(proxy, { keepAlive: true });
  agents.set(protocol, agent);
  return agent;
}

/** A raw connection to `host:port`. */
export async function tunnelThrough(proxy: string, authority: string): Promise<Duplex> {
  const { auth, ...address } = urlToHttpOptions(new URL(proxy));
  const headers = {
    host: authority,
    ...(auth && { 'proxy-authorization': `Basic ${Buffer.from(auth).toString('base64')}` }),
  };
  const options = { ...address, method: 'CONNECT', path: authority, headers };
  const request = (address.protocol === 'https:' ? https : http).request(options).end();
  const [{ statusCode }, socket, head] = (await once(request, 'connect')) as [
    IncomingMessage,
    Duplex,
    Buffer,
  ];
  if (statusCode !== 200) {
    socket.destroy();
    throw new Error(`the company proxy answered ${String(statusCode)}`);
  }
  socket.unshift(head);
  return socket;
}
