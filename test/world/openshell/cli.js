// The `openshell` command: the calls that fullsend makes, with the real one's flags, limits and exit codes.
import { once } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';

const [world, ...argv] = process.argv.slice(2);
const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const COMMANDS = {
  create: {
    names: 0,
    options: {
      name: text,
      from: text,
      policy: text,
      memory: text,
      'no-auto-providers': flag,
      'no-tty': flag,
      detach: flag,
    },
  },
  get: { names: 1, options: { output: { ...text, short: 'o' } } },
  upload: { names: 3, options: { 'no-git-ignore': flag } },
  exec: { names: 0, options: { name: text, timeout: text, 'no-tty': flag, 'no-login-shell': flag } },
  delete: { names: 1, options: {} },
};

function fail(message, code = 1) {
  console.error(`Error:   × ${message.replace(/(.{60}) /g, '$1\n  │ ')}`);
  process.exit(code);
}

function parse([noun, verb, ...rest]) {
  const { names, options } = (noun === 'sandbox' && COMMANDS[verb]) || fail('unrecognized subcommand', 2);
  const end = rest.includes('--') ? rest.indexOf('--') : rest.length;
  try {
    const { values, positionals } = parseArgs({ args: rest.slice(0, end), options, allowPositionals: true });
    if (positionals.length !== names) throw new Error(`expected ${names} arguments`);
    return { verb, name: positionals[0], ...values, positionals, command: rest.slice(end + 1) };
  } catch (error) {
    return fail(error.message, 2);
  }
}

function certificates({ XDG_CONFIG_HOME, OPENSHELL_GATEWAY }) {
  return ['ca.crt', 'tls.crt', 'tls.key'].map((name) =>
    readFileSync(join(XDG_CONFIG_HOME, 'openshell/gateways', OPENSHELL_GATEWAY, 'mtls', name), 'utf8'),
  );
}

process.on('uncaughtException', (error) => fail(error.message));
appendFileSync(join(world, 'calls'), `${JSON.stringify(argv)}\n`);
const call = parse(argv);
const endpoint = process.env.OPENSHELL_GATEWAY_ENDPOINT ?? fail('No active gateway.');
call.certificates = certificates(process.env);
if (call.verb === 'create') call.policy = readFileSync(call.policy, 'utf8');
if (call.verb === 'upload') call.positionals[1] = resolve(call.positionals[1]);
if (call.verb === 'exec') {
  // To the end, before anything starts: an open pipe hangs the real one too.
  call.input = readFileSync(0, 'utf8');
  if (Buffer.byteLength(call.input) > 4 * 2 ** 20) fail('stdin payload exceeds 4194304 byte limit');
}

const [reply] = await once(
  request(endpoint.replace('https:', 'http:'), { method: 'POST' }).end(JSON.stringify(call)),
  'response',
);
for await (const line of createInterface({ input: reply })) {
  const { stdout = '', stderr = '', error, code } = JSON.parse(line);
  if (error) fail(error);
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  process.exitCode = code;
}
