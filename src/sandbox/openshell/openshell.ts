import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { messageOf } from '../../domain/errors.js';
import { type DriverHost, inBackground, type PreparedSandbox, type SandboxNeeds } from '../driver.js';
import { newScratchFolder } from '../folders.js';
import { givenProxyUrl } from './address.js';
import { createSandbox } from './create.js';
import { Gateway, newGatewayFolder, tearDown } from './gateway.js';
import { imageFor, pullImage } from './image.js';
import { type Created, openCreated } from './open.js';
import { gatewayPolicy, withWayToHost } from './policy.js';
import { openSwitchboard } from './switchboard.js';

/** Uses the gateway that an earlier step set up, or sets one up for this run. */
export function prepareOpenShell(needs: SandboxNeeds, host: DriverHost): PreparedSandbox {
  const { environment, log, signal } = host;
  const policy = gatewayPolicy(needs.policy);
  const image = imageFor(needs.image, environment);
  const folder = environment.FULLSEND_OPENSHELL_DIR || newGatewayFolder(environment);
  const undoing: (() => Promise<void> | void)[] = [];

  const found = inBackground(Gateway.find(folder, environment));
  const reached = inBackground(
    found.then((gateway) => {
      if (!gateway) undoing.push(() => tearDown(folder, host));
      return gateway ?? Gateway.setUp(folder, host);
    }),
  );
  const pulled = inBackground(
    found.then(async (gateway) => {
      if (gateway?.connection.local ?? !environment.FULLSEND_GATEWAY_URL)
        await pullImage(image, folder, host);
    }),
  );

  async function create(): Promise<Created> {
    const [gateway] = await Promise.all([reached, pulled]);
    signal.throwIfAborted();
    const scratch = await newScratchFolder();
    undoing.push(() => rm(scratch, { recursive: true, force: true }));
    const [proxySocket, policyFile] = [join(scratch, 'proxy.sock'), join(scratch, 'policy.yaml')];
    const proxyUrl = givenProxyUrl(environment) ?? gateway.connection.proxyUrl;
    const switchboard = await openSwitchboard(proxySocket, proxyUrl);
    undoing.push(() => switchboard.close());
    const name = await gateway.reserveName();
    undoing.push(() => gateway.delete(name));
    await writeFile(policyFile, stringify(withWayToHost(policy, switchboard.dial)));
    const { readySeconds, resources } = needs;
    await createSandbox(gateway, {
      name,
      image,
      policyFile,
      readySeconds,
      memoryMb: resources?.memory_mb,
      signal,
    });
    return { gateway, name, switchboard, scratch, proxySocket, resources };
  }

  let created: Promise<Created> | undefined;
  const begin = () => (created ??= inBackground(create()));
  return {
    start: () => void begin(),
    open: async (spec) => openCreated(await begin(), spec, host),
    async release() {
      await Promise.allSettled([reached, pulled, created]);
      for (const undo of undoing.splice(0).reverse())
        await Promise.resolve(undo()).catch((error: unknown) => log.warn(messageOf(error)));
    },
  };
}
