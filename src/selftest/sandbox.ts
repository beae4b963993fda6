import type { Environment } from '../domain/environment.js';
import type { Host } from '../run/host.js';
import { ensureBubblewrap } from '../sandbox/bubblewrap/ensure.js';
import { Gateway, newGatewayFolder, tearDown } from '../sandbox/openshell/gateway.js';
import { chooseSandbox } from '../sandbox/sandboxes.js';
import type { Settings } from './settings.js';

/** Does once what each round would do for itself, so that a machine that can have no sandbox says so once. */
export async function withSandboxReady<T>(
  { config, code, triage }: Settings,
  host: Host,
  work: (environment: Environment) => Promise<T>,
): Promise<T> {
  const { environment } = host;
  const names = [code, triage].map(({ harness }) =>
    chooseSandbox({ configured: config.sandbox, image: harness.image }, environment),
  );
  if (names.includes('embedded')) await ensureBubblewrap(host);
  const folder = environment.FULLSEND_OPENSHELL_DIR || newGatewayFolder(environment);
  if (!names.includes('openshell') || (await Gateway.find(folder, environment))) return work(environment);
  try {
    await Gateway.setUp(folder, host);
    return await work({ ...environment, FULLSEND_OPENSHELL_DIR: folder });
  } finally {
    await tearDown(folder, host);
  }
}
