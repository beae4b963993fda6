// Where the sandbox is on the far side of a gateway, the guest program dials the host. Its first connection
// is the line on which the host gives it orders, over HTTP/2. Later ones carry traffic to the proxy.

import type { Excess, Resources } from './resources.js';

/** Told to the guest program on its standard input. */
export interface Dial {
  host: string;
  port: number;
  /** The run's token, in hex. */
  token: string;
  /** Loopback ports to join to the proxy. */
  ports: number[];
  resources?: Partial<Resources> | undefined;
}

/** Leads to the proxy like those ports, for `gh`. */
export const RELAY_SOCKET = '/tmp/.fullsend-proxy.sock';

/** The token is the key of each connection, so both ends prove that they hold it and neither sends it. */
export const LINE_TLS = {
  ciphers: 'ECDHE-PSK-CHACHA20-POLY1305',
  maxVersion: 'TLSv1.2' as const,
  ALPNProtocols: ['h2'],
};

export interface RunOrder {
  order: 'run';
  argv: string[];
  cwd: string;
  /** Laid over the image's own variables. */
  env: Record<string, string>;
  /** Follows the image's own PATH. */
  path: string[];
  input: string;
  /** Keep stderr out of the answer, for `finish` to report. */
  apart: boolean;
}

/** `run` answers with the output. `finish` stops whatever is left. `pack` answers with a tar archive. */
export type Order = RunOrder | { order: 'finish' } | { order: 'pack'; paths: string[] };

export interface Finished {
  code: number;
  stderr: string;
  /** The limit for which the command was stopped. */
  excess?: Excess | undefined;
}
