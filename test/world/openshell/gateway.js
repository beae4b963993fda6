// `openshell-gateway`. It speaks JSON over HTTP to the stand-in command, and its certificates are passwords.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';

const [world, ...args] = process.argv.slice(2);
const CLIENT_FILES = ['ca.crt', 'client/tls.crt', 'client/tls.key'];
const SETTINGS = {
  openshell: ['version'],
  'openshell.gateway': ['bind_address', 'compute_driver'],
  'openshell.drivers.docker': ['sandbox_label', 'sandbox_pids_limit'],
};
const text = { type: 'string' };
const { values, positionals } = parseArgs({
  args,
  options: { config: text, 'output-dir': text, 'server-san': text },
  allowPositionals: true,
});

if (positionals[0] === 'generate-certs') {
  for (const path of CLIENT_FILES.map((name) => join(values['output-dir'], name))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `-----BEGIN STAND-IN-----\n${randomUUID()}\n-----END STAND-IN-----\n`);
  }
  process.exit(0);
}

const { startContainer } = await import('./container.js');
const { demand, readPolicy } = await import('./policy.js');
const faults = JSON.parse(readFileSync(join(world, 'faults'), 'utf8'));
const record = (event) => appendFileSync(join(world, 'events'), `${JSON.stringify(event)}\n`);
const sandboxes = new Map();

function readSettings(toml) {
  const settings = {};
  let table;
  for (const line of toml.split('\n').filter(Boolean)) {
    const [, heading, key, value] = /^\[(.+)\]$|^(\w+) = (.+)$/.exec(line);
    table = heading ?? table;
    demand(heading || SETTINGS[table]?.includes(key), `unknown field \`${key}\``);
    if (key) settings[key] = JSON.parse(value);
  }
  demand(settings.version === 2, 'unsupported config version');
  return settings;
}

function ready(name) {
  const container = sandboxes.get(name);
  demand(container?.phase === 'Ready', `sandbox '${name}' is not ready`);
  return container;
}

const CALLS = {
  async create({ name, from, command, detach, ...call }) {
    demand(/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name) && name.length <= 19, 'invalid sandbox name');
    demand(!sandboxes.has(name), 'sandbox already exists');
    demand(detach && call['no-auto-providers'] && call['no-tty'], 'the call would wait for a terminal');
    const policy = readPolicy(call.policy);
    // A creation that fails leaves its record.
    sandboxes.set(name, { phase: 'Provisioning' });
    record({ type: 'created', name, image: from, policy, memory: call.memory });
    demand(!faults.createFails, faults.createFails);
    if (faults.neverReady) await new Promise(() => undefined);
    const container = await startContainer(mkdtempSync(join(world, 's-')), { policy, command });
    sandboxes.set(name, container);
    record({ type: 'ready', name, folder: container.folder, pid: container.pid });
  },
  get({ name, output }) {
    demand(sandboxes.has(name), 'sandbox not found');
    const detail = {
      name,
      phase: sandboxes.get(name).phase,
      policy_source: faults.globalPolicy ? 'global' : 'sandbox',
    };
    return { stdout: output === 'json' ? JSON.stringify(detail, null, 2) : `Name: ${name}` };
  },
  upload({ positionals: [name, source, destination] }) {
    demand(/^\/(sandbox|tmp)\/$/.test(destination), 'ssh tar extract exited with status 2');
    cpSync(source, join(ready(name).folder, destination, basename(source)), {
      recursive: true,
      verbatimSymlinks: true,
    });
  },
  async exec({ name, command, input, timeout, ...call }, response) {
    demand(
      command.length <= 1024 && command.every((word) => word.length <= 32 * 1024),
      'command exceeds its limit',
    );
    demand(
      timeout === '0' && call['no-tty'] && call['no-login-shell'],
      'the stand-in has no timer, terminal or profile',
    );
    for await (const chunk of ready(name).exec({ argv: command, input })) response.write(chunk);
  },
  async delete({ name }) {
    demand(!faults.deleteFails, faults.deleteFails);
    const container = sandboxes.get(name);
    sandboxes.delete(name);
    await container?.stop?.();
    if (container?.folder)
      execFileSync('sh', ['-c', 'chmod -R u+rwx "$1"; rm -rf "$1"', 'sh', container.folder]);
    record({ type: 'deleted', name });
  },
};

if (faults.gatewayFails) {
  console.error(`Error:   × ${faults.gatewayFails}`);
  process.exit(1);
}
const settings = readSettings(readFileSync(values.config, 'utf8'));
const certificates = CLIENT_FILES.map((name) =>
  readFileSync(join(process.env.OPENSHELL_LOCAL_TLS_DIR, name), 'utf8'),
);
const [host, port] = settings.bind_address.split(':');
demand(host === '127.0.0.1', 'the stand-in listens only on loopback');
record({ type: 'started', pid: process.pid, settings, env: process.env, certificates });
createServer({ requestTimeout: 0 }, async (request, response) => {
  try {
    const call = await json(request);
    demand(call.certificates.join() === certificates.join(), 'transport error: invalid peer certificate');
    const event = await CALLS[call.verb](call, response);
    response.end(event && JSON.stringify(event));
  } catch (error) {
    response.end(JSON.stringify({ error: error.message }));
  }
}).listen(Number(port), host);
