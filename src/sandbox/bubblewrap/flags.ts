import { dirname, join, relative } from 'node:path';
import type { Resources } from '../../domain/resources.js';
import { within } from '../paths.js';
import type { Mount } from '../sandbox.js';

export const GUEST_ID = 1000;

export const ISOLATION = [
  ...['--unshare-all', '--unshare-user', '--disable-userns', '--die-with-parent', '--new-session'],
  ...['--cap-drop', 'ALL', '--uid', String(GUEST_ID), '--gid', String(GUEST_ID), '--hostname', 'sandbox'],
  ...['--clearenv', '--proc', '/proc', '--dev', '/dev', '--chdir', '/'],
];

export const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];

export interface Layout {
  writable: Mount[];
  readOnly: Mount[];
}

/**
 * Goes before the program. For what is quicker than the watch, the kernel bounds forks (unless the host is root),
 * and kills the sandbox first when memory runs out. Set outside, the bound would count all the user's processes.
 */
export function restrained({ processes }: Resources): string[] {
  const settings = `ulimit -u ${2 * processes}; echo 1000 >/proc/self/oom_score_adj`;
  return ['/bin/bash', '--norc', '-c', `{ ${settings}; } 2>/dev/null; exec -c "$@"`, 'bash'];
}

/** Mounts each host path that exists at the same place inside. */
export function mirrorFlags(paths: string[]): string[] {
  return paths.flatMap((path) => ['--ro-bind-try', path, path]);
}

export function mountFlags(layout: Layout): string[] {
  return [
    ...[...layout.writable, ...anchors(layout)].flatMap(({ host, guest }) => ['--bind', host, guest]),
    ...[...exposedSources(layout), ...layout.readOnly].flatMap(({ host, guest }) => [
      '--ro-bind',
      host,
      guest,
    ]),
  ];
}

/**
 * The writable folders on the way to a read-only mount. Bubblewrap resolves these paths anew for each
 * command, so one swapped for a link would lead it to a host folder. A mount point cannot be swapped.
 */
export function anchors(layout: Layout): Mount[] {
  const guests = [...exposedSources(layout), ...layout.readOnly].map(({ guest }) => guest);
  return layout.writable.flatMap((top) =>
    [...new Set(guests.flatMap((guest) => foldersBetween(top.guest, guest)))].map((guest) => ({
      host: join(top.host, relative(top.guest, guest)),
      guest,
    })),
  );
}

/** Sources that the sandbox could also reach, and change, through a writable folder. */
function exposedSources({ writable, readOnly }: Layout): Mount[] {
  return writable.flatMap((top) =>
    readOnly
      .filter(({ host }) => within(host, top.host))
      .map(({ host }) => ({ host, guest: join(top.guest, relative(top.host, host)) })),
  );
}

function foldersBetween(top: string, path: string): string[] {
  const parent = dirname(path);
  return parent !== top && within(parent, top) ? [...foldersBetween(top, parent), parent] : [];
}
