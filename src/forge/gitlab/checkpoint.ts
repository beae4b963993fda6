import { Fields } from '../../domain/fields.js';
import { parseObject } from '../../domain/json.js';
import type { Client } from './client.js';
import type { User } from './shapes.js';

/** How far polling has come. Times are in milliseconds. */
export interface Checkpoint {
  /** By mode: everything earlier has been answered. */
  through: Map<string, number>;
  /** What is recent enough to be found again, by its key. */
  seen: Map<string, { at: number; tries: number; done: boolean }>;
}

const TITLE = 'fullsend poll state';
const FILE = 'state.json';

/** It is kept in a snippet of ours: a Developer's token can write that, and other Developers cannot. */
export async function openCheckpoint(client: Client): Promise<Checkpoint & { save(): Promise<void> }> {
  const [self, snippets] = await Promise.all([
    client.self(),
    client.list<{ id: number; title: string; author: User }>('snippets'),
  ]);
  let id = snippets.find(({ title, author }) => title === TITLE && author.id === self.id)?.id;
  let saved = id ? await client.text(`snippets/${id}/raw`) : undefined;
  const checkpoint: Checkpoint = saved === undefined ? { through: new Map(), seen: new Map() } : parse(saved);

  async function save(): Promise<void> {
    const content = JSON.stringify({
      version: '1',
      through: [...checkpoint.through],
      seen: [...checkpoint.seen],
    });
    if (content === saved) return;
    const file = { file_path: FILE, content };
    if (id) await client.write('PUT', `snippets/${id}`, { files: [{ ...file, action: 'update' }] });
    else {
      const snippet = { title: TITLE, visibility: 'private', files: [file] };
      ({ id } = await client.write<{ id: number }>('POST', 'snippets', snippet));
    }
    saved = content;
  }
  return { ...checkpoint, save };
}

function parse(text: string): Checkpoint {
  const state = new Fields(parseObject(text), {
    name: `The snippet "${TITLE}"`,
    remedy: 'Update fullsend, or delete the snippet to start again from the last hour.',
  });
  state.at('version').oneOf('1');
  const mapOf = <Value>(key: string, read: (value: Fields) => Value) =>
    new Map(
      state
        .at(key)
        .items()
        .map((pair) => [pair.at('0').text(), read(pair.at('1'))]),
    );
  return {
    through: mapOf('through', (time) => time.id()),
    seen: mapOf('seen', (seen) => ({
      at: seen.at('at').id(),
      tries: seen.at('tries').id(),
      done: seen.at('done').flag(),
    })),
  };
}
