import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import tls, { type SecureContext } from 'node:tls';
import { trustedCertificates } from './certificates.js';

/** Node, git and curl each read a variable that the others ignore. This gives all of them the same authorities. */
export function trustEverywhere(environment: Record<string, string | undefined>): void {
  const ca = trustedCertificates(environment);

  // Node 20 has no `setDefaultCACertificates`. Only clients ask for the default ciphers by name.
  const create = tls.createSecureContext;
  let shared: SecureContext | undefined;
  tls.createSecureContext = (options) =>
    options?.ciphers === tls.DEFAULT_CIPHERS && !options.ca && !options.cert && !options.pfx
      ? (shared ??= create({ ca }))
      : create(options);

  const folder = mkdtempSync(join(tmpdir(), 'fullsend-trust-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const bundle = join(folder, 'authorities.pem');
  writeFileSync(bundle, ca);
  for (const name of ['GIT_SSL_CAINFO', 'CURL_CA_BUNDLE', 'NODE_EXTRA_CA_CERTS'])
    environment[name] ||= bundle;
}
