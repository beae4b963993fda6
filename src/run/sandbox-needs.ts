import { readSource, sourceName } from '../config/files.js';
import type { Harness } from '../config/harness.js';
import { FullsendError } from '../domain/errors.js';
import type { SandboxNeeds } from '../sandbox/driver.js';
import type { Project } from './project.js';

export async function sandboxNeeds(harness: Harness, project: Project): Promise<SandboxNeeds> {
  return {
    configured: project.config.sandbox,
    image: harness.image,
    policy: harness.policy ? await readPolicy(harness.policy, project) : undefined,
    readySeconds: harness.sandbox_timeout_seconds,
    registries: harness.registries,
  };
}

async function readPolicy(path: string, { sources }: Project): Promise<SandboxNeeds['policy']> {
  const [file, text] = [sourceName(sources, path), await readSource(sources, path)];
  if (text !== undefined) return { file, text };
  throw new FullsendError(`${file} does not exist.`, 'Add it, or correct `policy` in the harness.');
}
