// Starts the comparison where it can reach nothing: in a network of its own, with only /tmp to write to.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { rootCertificates } from 'node:tls';
import { cacheClaudeCode } from '../../../test/runtime/cache.js';

const NEEDED = [
  'fullsend/action.yml',
  'agents/harness',
  'checkout/dist/index.js',
  ...['fullsend', 'gh', 'yq', 'gitleaks', 'python3'].map((name) => `bin/${name}`),
];
/** The Go implementation knows no other names for GitHub. */
const GITHUB_NAMES = ['github.com', 'api.github.com'];

/** Makes GitHub's certificate, and a folder to stand for /etc/ssl that holds it among the usual authorities. */
function makeAuthorities(folder) {
  const names = GITHUB_NAMES.map((name) => `DNS:${name}`).join(',');
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=stand-in
    -addext subjectAltName=${names} -keyout key.pem -out certificate.pem`;
  execFileSync('openssl', request.split(/\s+/), { cwd: folder, stdio: 'pipe' });
  const bundle = [...rootCertificates, readFileSync(join(folder, 'certificate.pem'))].join('\n');
  const ssl = join(folder, 'ssl');
  mkdirSync(join(ssl, 'certs'), { recursive: true });
  for (const name of ['cert.pem', 'certs/ca-certificates.crt']) writeFileSync(join(ssl, name), bundle);
  return ssl;
}

/** Returns the exit code. */
export async function compareWithPeer(folder, options) {
  const peer = resolve(folder);
  const missing = NEEDED.filter((path) => !existsSync(join(peer, path)));
  if (missing.length > 0)
    throw new Error(`${peer} lacks ${missing.join(', ')}. docs/performance.md says what it must hold.`);

  const claude = await cacheClaudeCode();
  const scratch = mkdtempSync('/tmp/fullsend-peer-');
  const hosts = join(scratch, 'hosts');
  writeFileSync(hosts, `127.0.0.1 localhost host.openshell.internal ${GITHUB_NAMES.join(' ')}\n`);
  const isolation = [
    ...['--unshare-user', '--unshare-net', '--die-with-parent'],
    ...['--uid', '0', '--gid', '0', '--cap-add', 'ALL'],
    ...['--ro-bind', '/', '/', '--dev', '/dev', '--bind', '/proc', '/proc', '--bind', '/tmp', '/tmp'],
    ...[
      '--ro-bind',
      peer,
      peer,
      '--ro-bind',
      hosts,
      '/etc/hosts',
      '--ro-bind',
      makeAuthorities(scratch),
      '/etc/ssl',
    ],
  ];
  const setting = JSON.stringify({ ...options, peer, scratch, claude });
  const { status, error } = spawnSync(
    'bwrap',
    [...isolation, process.execPath, join(import.meta.dirname, 'compare.js'), setting],
    { env: { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, TMPDIR: scratch }, stdio: 'inherit' },
  );
  execFileSync('chmod', ['-R', 'u+rwX', scratch]);
  rmSync(scratch, { recursive: true });
  if (error) throw error;
  return status;
}
