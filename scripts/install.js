// Installs what `npm start` needs, and with --dev what `npm test` needs. It does nothing the second time.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const dev = process.argv.includes('--dev');

/** Each package, and the programs of which any one will do. */
const PACKAGES = {
  git: ['git'],
  bubblewrap: ['bwrap'],
  ...(dev && { curl: ['curl'], chromium: ['chromium', 'chromium-browser', 'google-chrome'] }),
};

/** How each package manager installs. They all know these packages by the same names. */
const MANAGERS = {
  'apt-get':
    'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends',
  dnf: 'dnf install -y -q',
  zypper: 'zypper --non-interactive install',
  pacman: 'pacman -S --needed --noconfirm',
};

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Empty if there is no such program. */
function pathOf(program) {
  return spawnSync('/bin/sh', ['-c', 'command -v "$1"', 'sh', program], { encoding: 'utf8' }).stdout.trim();
}

function run(script, { asRoot = false } = {}) {
  const sudo = asRoot && process.getuid() !== 0 ? ['sudo'] : [];
  if (!sudo.every(pathOf)) fail(`There is no sudo here. Run this as root, then try again:\n  ${script}`);
  console.error(`> ${script}`);
  const [program, ...args] = [...sudo, '/bin/sh', '-c', script];
  if (spawnSync(program, args, { cwd: root, stdio: 'inherit' }).status !== 0)
    fail('That command failed. Mend what it reports, then try again.');
}

function installPackages() {
  const missing = Object.keys(PACKAGES).filter((name) => !PACKAGES[name].some(pathOf));
  if (missing.length === 0) return;
  const manager = Object.keys(MANAGERS).find(pathOf);
  if (!manager) fail(`Install ${missing.join(', ')} with your package manager, then try again.`);
  run(`${MANAGERS[manager]} ${missing.join(' ')}`, { asRoot: true });
}

/** Ubuntu 24.04 keeps user namespaces from programs without an AppArmor profile. The demo explains any other obstacle. */
function allowNamespaces() {
  const trial = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '/bin/true']);
  if (!/RTM_NEWADDR|setting up uid map/.test(trial.stderr) || !pathOf('aa-enabled')) return;
  console.error(
    'AppArmor blocks the sandbox. Letting bubblewrap create user namespaces, until the next boot.',
  );
  const profile = `abi <abi/4.0>,\nprofile fullsend-bwrap ${pathOf('bwrap')} flags=(unconfined) {\n  userns,\n}`;
  run(`echo '${profile}' | apparmor_parser --replace`, { asRoot: true });
}

function installLibraries() {
  const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed('node_modules/.package-lock.json') < changed('package-lock.json'))
    run('npm ci --ignore-scripts --loglevel=error');
}

if (process.platform !== 'linux')
  fail(
    'The demo and the tests need Linux. Use WSL 2 on Windows, or a virtual machine such as Lima on macOS.',
  );
installPackages();
allowNamespaces();
if (dev) installLibraries();
