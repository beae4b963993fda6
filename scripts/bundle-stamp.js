// Tells whether dist/ is what the sources give, without building it. Contents decide, since a clone keeps no dates.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/stamp.txt';
const INPUTS = ['action.yml', 'package.json', 'package-lock.json', 'tsconfig.json', 'generated', 'src'];
const BUILD_SCRIPT = /^(bundle|dist-action|lazy-)/;

function filesAt(root, path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesAt(root, `${path}/${name}`));
}

/** It covers the bundle too, so one that was edited or half written does not pass. */
function digest(root) {
  const scripts = readdirSync(join(root, 'scripts')).filter((name) => BUILD_SCRIPT.test(name));
  const paths = [...INPUTS, ...scripts.map((name) => `scripts/${name}`), 'dist'];
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesAt(root, path)).sort()) {
    if (file === STAMP) continue;
    const bytes = readFileSync(join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return `${hash.digest('hex')}\n`;
}

export function stampBundle(root) {
  writeFileSync(join(root, STAMP), digest(root));
}

export function isBundleCurrent(root) {
  return existsSync(join(root, STAMP)) && readFileSync(join(root, STAMP), 'utf8') === digest(root);
}
