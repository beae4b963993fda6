import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { FullsendError, messageOf } from '../domain/errors.js';
import { checkSize, LIMITS } from '../domain/limits.js';
import { OUTCOME_FILES } from '../domain/outcome.js';

const NAMES: string[] = Object.values(OUTCOME_FILES);

/** The archive comes from a machine that ran the agent, so only an outcome's own files are taken, up to a limit. */
export async function unpackOutcome(archive: string, folder: string): Promise<void> {
  const files = await filesIn(archive).catch((cause: unknown) => {
    throw new FullsendError(
      `The outcome's artifact cannot be unpacked: ${messageOf(cause)}.`,
      'Nothing was published; run the agent again.',
      { cause },
    );
  });
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
}

async function filesIn(archive: string): Promise<Record<string, Uint8Array>> {
  checkSize((await stat(archive)).size, LIMITS.outcomeArtifactBytes);
  let total = 0;
  // No file comes out longer than its entry says.
  return unzipSync(await readFile(archive), {
    filter({ name, size, originalSize }) {
      checkSize((total += Math.max(size, originalSize)), LIMITS.outcomeArtifactBytes);
      return NAMES.includes(name);
    },
  });
}
