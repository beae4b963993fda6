import { isIP } from 'node:net';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';

export interface Address {
  url: string;
  /** By the names under which the `openshell` command looks for them. */
  certificates: Record<string, string>;
}

const CERTIFICATES = [
  ['ca.crt', 'gateway-ca', 'FULLSEND_GATEWAY_CA'],
  ['tls.crt', 'gateway-cert', 'FULLSEND_GATEWAY_CERT'],
  ['tls.key', 'gateway-key', 'FULLSEND_GATEWAY_PRIVATE_KEY'],
] as const;

/** The gateway that the user gave, if any. */
export function givenGateway(environment: Environment): Address | undefined {
  const text = environment.FULLSEND_GATEWAY_URL?.trim();
  if (!text) return undefined;
  const url = URL.parse(text);
  const local = ['localhost', '127.0.0.1', '[::1]'].includes(url?.hostname ?? '');
  if (!url || !(url.protocol === 'https:' || (local && url.protocol === 'http:')))
    throw new FullsendError(
      `\`gateway-url\` is "${text}".`,
      'Give an https URL, or an http one on this machine.',
    );
  if (!local && !givenProxyUrl(environment))
    throw new FullsendError(
      'Sandboxes on another machine have to reach this one, and `proxy-url` is not set.',
      'Set it, or FULLSEND_PROXY_URL, to the name by which they do, as in `tcp://runner.example.com`.',
    );
  const certificates = (url.protocol === 'https:' ? CERTIFICATES : []).map(([file, input, variable]) => {
    const pem = environment[variable];
    if (pem?.includes('-----BEGIN ')) return [file, `${pem.trim().replace(/\r\n|\\n/g, '\n')}\n`] as const;
    throw new FullsendError(
      `The gateway needs \`${input}\`, which is ${pem ? 'not PEM text' : 'not set'}.`,
      `Set it, or ${variable}, to the contents of the gateway client's ${file}.`,
    );
  });
  return { url: url.origin, certificates: Object.fromEntries(certificates) };
}

/** As `tcp://name[:port]`. Without a port, a free one is taken. */
export function givenProxyUrl(environment: Environment): string | undefined {
  const text = environment.FULLSEND_PROXY_URL?.trim();
  if (!text) return undefined;
  const url = URL.parse(`tcp://${text.replace(/^\w+:\/\//, '').toLowerCase()}`);
  if (url?.hostname && !isIP(url.hostname.replace(/[[\]]/g, ''))) return `tcp://${url.host}`;
  throw new FullsendError(
    `\`proxy-url\` is "${text}", and OpenShell's policies need a host name.`,
    'Write it as `tcp://runner.example.com`, with a port if only one is open.',
  );
}
