import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { filesUnder, page, PAGES, read, ROOT, textOf } from './pages.js';

const SOURCES = filesUnder('src').filter((path) => path.endsWith('.ts'));
const OUR_FOLDERS = /^(src|test|builtin|generated|dist|recipes|workflows|\.ci|docs)\//;
const SOURCE_FOLDERS = readdirSync(join(ROOT, 'src'));

function leadsSomewhere(from, link) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(from), file) : from;
  return anchor ? page(target)?.anchors.includes(anchor) : existsSync(join(ROOT, target));
}

/** Pages name source and tests by the end of their paths. Other paths may be the user's. */
function isOurs(span) {
  if (!/^[\w./-]+$/.test(span) || span.includes('NAME')) return false;
  const inSource = SOURCE_FOLDERS.includes(span.split('/')[0]) && /^(?!spec\/)\w+\/\w/.test(span);
  return OUR_FOLDERS.test(span) || inSource || /\.(ts|test\.js|schema\.json)$|^scripts\/.*\.js$/.test(span);
}

const KNOWN = ['src', 'test', 'schemas', 'builtin/schemas'].flatMap(filesUnder);

function exists(path) {
  return existsSync(join(ROOT, path)) || KNOWN.some((known) => known.endsWith(`/${path.replace(/\/$/, '')}`));
}

test.each(PAGES)('the links, anchors and source paths of $path lead somewhere', ({ path, links, spans }) => {
  expect(links.filter((link) => !/^https?:/.test(link) && !leadsSomewhere(path, link))).toEqual([]);
  expect(spans.filter((span) => isOurs(span) && !exists(span))).toEqual([]);
});

test("the README's table lists every page", () => {
  const [, table] = read('README.md').split('## Manual');
  const manual = PAGES.map(({ path }) => path).filter((path) => path.startsWith('docs/'));
  expect(manual.filter((path) => !table.includes(`(${path})`))).toEqual([]);
});

test('the table of layers is the one that is enforced', () => {
  const rows = (text, row, name) => text.match(row).map((line) => line.match(name));
  const [, section] = read('docs/architecture.md').split(/^## (?:Layers|Adding things)$/m);
  const [, layers] = read('.dependency-cruiser.js').split(/^const LAYERS = \[$|^\];$/m);
  expect(rows(section, /^\| `[^|]+/gm, /\w+/g)).toEqual(rows(layers, /\[.+\]/g, /\w+/g));
});

test('the messages under Troubleshooting are in the source', () => {
  const source = SOURCES.map(read).join('\n').replace(/\\?`/g, '');
  const { tokens } = page('docs/troubleshooting.md');
  const firstCells = tokens.filter(
    (_, at) => tokens[at - 1]?.type === 'td_open' && tokens[at - 2].type === 'tr_open',
  );
  const pieces = firstCells.flatMap((cell) => textOf(cell).split(/ ?… ?/));
  expect(pieces.length).toBeGreaterThan(20);
  expect(pieces.filter((piece) => !source.includes(piece))).toEqual([]);
});
