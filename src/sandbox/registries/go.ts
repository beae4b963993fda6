import { asText, parseObject } from '../../domain/json.js';
import { type Asker, publicUrls, type Report } from './manager.js';

export async function go({ ask }: Asker): Promise<Report> {
  const config = parseObject(await ask(['go', 'env', '-json', 'GOPROXY', 'GOSUMDB', 'GONOSUMDB']));
  // `direct` is left out: it would need every module's own host.
  const proxies = publicUrls(asText(config.GOPROXY)?.split(/[,|]/) ?? []);
  if (proxies.length === 0) return { urls: [] };

  // GOSUMDB is `off`, or `name[+key] [url]`.
  const [database = 'off', address] = asText(config.GOSUMDB)?.split(/\s+/) ?? [];
  const checksums =
    database === 'off' ? [] : publicUrls([address ?? `https://${database.replace(/\+.*/, '')}`]);
  return {
    urls: [...proxies, ...checksums],
    env: {
      GOPROXY: proxies.join(','),
      GOSUMDB: [database, ...(address ? checksums : [])].join(' '),
      GONOSUMDB: asText(config.GONOSUMDB) ?? '',
    },
  };
}
