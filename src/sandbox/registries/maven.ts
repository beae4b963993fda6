import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { GUEST } from '../../domain/guest-paths.js';
import { JAVA_STORE } from '../proxy/tls/java-store.js';
import { type Asker, publicUrls, type Report } from './manager.js';

const TRUST = `javax.net.ssl.trustStore=${GUEST.home}/${JAVA_STORE}`;

export async function maven({ ask, environment, proxy }: Asker): Promise<Report> {
  // Starting Maven takes seconds, so the run waits for it only where a mirror is configured.
  const settings = await readFile(join(environment.HOME ?? '/', '.m2/settings.xml'), 'utf8').catch(() => '');
  const configured = settings.includes('<mirror>');
  const urls = configured ? await repositories(ask) : [];
  const [central] = urls;
  const mirror = central && element('mirror', { id: 'job', mirrorOf: 'central', url: central });
  // Java programs ignore the usual proxy variables.
  const address = { host: proxy.hostname, port: proxy.port, nonProxyHosts: 'localhost|127.0.0.1' };
  const proxies = ['http', 'https'].map((protocol) =>
    element('proxy', { id: protocol, protocol, ...address }),
  );
  const gradle = ['http', 'https'].map(
    (protocol) =>
      `systemProp.${protocol}.proxyHost=${proxy.hostname}\nsystemProp.${protocol}.proxyPort=${proxy.port}\n`,
  );
  return {
    urls,
    files: {
      '.m2/settings.xml': `<settings><mirrors>${mirror ?? ''}</mirrors><proxies>${proxies.join('')}</proxies></settings>\n`,
      '.gradle/gradle.properties': `${gradle.join('')}systemProp.${TRUST}\n`,
      '.mavenrc': `MAVEN_OPTS="$MAVEN_OPTS -D${TRUST}"\n`,
    },
    more: async () => (configured ? [] : repositories(ask)),
  };
}

/** Asked offline for a plugin that it does not have, Maven says where it would have looked. */
async function repositories(ask: Asker['ask']): Promise<string[]> {
  const output = await ask(['mvn', '--batch-mode', '--offline', '--quiet', 'fullsend:absent:0:goal']);
  return publicUrls(
    [...output.matchAll(/Cannot access \S+ \((\S+)\) in offline mode/g)].map(([, url]) => url),
  );
}

function element(name: string, children: Record<string, string>): string {
  const inner = Object.entries(children).map(
    ([key, value]) => `<${key}>${value.replaceAll('&', '&amp;')}</${key}>`,
  );
  return `<${name}>${inner.join('')}</${name}>`;
}
