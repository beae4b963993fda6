import { execFile, execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { millisecondsOf, timesIdleNode } from './timing.js';

const root = join(import.meta.dirname, '../..');

export async function* measure() {
  for (const flag of ['--help', '--version']) {
    // With no cache folder that it could write, each start compiles as the first one does.
    const options = { env: { FULLSEND_CACHE_DIR: '/dev/null' } };
    const ask = () => promisify(execFile)(process.execPath, [join(root, 'dist/cli/index.js'), flag], options);
    const value = await timesIdleNode(() => millisecondsOf(ask));
    yield { label: `fullsend ${flag}: time over \`node -e 0\``, value, most: 2.5, unit: '×' };
  }

  // A runner fetches the whole commit as a tarball.
  const { length } = execFileSync('git', ['archive', '--format=tar.gz', 'HEAD'], {
    cwd: root,
    maxBuffer: Infinity,
  });
  yield { label: 'Download for `uses:`, of the last commit', value: length / 1e6, most: 5, unit: 'MB' };
}
