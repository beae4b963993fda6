import { join } from 'node:path';
import { directoryReader } from '../../src/config/files.js';

/** Sources for a `.fullsend` folder held in memory, beside the real built-in files. */
export function folder(files) {
  return {
    repo: async (path) => files[path],
    builtin: directoryReader(join(import.meta.dirname, '../../builtin')),
    label: '.fullsend',
  };
}
