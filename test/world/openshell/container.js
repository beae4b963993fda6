// One sandbox: namespaces that last until it is deleted, with only the policy's paths and TCP endpoints.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SUPERVISOR = fileURLToPath(new URL('supervisor.js', import.meta.url));
/** The image is this machine's system folders. OpenShell grants these whatever the policy says. */
const BASELINE = ['/usr', '/bin', '/lib', '/lib64', '/etc/alternatives', '/etc/ld.so.cache'];

export async function startContainer(folder, { policy, command }) {
  const endpoints = Object.values(policy.network_policies ?? {})
    .filter(({ binaries }) => binaries?.length > 0)
    .flatMap((rule) => rule.endpoints)
    .filter(({ protocol, tls }) => protocol === 'tcp' && tls === 'skip');
  for (const name of ['sandbox', 'tmp', 'run']) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'passwd'), 'sandbox:x:998:998::/sandbox:/bin/bash\n');
  writeFileSync(
    join(folder, 'hosts'),
    `127.0.0.1 localhost ${endpoints.map(({ host }) => host).join(' ')}\n`,
  );
  // Every allowed name leads to this machine's loopback interface, and nowhere else.
  const exits = endpoints.map(({ port }) =>
    createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
      const upstream = connect({ host: '127.0.0.1', port, allowHalfOpen: true, noDelay: true });
      client.on('error', () => upstream.destroy()).pipe(upstream);
      upstream.on('error', () => client.destroy()).pipe(client);
    }).listen(join(folder, `run/${port}`)),
  );

  const { read_write: writable = [] } = policy.filesystem_policy ?? {};
  const flags = [
    ...['--unshare-all', '--unshare-user', '--uid', '998', '--gid', '998', '--cap-drop', 'ALL'],
    ...['--die-with-parent', '--new-session', '--proc', '/proc', '--dev', '/dev'],
    ...BASELINE.flatMap((path) => ['--ro-bind-try', path, path]),
    ...['passwd', 'hosts'].flatMap((name) => ['--ro-bind', join(folder, name), `/etc/${name}`]),
    ...['/sandbox', '/tmp'].flatMap((path) => [
      writable.includes(path) ? '--bind' : '--ro-bind',
      join(folder, path),
      path,
    ]),
    ...[
      '--bind',
      join(folder, 'run'),
      '/.openshell/run',
      '--ro-bind',
      SUPERVISOR,
      '/.openshell/supervisor.mjs',
    ],
    ...['--ro-bind', process.execPath, '/image/bin/node', '--remount-ro', '/', '--chdir', '/sandbox'],
  ];
  const setting = JSON.stringify({ ports: endpoints.map(({ port }) => port), command });
  const child = spawn('bwrap', [...flags, '/image/bin/node', '/.openshell/supervisor.mjs', setting], {
    env: { PATH: `/image/bin:${process.env.PATH}` },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  return {
    folder,
    pid: child.pid,
    get phase() {
      return child.exitCode === null ? 'Ready' : 'Completed';
    },
    exec: (order) => connect(join(folder, 'run/exec')).end(JSON.stringify(order)),
    async stop() {
      child.kill('SIGKILL');
      for (const exit of exits) exit.close();
      await closed;
    },
  };
}
