import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '../../domain/environment.js';
import { messageOf } from '../../domain/errors.js';
import { writeFiles } from '../folders.js';
import { givenGateway, givenProxyUrl } from './address.js';
import { earlyPull } from './image.js';
import { startLocalGateway, stopLocalGateway } from './local-gateway.js';
import { type Machine, plainEnvironment } from './machine.js';
import { type Call, runProgram } from './program.js';
import { install } from './release.js';

const RECORD = 'gateway.json';
const SANDBOXES = 'sandboxes';
const DELETE_TIME_LIMIT_MS = 60_000;

interface Connection {
  program: string;
  url: string;
  proxyUrl: string | undefined;
  /** Started by us, so that its images are this machine's. */
  local: boolean;
}

/** A gateway that is ready for use. All that is known of it lies in a folder, where later steps find it. */
export class Gateway {
  private constructor(
    private readonly folder: string,
    readonly connection: Connection,
    private readonly environment: Environment,
  ) {}

  static async find(folder: string, environment: Environment): Promise<Gateway | undefined> {
    if (!existsSync(join(folder, RECORD))) return undefined;
    const connection = JSON.parse(await readFile(join(folder, RECORD), 'utf8')) as Connection;
    return new Gateway(folder, connection, environment);
  }

  /** Installs OpenShell, and starts a gateway unless the user gave one. */
  static async setUp(folder: string, machine: Machine): Promise<Gateway> {
    const { environment } = machine;
    const [given, proxyUrl] = [givenGateway(environment), givenProxyUrl(environment)];
    await mkdir(join(folder, SANDBOXES), { recursive: true, mode: 0o700 });
    const address = given ? Promise.resolve(given) : startLocalGateway(folder, machine);
    const tasks = [install('openshell', machine), address] as const;
    // If one fails, the other must not go on to start a process after the tearing down.
    await Promise.allSettled(tasks);
    const [program, { url, certificates }] = await Promise.all(tasks);
    await writeFiles(join(folder, 'config/openshell/gateways/fullsend/mtls'), certificates);
    const connection = { program, url, proxyUrl, local: !given };
    await writeFile(join(folder, RECORD), JSON.stringify(connection));
    return new Gateway(folder, connection, environment);
  }

  /** Runs the `openshell` command. */
  call(args: string[], call: Omit<Call, 'env'>): Promise<string> {
    const env = {
      ...plainEnvironment(this.environment),
      XDG_CONFIG_HOME: join(this.folder, 'config'),
      OPENSHELL_GATEWAY: 'fullsend',
      OPENSHELL_GATEWAY_ENDPOINT: this.connection.url,
      OPENSHELL_TELEMETRY_ENABLED: 'false',
      NO_COLOR: '1',
    };
    return runProgram([this.connection.program, ...args], { ...call, env });
  }

  /** A name of 19 characters, the most allowed. It is noted first, so that a later step can delete its sandbox. */
  async reserveName(): Promise<string> {
    const name = `fs-${randomBytes(8).toString('hex')}`;
    await writeFile(join(this.folder, SANDBOXES, name), '');
    return name;
  }

  async delete(name: string): Promise<void> {
    await this.call(['sandbox', 'delete', name], {
      signal: AbortSignal.timeout(DELETE_TIME_LIMIT_MS),
      problem: `The sandbox ${name} could not be deleted`,
      remedy: `Run \`openshell sandbox delete ${name}\` against its gateway.`,
    });
    await rm(join(this.folder, SANDBOXES, name));
  }
}

export function newGatewayFolder(environment: Environment): string {
  return join(environment.RUNNER_TEMP || tmpdir(), `fullsend-openshell-${randomBytes(8).toString('hex')}`);
}

/** Undoes whatever the folder records, however its maker ended. Failures are warnings. */
export async function tearDown(folder: string, { environment, log }: Omit<Machine, 'signal'>): Promise<void> {
  const warn = (error: unknown) => log.warn(messageOf(error));
  const gateway = await Gateway.find(folder, environment);
  if (gateway)
    for (const name of await readdir(join(folder, SANDBOXES))) await gateway.delete(name).catch(warn);
  await Promise.all([earlyPull(folder).stop(), stopLocalGateway(folder, environment).catch(warn)]);
  await rm(folder, { recursive: true, force: true }).catch(warn);
}
