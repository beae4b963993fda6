import { asText, parseObject } from '../../domain/json.js';
import { type Asker, publicUrls, type Report } from './manager.js';

export async function npm({ ask, proxy, warn }: Asker): Promise<Report> {
  const config = parseObject(await ask(['npm', 'config', 'list', '--json', '--no-update-notifier']));
  const registries = Object.entries(config)
    .filter(([key]) => /^(@[\w.-]+:)?registry$/.test(key))
    .flatMap(([key, value]) => publicUrls([value]).map((url) => ({ key, url })));
  const main = registries.find(({ key }) => key === 'registry')?.url.replace(/\/$/, '');
  if (!main && 'cache' in config)
    warn(
      'npm does not report a registry whose URL holds a password, so the sandbox cannot reach it. Move the password to an `_auth` setting.',
    );

  return {
    urls: registries.map(({ url }) => url),
    files: { '.npmrc': registries.map(({ key, url }) => `${key}=${url}\n`).join('') },
    // Corepack and Yarn 2 read neither .npmrc nor, in Yarn's case, the usual proxy variables.
    env: {
      YARN_HTTP_PROXY: proxy.origin,
      YARN_HTTPS_PROXY: proxy.origin,
      ...(main && { COREPACK_NPM_REGISTRY: main, YARN_NPM_REGISTRY_SERVER: main }),
    },
    bundle: asText(config.cafile),
    more: async () => publicUrls([await ask(['yarn', 'config', 'get', 'registry'])]),
  };
}
