// Installs from a tarball and from a git URL, outside the checkout, and uses the command. .ci/install runs this.
// It imports no package, so that it runs on macOS and Windows as the checkout stands.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const PROJECT = join(import.meta.dirname, '../..');
const ON_WINDOWS = process.platform === 'win32';
const ON_LINUX = process.platform === 'linux';
const SAMPLE = 'source/builtin/demo/repository/.fullsend';
const IDENTITY = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
const COMMIT_ALL = [['init'], ['add', '--all'], [...IDENTITY, 'commit', '--message', 'Start']];
const { version } = JSON.parse(fs.readFileSync(join(PROJECT, 'package.json'), 'utf8'));

const scratch = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'fullsend-install-')));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
fs.chmodSync(scratch, 0o755);

// Copies, since another user may not be able to reach the originals.
const node = join(scratch, 'node', ON_WINDOWS ? 'node.exe' : 'node');
const npm = join(scratch, 'npm/bin/npm-cli.js');
fs.cpSync(process.execPath, node);
fs.cpSync(dirname(dirname(process.env.npm_execpath)), join(scratch, 'npm'), { recursive: true });

/** The checkout as it stands, as a repository with its tarball in it. */
function publish() {
  const cwd = join(scratch, 'source');
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = execFileSync('git', list, { cwd: PROJECT, encoding: 'utf8' }).split('\0');
  for (const file of files.filter((each) => each && fs.existsSync(join(PROJECT, each))))
    fs.cpSync(join(PROJECT, file), join(cwd, file));
  const options = { cwd, env: environmentIn(scratch), stdio: 'pipe' };
  for (const args of COMMIT_ALL) execFileSync('git', args, options);
  execFileSync(node, [npm, 'pack'], options);
  return cwd;
}

/** Offline and with an empty cache, an installation that wanted a package or a build would fail. */
function environmentIn(home) {
  const PATH = [dirname(node), process.env.PATH].join(delimiter);
  return { PATH, HOME: home, USERPROFILE: home, npm_config_offline: 'true' };
}

function people() {
  const uid = process.getuid?.();
  if (uid !== 0) return [{ name: 'this user' }];
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return [{ name: 'root' }, { name: 'nobody', uid: id('-u'), gid: id('-g') }];
}

/** A home of the person's own, with a space in its name, and a way to run programs there. */
function logIn({ name, uid, gid }, source) {
  const home = join(scratch, `home of ${name}`);
  fs.cpSync(source, join(home, 'source'), { recursive: true });
  if (uid) execFileSync('chown', ['-R', `${uid}:${gid}`, home]);

  const env = environmentIn(home);
  function run(program, args, { cwd = '.', code = 0, ...variables } = {}) {
    const shell = program.endsWith('.cmd');
    const [file, ...words] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
    const options = { cwd: join(home, cwd), env: { ...env, ...variables }, uid, gid, shell };
    const { status, stdout, stderr, error } = spawnSync(file, words, { ...options, encoding: 'utf8' });
    assert.equal(status, code, `${program} ${args.join(' ')}\n${error ?? stdout + stderr}`);
    return code === 0 ? stdout : stderr;
  }
  return { home, run };
}

/** Every kind of command that needs neither a sandbox nor a forge. */
function setUpRepository(fullsend, { home, run }) {
  const cwd = 'work';
  const inside = (...args) => run(fullsend, args, { cwd });
  run('git', ['init', cwd]);
  assert.equal(inside('--version').trim(), version);
  assert.match(inside('init', '--yes', '--spec', '--verify', 'echo suite-ran'), /fullsend\.yml/);

  const config = join(home, cwd, '.fullsend/config.yaml');
  fs.writeFileSync(config, fs.readFileSync(config, 'utf8').replaceAll('\n', '\r\n'));
  inside('agent', 'new', 'docs', '--no-register');
  inside('agent', 'add', join('.fullsend', 'harness', 'docs.yaml'));
  assert.match(fs.readFileSync(config, 'utf8'), /source: harness\/docs\.yaml.*\r\n/);
  assert.match(run(fullsend, ['validate'], { cwd: join(cwd, '.github') }), /No problems/);
  assert.match(inside('explain', '--comment', '/fs-docs'), /The docs agent starts/);
  assert.match(inside('lock'), /Nothing is remote/);
  assert.match(inside('migrate'), /nothing to change/);
  assert.match(inside('spec', 'validate'), /No problems/);
  for (const args of COMMIT_ALL) run('git', args, { cwd });
  // The suite writes no report, so the check fails.
  assert.match(run(fullsend, ['spec', 'check'], { cwd, code: 1 }), /^suite-ran/m);
}

function lackBubblewrap(fullsend, { home, run }) {
  const bare = join(home, 'no bubblewrap');
  fs.mkdirSync(bare);
  for (const name of ['node', 'git', 'cat'])
    fs.symlinkSync(run('sh', ['-c', `command -v ${name}`]).trim(), join(bare, name));
  assert.match(run(fullsend, ['demo'], { PATH: bare, code: 1 }), /install -y bubblewrap/);
}

const published = publish();
let last;
for (const person of people()) {
  const session = logIn(person, published);
  const { home, run } = session;
  const sources = {
    tarball: join(home, 'source', `fullsend-${version}.tgz`),
    git: `git+${pathToFileURL(join(home, 'source'))}`,
  };
  for (const [kind, source] of Object.entries(sources)) {
    const prefix = join(home, `from ${kind}`);
    run(node, [npm, 'install', '--global', '--prefix', prefix, source]);
    const fullsend = join(prefix, ON_WINDOWS ? 'fullsend.cmd' : 'bin/fullsend');
    assert.match(run(fullsend, ['validate', '--fullsend-dir', SAMPLE]), /No problems/);
    if (ON_LINUX) assert.match(run(fullsend, ['demo']), /You merge pull request/);
    else assert.match(run(fullsend, ['demo'], { code: 1 }), /only on Linux/);
    console.log(`Installed from ${kind} as ${person.name}: demo and validate do as they should.`);
    last = [fullsend, session];
  }
}
setUpRepository(...last);
if (ON_LINUX) lackBubblewrap(...last);
console.log('So do the commands that need no sandbox.');
