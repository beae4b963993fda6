// Builds dist/ from src/. Usage: node scripts/bundle.js [ENTRY...]
import { execFile } from 'node:child_process';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { minify } from '@swc/core';

const root = join(import.meta.dirname, '..');
const entries = process.argv.length > 2 ? process.argv.slice(2) : ['action', 'cli', 'guest'];

function tool(name, args) {
  return promisify(execFile)(join(root, 'node_modules', '.bin', name), args, { cwd: root });
}

// Types are the linter's business; leaving them out here makes the build several times faster.
await tool('tsc', ['--noCheck']);
await Promise.all(entries.map(bundle));

async function bundle(entry) {
  const folder = join(root, 'dist', entry);
  await rm(folder, { recursive: true, force: true });
  await tool('ncc', [
    'build',
    `.build/${entry}/main.js`,
    '-o',
    folder,
    '-q',
    '-C',
    '--license',
    'licenses.txt',
  ]);
  // ncc's own minifier leaves out the chunks that `import()` loads, which are most of the code.
  for (const name of (await readdir(folder)).filter((file) => file.endsWith('.js'))) {
    const options = {
      module: true,
      compress: false,
      mangle: { keep_classnames: true },
      format: { asciiOnly: true },
    };
    const { code } = await minify(await readFile(join(folder, name), 'utf8'), options);
    await writeFile(join(folder, name), code);
  }
}
