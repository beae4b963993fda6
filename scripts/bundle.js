// Builds dist/ from src/. Usage: node scripts/bundle.js [ENTRY...]
import { execFile } from 'node:child_process';
import { cp, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

const root = join(import.meta.dirname, '..');
const entries = process.argv.length > 2 ? process.argv.slice(2) : ['action', 'cli', 'guest'];

function tool(name, args) {
  return promisify(execFile)(join(root, 'node_modules', '.bin', name), args, { cwd: root });
}

// Types are the linter's business; leaving them out here makes the build several times faster.
await tool('tsc', ['--noCheck']);
await mkdir(join(root, 'dist'), { recursive: true });
await Promise.all(
  entries.map(async (entry) => {
    const staging = join(root, '.build', `bundle-${entry}-${process.pid}`);
    await tool('ncc', [
      'build',
      `.build/${entry}/main.js`,
      '-o',
      staging,
      '-m',
      '-q',
      '--license',
      'licenses.txt',
    ]);
    await rm(join(root, 'dist', entry), { recursive: true, force: true });
    await cp(staging, join(root, 'dist', entry), { recursive: true });
    await rm(staging, { recursive: true });
  }),
);
