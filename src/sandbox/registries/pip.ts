import { type Asker, publicUrls, readRegistry, type Report } from './manager.js';

/** From weakest to strongest, as pip ranks them for `pip install`. */
const SECTIONS = ['global', 'install', ':env:'];

export async function pip({ ask }: Asker): Promise<Report> {
  const listing = await ask(['pip3', 'config', 'list']);
  const [index] = publicUrls(setting(listing, 'index-url'));
  const extra = publicUrls(setting(listing, 'extra-index-url'));
  const trusted = setting(listing, 'trusted-host');
  const lines = Object.entries({
    'index-url': index,
    'extra-index-url': extra.join(' '),
    'trusted-host': trusted.join(' '),
  })
    .filter(([, value]) => value)
    .map(([key, value = '']) => `${key} = ${value}\n`);

  return {
    urls: publicUrls([index, ...extra]),
    files: { '.config/pip/pip.conf': `[global]\n${lines.join('')}` },
    bundle: setting(listing, 'cert')[0],
    async more() {
      const indexes = publicUrls([index ?? (await defaultIndex(ask)), ...extra]);
      return [...indexes, ...(await Promise.all(indexes.map(fileHosts))).flat()];
    },
  };
}

function setting(listing: string, key: string): string[] {
  const values = SECTIONS.map(
    (section) => new RegExp(`^${section}\\.${key}='(.*)'$`, 'm').exec(listing)?.[1],
  );
  return (values.findLast(Boolean) ?? '').split(/\s|\\n/).filter(Boolean);
}

/** Only pip's help states the index that it uses when none is configured. */
async function defaultIndex(ask: Asker['ask']): Promise<string | undefined> {
  const help = await ask(['pip3', 'download', '--help'], { COLUMNS: '1000' });
  return /--index-url <url>.*?\(default (\S+?)\)/.exec(help)?.[1];
}

/** An index may keep its files on another host. The page of a package that every index has shows which. */
async function fileHosts(index: string): Promise<string[]> {
  const { url, body } = await readRegistry(index, 'pip/');
  const links = [...body.matchAll(/href="([^"#]+\.(?:whl|tar\.gz))["#]/g)];
  return publicUrls([url, ...links.map(([, link]) => link)]);
}
