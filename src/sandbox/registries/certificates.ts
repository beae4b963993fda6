import { readFile } from 'node:fs/promises';
import type { Environment } from '../../domain/environment.js';
import { GUEST } from '../../domain/guest-paths.js';
import type { Report } from './manager.js';

const BUNDLE_VARIABLES = [
  'SSL_CERT_FILE',
  'NODE_EXTRA_CA_CERTS',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'CARGO_HTTP_CAINFO',
];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Copies the job's CA bundles, certificates only: a PEM file can hold a private key as well. */
export async function copyCertificates(reports: Report[], environment: Environment): Promise<Report> {
  const bundles = [
    ...BUNDLE_VARIABLES.map((name) => [name, environment[name]] as const),
    ...reports.flatMap(({ certificates = {} }) => Object.entries(certificates)),
  ];
  const env: Record<string, string> = {};
  const files: Record<string, string> = {};
  for (const [name, path] of bundles) {
    const certificates = path && (await readFile(path, 'utf8').catch(() => '')).match(CERTIFICATE);
    if (!certificates) continue;
    const file = `.config/certificates/${name}.pem`;
    files[file] = `${certificates.join('\n')}\n`;
    env[name] = `${GUEST.home}/${file}`;
  }
  return { urls: [], env, files };
}
