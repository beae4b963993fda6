import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { asObject, asText, parseObject } from '../../domain/json.js';
import { type Asker, publicUrls, readRegistry, type Report } from './manager.js';

const SPARSE = 'sparse+';

export async function cargo({ ask }: Asker): Promise<Report> {
  // `cargo config` is not stable yet; the variable opens it on a stable toolchain.
  const command = ['cargo', '-Zunstable-options', 'config', 'get', '--format=json'];
  const config = parseObject(await ask(command, { RUSTC_BOOTSTRAP: '1' }));
  const sources = sparseIndexes(config, 'source', 'registry');
  const indexes = [...sources, ...sparseIndexes(config, 'registries', 'index')];
  const replacement = asText(asObject(asObject(config.source)['crates-io'])['replace-with']);
  const mirror = indexes.find(({ name }) => name === replacement);

  const urls = indexes.map(({ url }) => url);
  const settings = indexes.map(({ setting }) => setting);
  if (mirror) settings.push(`source.crates-io.replace-with = ${JSON.stringify(mirror.name)}\n`);
  return {
    urls,
    files: { '.cargo/config.toml': settings.join('') },
    bundle: asText(asObject(config.http).cainfo),
    async more() {
      const all = replacement ? urls : [...urls, ...(await defaultIndex(ask))];
      const files = await Promise.all(all.map((index) => readRegistry(index, 'config.json')));
      return publicUrls([...all, ...files.map(({ body }) => parseObject(body).dl)]);
    },
  };
}

function sparseIndexes(config: Record<string, unknown>, table: string, key: string) {
  return Object.entries(asObject(config[table])).flatMap(([name, entry]) => {
    const index = asText(asObject(entry)[key]);
    return publicUrls([index?.startsWith(SPARSE) && index.slice(SPARSE.length)]).map((url) => ({
      name,
      url,
      setting: `${table}.${JSON.stringify(name)}.${key} = ${JSON.stringify(SPARSE + url)}\n`,
    }));
  });
}

/** Cargo prints its default index nowhere, so it is given a dead-end proxy that notes where it was going. */
async function defaultIndex(ask: Asker['ask']): Promise<string[]> {
  const hosts = new Set<string>();
  const deadEnd = createServer().on('connect', ({ url = '' }: IncomingMessage, client: Duplex) => {
    hosts.add(`https://${url}`);
    client.destroy();
  });
  await once(deadEnd.listen(0, '127.0.0.1'), 'listening');
  const { port } = deadEnd.address() as AddressInfo;
  const env = {
    CARGO_HTTP_PROXY: `http://127.0.0.1:${port}`,
    CARGO_NET_RETRY: '0',
    no_proxy: '',
    NO_PROXY: '',
  };
  await ask(['cargo', 'info', 'cargo'], env);
  deadEnd.close();
  return [...hosts];
}
