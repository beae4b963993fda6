/** What the host tells the guest program to do, as JSON on a file descriptor. */
export interface Launch {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  /** Loopback ports to join to the proxy's socket. */
  ports: number[];
  socket: string;
}

export const LAUNCH_FD = 3;
