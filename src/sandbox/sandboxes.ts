import type { Environment } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';
import {
  type Driver,
  inBackground,
  type PreparedSandbox,
  SANDBOX_NAMES,
  type SandboxHost,
  type SandboxName,
  type SandboxNeeds,
} from './driver.js';
import { prepareEmbedded } from './embedded.js';
import { askForRegistries } from './outlet.js';

const DRIVERS: Record<SandboxName, () => Promise<Driver>> = {
  embedded: () => Promise.resolve(prepareEmbedded),
  openshell: async () => (await import('./openshell/openshell.js')).prepareOpenShell,
};

/** config.yaml decides; then the action's `sandbox` input, which arrives as FULLSEND_SANDBOX; then `image:`. */
export function chooseSandbox({ configured, image }: SandboxNeeds, environment: Environment): SandboxName {
  const asked = configured ?? environment.FULLSEND_SANDBOX?.trim().toLowerCase();
  if (!asked) return image || environment.FULLSEND_SANDBOX_IMAGE ? 'openshell' : 'embedded';
  const name = SANDBOX_NAMES.find((candidate) => candidate === asked);
  if (name) return name;
  throw new FullsendError(
    `There is no sandbox called "${asked}".`,
    `Set the \`sandbox\` input, or FULLSEND_SANDBOX, to ${SANDBOX_NAMES.join(' or ')}.`,
  );
}

/** Begins the slow work that needs only the harness, so that it overlaps gathering and the checkout. */
export async function prepareSandbox(needs: SandboxNeeds, host: SandboxHost): Promise<PreparedSandbox> {
  const driver = await DRIVERS[chooseSandbox(needs, host.environment)]();
  const released = new AbortController();
  const until = { ...host, signal: AbortSignal.any([host.signal, released.signal]) };
  const registries = needs.registries && inBackground(askForRegistries(needs.registries, until));
  const prepared = driver(needs, { ...until, registries });
  return {
    ...prepared,
    release() {
      released.abort();
      return prepared.release();
    },
  };
}
