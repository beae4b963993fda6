// Installs what `npm start` needs, and with --dev what `npm test` needs. It does nothing the second time.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const dev = process.argv.includes('--dev');

/** Each program, and the Debian package that has it. */
const PROGRAMS = { git: 'git', bwrap: 'bubblewrap', ...(dev && { curl: 'curl', chromium: 'chromium' }) };

function has(program) {
  return spawnSync('sh', ['-c', 'command -v "$1"', 'sh', program]).status === 0;
}

function run([program, ...args]) {
  console.error(`> ${[program, ...args].join(' ')}`);
  if (spawnSync(program, args, { cwd: root, stdio: 'inherit' }).status !== 0) process.exit(1);
}

function installPrograms() {
  const missing = Object.entries(PROGRAMS).flatMap(([program, name]) => (has(program) ? [] : name));
  if (missing.length === 0) return;
  const sudo = process.getuid?.() === 0 ? [] : ['sudo'];
  if (!['apt-get', ...sudo].every(has)) {
    console.error(
      `This needs Linux with ${missing.join(', ')}. Install that with your package manager, then try again.`,
    );
    process.exit(1);
  }
  run([...sudo, 'apt-get', 'update', '-qq']);
  run([
    ...sudo,
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    'install',
    '-y',
    '-qq',
    '--no-install-recommends',
    ...missing,
  ]);
}

function installLibraries() {
  const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed('node_modules/.package-lock.json') < changed('package-lock.json'))
    run(['npm', 'ci', '--ignore-scripts', '--loglevel=error']);
}

installPrograms();
if (dev) installLibraries();
