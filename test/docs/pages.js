import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

export function filesUnder(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`);
}

const markdown = new MarkdownIt();

export const textOf = (inline) => inline.children.map(({ content }) => content).join('');

function pageAt(path) {
  const tokens = markdown.parse(read(path), {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  const headings = tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open').map(textOf);
  return {
    path,
    tokens,
    blocks: tokens.filter(({ type }) => type === 'fence'),
    spans: inline.filter(({ type }) => type === 'code_inline').map(({ content }) => content),
    links: inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []),
    anchors: headings.map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    ),
  };
}

export const PAGES = [
  ...['README.md', 'SECURITY.md', 'CHANGELOG.md'],
  ...['test/world/README.md', 'test/faults/README.md'],
  ...filesUnder('docs').filter((path) => path.endsWith('.md')),
].map(pageAt);

export const page = (path) => PAGES.find((each) => each.path === path);

/** Each fenced block in one of these languages, as its place and its text. */
export function blocksIn(...languages) {
  return PAGES.flatMap(({ path, blocks }) =>
    blocks
      .filter(({ info }) => languages.includes(info))
      .map(({ map, content }) => [`${path}:${map[0] + 1}`, content]),
  );
}
