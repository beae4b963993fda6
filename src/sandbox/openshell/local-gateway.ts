import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import { fingerprint } from '../../text/fingerprint.js';
import { USUAL_PROCESSES } from '../resources/watch.js';
import type { Address } from './address.js';
import { Daemon, type Machine, plainEnvironment } from './machine.js';
import { gist, runProgram } from './program.js';
import { install } from './release.js';

const START_TIME_LIMIT_MS = 60_000;
/** OpenShell's own bound, 2,048, would refuse forks long before `resources.processes` is reached. */
const MOST_PROCESSES = 2 * USUAL_PROCESSES;
const CONFIGURATION = 'gateway.toml';
const PROBLEM = 'The OpenShell gateway did not start';
const REMEDY =
  'Check that Docker 28 or later runs here for this user, or set `sandbox: embedded` in config.yaml.';

/** Starts a gateway for one job: on a free loopback port, with its own certificates, state and containers. */
export async function startLocalGateway(folder: string, machine: Machine): Promise<Address> {
  const { signal } = machine;
  const program = await install('openshell-gateway', machine);
  const tls = join(folder, 'tls');
  const env = {
    ...plainEnvironment(machine.environment),
    XDG_CONFIG_HOME: join(folder, 'config'),
    XDG_STATE_HOME: join(folder, 'state'),
    XDG_DATA_HOME: join(folder, 'data'),
    OPENSHELL_LOCAL_TLS_DIR: tls,
    OPENSHELL_TELEMETRY_ENABLED: 'false',
    NO_COLOR: '1',
  };
  const certify = [program, 'generate-certs', '--output-dir', tls, '--server-san', 'host.openshell.internal'];
  await runProgram(certify, { env, signal, problem: PROBLEM, remedy: REMEDY });

  const port = await freePort();
  await writeFile(join(folder, CONFIGURATION), configuration(port, labelOf(folder)));
  const daemon = new Daemon(folder, 'gateway');
  await daemon.start([program, '--config', join(folder, CONFIGURATION)], env);
  const deadline = Date.now() + START_TIME_LIMIT_MS;
  while (!(await isListening(port))) {
    if (!daemon.running || Date.now() > deadline)
      throw new FullsendError(`${PROBLEM} (${gist(await readFile(daemon.logFile, 'utf8'))}).`, REMEDY);
    await sleep(25, undefined, { signal });
  }

  const read = (name: string) => readFile(join(tls, name), 'utf8');
  return {
    url: `https://127.0.0.1:${port}`,
    certificates: {
      'ca.crt': await read('ca.crt'),
      'tls.crt': await read('client/tls.crt'),
      'tls.key': await read('client/tls.key'),
    },
  };
}

/** A gateway answers a deletion before it has finished, so what it leaves is removed behind it. */
export async function stopLocalGateway(folder: string, environment: Environment): Promise<void> {
  if (!existsSync(join(folder, CONFIGURATION))) return;
  await new Daemon(folder, 'gateway').stop();
  const call = {
    env: plainEnvironment(environment),
    signal: AbortSignal.timeout(60_000),
    problem: "The gateway's containers could not be removed",
    remedy: 'Look for them with `docker ps --all`.',
  };
  const filter = `--filter=label=openshell.ai/sandbox-namespace=${labelOf(folder)}`;
  const left = (await runProgram(['docker', 'ps', '--all', '--quiet', filter], call)).match(/\w+/g);
  if (left) await runProgram(['docker', 'rm', '--force', '--volumes', ...left], call);
}

/** Gateways that share a Docker engine and a label would tidy away each other's sandboxes. */
function labelOf(folder: string): string {
  return `fullsend-${fingerprint(folder)}`;
}

function configuration(port: number, label: string): string {
  return `[openshell]
version = 2
[openshell.gateway]
bind_address = "127.0.0.1:${port}"
compute_driver = "docker"
[openshell.drivers.docker]
sandbox_label = "${label}"
sandbox_pids_limit = ${MOST_PROCESSES}
`;
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
