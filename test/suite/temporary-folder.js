import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives this run of the suite a temporary folder of its own, which goes when the run ends. */
export default function useTemporaryFolder() {
  // A short name, because the path of a Unix socket may have only 107 bytes.
  const folder = mkdtempSync(join(tmpdir(), 't'));
  // Open to all, as /tmp is.
  chmodSync(folder, 0o1777);
  process.env.TMPDIR = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}
