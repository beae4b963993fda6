import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import { createSecureContext, TLSSocket, type SecureContext } from 'node:tls';
import type { Environment } from '../../../domain/environment.js';
import { GUEST } from '../../../domain/guest-paths.js';
import { BUNDLE_VARIABLES, trustedCertificates } from '../../../outbound/certificates.js';
import { hostOf, portOf } from '../upstream.js';
import { Authority } from './authority.js';
import { JAVA_STORE, javaStoreOf } from './java-store.js';

const BUNDLE = '.config/certificates/authorities.pem';
const TLS_HANDSHAKE = 0x16;

/** Lets the proxy read HTTPS: the sandbox trusts the run's authority, and the proxy checks the real server. */
export class Interception {
  private readonly authority = new Authority();
  private upstream: Promise<SecureContext> | undefined;

  /** `bundles` are the CA files that the job's package managers have of their own. */
  constructor(
    private readonly environment: Environment,
    private readonly bundles: Promise<string[]>,
  ) {}

  /** For connections to the real servers. */
  trust(): Promise<SecureContext> {
    return (this.upstream ??= this.jobCertificates().then((ca) => createSecureContext({ ca })));
  }

  /** What makes the sandbox's programs trust it. Through a tunnel they meet real servers too. */
  async guestSettings(
    hasTunnels: boolean,
  ): Promise<{ env: Record<string, string>; files: Record<string, string | Buffer> }> {
    const { certificate } = this.authority;
    const names = [...BUNDLE_VARIABLES, 'PIP_CERT', 'DENO_CERT', 'AWS_CA_BUNDLE'];
    return {
      env: Object.fromEntries(names.map((name) => [name, `${GUEST.home}/${BUNDLE}`])),
      files: {
        [BUNDLE]: certificate.toString() + (hasTunnels ? await this.jobCertificates() : ''),
        [JAVA_STORE]: javaStoreOf(certificate.raw),
      },
    };
  }

  /** The HTTP inside a tunnel to `url`, and the origin that it is for. Some clients send plain HTTP this way too. */
  async unwrap(client: Duplex, url: URL): Promise<{ socket: Duplex; origin: string }> {
    const [first] = (await once(client, 'data')) as [Buffer];
    client.pause().unshift(first);
    const address = `${url.hostname}:${portOf(url)}`;
    if (first[0] !== TLS_HANDSHAKE) return { socket: client, origin: `http://${address}` };
    const secureContext = createSecureContext(this.authority.issue(hostOf(url)));
    const socket = new TLSSocket(client, { isServer: true, secureContext });
    return { socket, origin: `https://${address}` };
  }

  private async jobCertificates(): Promise<string> {
    return trustedCertificates(this.environment, await this.bundles);
  }
}
