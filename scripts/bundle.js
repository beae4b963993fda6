// Builds dist/ from src/. Usage: node scripts/bundle.js [--if-stale]
import { execFile } from 'node:child_process';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { minify } from '@swc/core';
import { isBundleCurrent, stampBundle } from './bundle-stamp.js';

const root = join(import.meta.dirname, '..');
const compiled = join(root, '.build');

/** Packages that are slow to load and seldom used. Each gets a bundle of its own, behind lazy-NAME.cjs. */
const LAZY = {
  undici: { name: 'undici', file: 'index.js' },
  re2: { name: '@bufbuild/re2', file: 'dist/cjs/index.js' },
};
const ENTRIES = ['action', 'cli', 'guest', ...Object.keys(LAZY)];

const ALIASES = {
  baseUrl: '.',
  paths: Object.fromEntries(
    Object.entries(LAZY).map(([entry, { name }]) => [name, [`../scripts/lazy-${entry}.cjs`]]),
  ),
};
const EXTERNALS = Object.keys(LAZY).flatMap((entry) => ['--external', `../${entry}/index.js`]);
const NCC_FLAGS = ['--quiet', '--no-cache', '--license', 'licenses.txt', ...EXTERNALS];
const MINIFY = {
  module: 'unknown',
  compress: false,
  mangle: { keep_classnames: true },
  format: { asciiOnly: true },
};

function tool(name, args, cwd) {
  return promisify(execFile)(join(root, 'node_modules', '.bin', name), args, { cwd });
}

/** Keeps the brackets around each module's function: with them V8 parses it once, and without them twice. */
async function minified(source) {
  const { code } = await minify(source.replace(/^\/\*{3}\/ \(/gm, '__keep_brackets__('), MINIFY);
  return code.replaceAll('__keep_brackets__(', '(');
}

async function bundle(entry) {
  const folder = join(root, 'dist', entry);
  const lazy = LAZY[entry];
  const source = lazy ? `../node_modules/${lazy.name}/${lazy.file}` : `${entry}/main.js`;
  await tool('ncc', ['build', source, '-o', folder, ...NCC_FLAGS], compiled);
  // ncc's own minifier leaves out the chunks that `import()` loads, which are most of the code.
  for (const name of (await readdir(folder)).filter((file) => file.endsWith('.js'))) {
    await writeFile(join(folder, name), await minified(await readFile(join(folder, name), 'utf8')));
  }
}

if (process.argv.includes('--if-stale') && isBundleCurrent(root)) process.exit(0);

// Types are the linter's business; leaving them out here makes the build several times faster.
await tool('tsc', ['--noCheck'], root);
// ncc takes aliases only from a tsconfig.json.
await writeFile(join(compiled, 'tsconfig.json'), JSON.stringify({ compilerOptions: ALIASES }));
await rm(join(root, 'dist'), { recursive: true, force: true });
await Promise.all(ENTRIES.map(bundle));
await import('./dist-action.js');
// Each other folder says for itself that it holds ES modules.
await writeFile(join(root, 'dist', 'package.json'), '{ "type": "commonjs" }\n');
stampBundle(root);
