import { exportVariable, saveState } from '@actions/core';
import type { Environment } from '../domain/environment.js';
import { Gateway, newGatewayFolder, tearDown } from '../sandbox/openshell/gateway.js';
import { startEarlyPull } from '../sandbox/openshell/image.js';
import { chooseSandbox } from '../sandbox/sandboxes.js';
import { input, log } from './setting.js';

/** Each input has a variable, which is how the CLI is told the same. */
const VARIABLES = {
  sandbox: 'FULLSEND_SANDBOX',
  'gateway-url': 'FULLSEND_GATEWAY_URL',
  'gateway-ca': 'FULLSEND_GATEWAY_CA',
  'gateway-cert': 'FULLSEND_GATEWAY_CERT',
  'gateway-key': 'FULLSEND_GATEWAY_PRIVATE_KEY',
  'proxy-url': 'FULLSEND_PROXY_URL',
};

/** The job's variables with the sandbox's inputs, and a folder for a gateway that some post step will tear down. */
export function sandboxEnvironment(): Environment & { FULLSEND_OPENSHELL_DIR: string } {
  const { env } = process;
  const folder = env.FULLSEND_OPENSHELL_DIR || newGatewayFolder(env);
  if (!env.FULLSEND_OPENSHELL_DIR) saveState('gateway', folder);
  const inputs = Object.entries(VARIABLES).map(
    ([name, variable]) => [variable, input(name) ?? env[variable]] as const,
  );
  return { ...env, ...Object.fromEntries(inputs), FULLSEND_OPENSHELL_DIR: folder };
}

/** `command: sandbox`: readies OpenShell for the later steps of the job. */
export async function setUpSandbox(): Promise<void> {
  const environment = sandboxEnvironment();
  const folder = environment.FULLSEND_OPENSHELL_DIR;
  const name = environment.FULLSEND_SANDBOX ? chooseSandbox({}, environment) : 'openshell';
  exportVariable('FULLSEND_SANDBOX', name);
  if (name === 'embedded' || (await Gateway.find(folder, environment))) return;

  if (!environment.FULLSEND_GATEWAY_URL) await startEarlyPull(folder, environment);
  const { connection } = await Gateway.setUp(folder, {
    environment,
    log,
    signal: new AbortController().signal,
  });
  exportVariable('FULLSEND_OPENSHELL_DIR', folder);
  log.info(`Sandboxes will be made by the OpenShell gateway at ${connection.url}.`);
}

/** The `post` step: deletes the sandboxes that a killed run left, and stops the gateway. */
export function cleanUpSandbox(folder: string): Promise<void> {
  return tearDown(folder, { environment: process.env, log });
}
