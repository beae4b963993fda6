import { readSource, sourceName } from '../config/files.js';
import type { Harness } from '../config/harness.js';
import { FullsendError } from '../domain/errors.js';
import type { SandboxNeeds } from '../sandbox/driver.js';
import type { Project } from './project.js';

/** The built-in agents do not, and so never load the code for it. */
export function namesNetwork({ providers, openshell, policy }: Harness): boolean {
  return Boolean(providers ?? openshell ?? policy);
}

export async function sandboxNeeds(harness: Harness, project: Project): Promise<SandboxNeeds> {
  const network = namesNetwork(harness)
    ? await (await import('../config/network/network.js')).loadNetwork(harness, project.sources)
    : undefined;
  return {
    configured: project.config.sandbox,
    resources: project.config.resources,
    image: harness.image,
    policy: harness.policy ? await readPolicy(harness.policy, project) : undefined,
    readySeconds: harness.sandbox_timeout_seconds,
    registries: harness.registries ?? (network?.builtIn.includes('registries') ? [] : undefined),
  };
}

async function readPolicy(path: string, { sources }: Project): Promise<SandboxNeeds['policy']> {
  const [file, text] = [sourceName(sources, path), await readSource(sources, path)];
  if (text !== undefined) return { file, text };
  throw new FullsendError(`${file} does not exist.`, 'Add it, or correct `policy` in the harness.');
}
