import { readFile, rename, writeFile } from 'node:fs/promises';

/** The server calls this once a minute, and never twice at once. */
export async function save(store, file) {
  await writeFile(`${file}.new`, JSON.stringify([...store.links.values()]));
  await rename(`${file}.new`, file);
}

export async function load(store, file) {
  for (const link of JSON.parse(await readFile(file, 'utf8'))) store.links.set(link.slug, link);
}
