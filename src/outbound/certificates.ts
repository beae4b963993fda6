import { readFileSync } from 'node:fs';
import tls from 'node:tls';
import type { Environment } from '../domain/environment.js';

/** Of the Debian and Red Hat families. Node alone does not read them. */
const SYSTEM_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt'];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

export const BUNDLE_VARIABLES = [
  'SSL_CERT_FILE',
  'NODE_EXTRA_CA_CERTS',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'CARGO_HTTP_CAINFO',
];

/** Every authority that the job trusts, as PEM. Certificates only: a PEM file can hold a private key as well. */
export function trustedCertificates(environment: Environment, moreBundles: string[] = []): string {
  const paths = [
    ...SYSTEM_BUNDLES,
    ...BUNDLE_VARIABLES.flatMap((name) => environment[name] || []),
    ...moreBundles,
  ];
  const found = [...tls.rootCertificates, ...[...new Set(paths)].flatMap(certificatesIn)];
  return `${[...new Map(found.map((pem) => [pem.replace(/\s/g, ''), pem])).values()].join('\n')}\n`;
}

function certificatesIn(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').match(CERTIFICATE) ?? [];
  } catch {
    return [];
  }
}
