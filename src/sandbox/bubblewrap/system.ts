import { readdirSync } from 'node:fs';
import { GUEST } from '../../domain/guest-paths.js';
import { GUEST_ID, SYSTEM_FOLDERS } from './flags.js';

/** The parts of /etc that programs need and that hold no secret. The rest of it stays out. */
const SETTINGS = [
  ...[
    'alternatives',
    'ld.so.cache',
    'localtime',
    'os-release',
    'protocols',
    'services',
    'mime.types',
    'fonts',
  ],
  ...['ssl/certs', 'ssl/cert.pem', 'ssl/openssl.cnf', 'ca-certificates', 'crypto-policies'],
  ...['pki/ca-trust', 'pki/tls/cert.pem', 'pki/tls/certs/ca-bundle.crt', 'maven/m2.conf', 'maven/logging'],
];
const VERSIONED_SETTINGS = /^(java|python3)/;

/** Written afresh, so that the host's users and names stay unknown. */
export const GENERATED_SETTINGS = {
  'etc/passwd': `sandbox:x:${GUEST_ID}:${GUEST_ID}::${GUEST.home}:/bin/bash\n`,
  'etc/group': `sandbox:x:${GUEST_ID}:\n`,
  'etc/hosts': '127.0.0.1 localhost sandbox\n::1 localhost\n',
};

export function systemPaths(): string[] {
  const versioned = readdirSync('/etc').filter((name) => VERSIONED_SETTINGS.test(name));
  return [...SYSTEM_FOLDERS, ...[...SETTINGS, ...versioned].map((name) => `/etc/${name}`)];
}
