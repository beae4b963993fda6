import { execFileSync } from 'node:child_process';
import { constants, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';

export interface Pipe {
  /** For the command to write to. */
  fd: number;
  reader: Socket;
}

/** A command's input, and two pipes. Node's own would be sockets, on which `> /dev/stderr` fails. */
export function openStreams(input: string): { stdin: number; stdout: Pipe; stderr: Pipe } {
  const folder = mkdtempSync('/tmp/fullsend-');
  const [stdin, stdout, stderr] = [join(folder, '0'), join(folder, '1'), join(folder, '2')];
  try {
    writeFileSync(stdin, input);
    execFileSync('mkfifo', [stdout, stderr]);
    return { stdin: openSync(stdin, 'r'), stdout: openPipe(stdout), stderr: openPipe(stderr) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function openPipe(path: string): Pipe {
  const readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  return { fd: openSync(path, 'w'), reader: new Socket({ fd: readEnd, writable: false }) };
}
