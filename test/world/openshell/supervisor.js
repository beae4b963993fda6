// Inside a sandbox. Like OpenShell, it stops nothing when an exec's caller goes away or its process ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { json } from 'node:stream/consumers';

const { ports, command } = JSON.parse(process.argv[2]);
const env = { PATH: '/image/bin:/usr/local/bin:/usr/bin:/bin', HOME: '/sandbox' };
process.title = 'openshell-sandbox';

const servers = ports.map((port) =>
  createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const exit = connect({ path: `/.openshell/run/${port}`, allowHalfOpen: true });
    client.on('error', () => exit.destroy()).pipe(exit);
    exit.on('error', () => client.destroy()).pipe(client);
  }).listen(port, '127.0.0.1'),
);

const execs = createServer({ allowHalfOpen: true }, async (caller) => {
  caller.on('error', () => undefined);
  const { argv, input } = await json(caller.iterator({ destroyOnReturn: false }));
  const send = (event) => caller.write(`${JSON.stringify(event)}\n`);
  const child = spawn('/bin/bash', ['-c', '"$@"', 'bash', ...argv], { env });
  child.stdin.on('error', () => undefined).end(input);
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => send({ [name]: text }));
  const [code] = await once(child, 'close');
  send({ code: code ?? 1 });
  caller.end();
}).listen('/.openshell/run/exec');

spawn(command[0], command.slice(1), { env, stdio: 'ignore' }).on('exit', () => process.exit(0));
await Promise.all([...servers, execs].map((server) => server.listening || once(server, 'listening')));
console.log('ready');
