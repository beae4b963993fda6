import { sameName } from '../../domain/names.js';
import { RequestFailed, whenMissing } from '../failures.js';
import { ForgeError, type ForgeWriter, type ReactionTarget } from '../forge.js';
import type { Client } from './client.js';
import { createNote, destroyNote, updateNote } from './notes.js';
import { pathOf, withReferences } from './numbers.js';
import { findUser } from './people.js';
import { outgoing } from './quick-actions.js';
import { numberOfItem, type Item, type User } from './shapes.js';
import { labelsOf } from './threads.js';

const EMOJI = { eyes: 'eyes', '+1': 'thumbsup', confused: 'confused' };

function awardsOf({ number, commentId }: ReactionTarget): string {
  return `${pathOf(number)}${commentId === undefined ? '' : `/notes/${commentId}`}/award_emoji`;
}

/** GitLab splits a name at its commas, which would smuggle in a second label. */
function labelList(names: string[]): string {
  const split = names.find((name) => name.includes(','));
  if (split === undefined) return names.join(',');
  throw new ForgeError('rejected', `GitLab allows no comma in the label "${split}".`, 'Use another name.');
}

function texts({ title, body }: { title: string; body: string }) {
  return { title: withReferences(title), description: outgoing(body) };
}

async function create(client: Client, path: string, fields: object) {
  const item = await client.write<Item>('POST', path, fields);
  return { number: numberOfItem(item), url: item.web_url };
}

/** A removal succeeds if the thing is already gone. */
export function writes(client: Client) {
  const gone = whenMissing(undefined);
  const change = (number: number, fields: object) => client.write<undefined>('PUT', pathOf(number), fields);
  return {
    createComment: (number, body) => createNote(client, number, { body }),
    updateComment: (id, body) => updateNote(client, id, body),
    deleteComment: (id) => destroyNote(client, id).catch(gone),

    async react(target, reaction) {
      const name = EMOJI[reaction];
      const made = await client.write<{ id: number }>('POST', awardsOf(target), { name }).catch(gone);
      if (made) return made.id;
      // GitLab answers a second award with 404.
      const self = await client.self();
      const awards = await client.list<{ id: number; name: string; user: User }>(awardsOf(target));
      const own = awards.find((award) => award.name === name && award.user.id === self.id);
      if (own) return own.id;
      throw new ForgeError(
        'forbidden',
        'GitLab refused the emoji.',
        'Check that the discussion is not locked.',
      );
    },

    unreact: (target, id) => client.write<undefined>('DELETE', `${awardsOf(target)}/${id}`).catch(gone),

    async createLabel(label) {
      await client.write('POST', 'labels', { ...label, color: `#${label.color}` }).catch((error: unknown) => {
        if (!(error instanceof RequestFailed && error.answer.message.includes('already exists'))) throw error;
      });
    },

    async addLabels(number, names) {
      if (names.length === 0) return;
      // In another letter case it would be a new label.
      const known = await labelsOf(client);
      const spelt = names.map((name) => known.find((label) => sameName(label.name, name))?.name ?? name);
      await change(number, { add_labels: labelList(spelt) });
    },

    removeLabel: (number, name) => change(number, { remove_labels: labelList([name]) }),
    close: ({ number }) => change(number, { state_event: 'close' }),

    async assign(number, login) {
      const [user, { assignees }] = await Promise.all([
        findUser(client, login),
        client.get<Item>(pathOf(number)),
      ]);
      if (!user) throw new ForgeError('not-found', `GitLab knows no user ${login}.`, 'Assign it by hand.');
      await change(number, { assignee_ids: [...new Set([...assignees, user].map(({ id }) => id))] });
    },

    createIssue: ({ repo, labels, ...text }) =>
      create(client.elsewhere(repo), 'issues', { ...texts(text), labels: labelList(labels) }),
    createPull: ({ branch, base, ...text }) =>
      create(client, 'merge_requests', { ...texts(text), source_branch: branch, target_branch: base }),
    updatePull: (number, text) => change(number, texts(text)),
  } satisfies Partial<ForgeWriter>;
}
