import type { Act } from '../../domain/history.js';
import type { Comment } from '../../domain/thread.js';
import { ForgeError } from '../forge.js';
import type { Client } from './client.js';
import { iidOf, kindOf, pathOf, withReferences } from './numbers.js';
import { outgoing } from './quick-actions.js';
import { toActor, type Account, type User } from './shapes.js';

/** Anything in a conversation: a comment, a remark on a line, or GitLab's own record of a change. */
export interface Note extends Comment, Act {
  system: boolean;
  /** Hidden from guests, so no agent may read it and then write in the open. */
  internal: boolean;
  place?: { discussion: string; path: string; line: number | undefined; resolved: boolean } | undefined;
}

interface NoteNode {
  id: string;
  body: string;
  system: boolean;
  internal: boolean | null;
  resolved: boolean;
  createdAt: string;
  lastEditedAt: string | null;
  author: Pick<User, 'username'> | null;
  lastEditedBy: Pick<User, 'username'> | null;
  discussion: { id: string } | null;
  position: { filePath: string; newLine: number | null; oldLine: number | null } | null;
}

interface NotesPage {
  project: {
    item: { notes: { nodes: NoteNode[]; pageInfo: { hasNextPage: boolean; endCursor: string } } } | null;
  } | null;
}

function notesQuery(field: string): string {
  return `query Notes($repo: ID!, $iid: String!, $after: String) {
    project(fullPath: $repo) { item: ${field}(iid: $iid) { notes(first: 100, after: $after) {
      nodes {
        id body system internal resolved createdAt lastEditedAt author { username } lastEditedBy { username }
        discussion { id } position { filePath newLine oldLine }
      }
      pageInfo { hasNextPage endCursor }
    } } }
  }`;
}

/** Oldest first. They come from GraphQL, since REST does not say who edited a note. */
export async function readNotes(client: Client, number: number): Promise<Note[]> {
  const query = notesQuery(kindOf(number) === 'pull' ? 'mergeRequest' : 'issue');
  const nodes: NoteNode[] = [];
  for (let after: string | undefined, more = true; more;) {
    client.checkLength(nodes, pathOf(number));
    const variables = { repo: client.repo, iid: String(iidOf(number)), after };
    const { project }: NotesPage = await client.graphql(query, variables);
    if (!project?.item)
      throw new ForgeError(
        'not-found',
        withReferences(`GitLab found no #${number} in ${client.repo}.`),
        'Check that it exists and that the token may read it.',
      );
    nodes.push(...project.item.notes.nodes);
    ({ hasNextPage: more, endCursor: after } = project.item.notes.pageInfo);
  }
  const self = await client.self();
  return nodes
    .map((node) => toNote(node, `${client.webUrl}/-/${pathOf(number)}`, self))
    .sort((one, other) => one.id - other.id);
}

function toNote(node: NoteNode, pageUrl: string, self: Account): Note {
  const { body, system, createdAt, author, lastEditedBy, position, discussion, resolved } = node;
  const id = Number(localId(node.id));
  const lastHand = lastEditedBy ?? author;
  return {
    ...{ id, body, system, createdAt },
    key: `note-${id}`,
    url: `${pageUrl}#note_${id}`,
    internal: node.internal ?? false,
    // Resolving a thread moves this time too, and names no editor.
    revisedAt: (lastEditedBy && node.lastEditedAt) ?? createdAt,
    provenance: {
      publishedAt: createdAt,
      revisions:
        lastEditedBy && node.lastEditedAt
          ? [{ field: 'body', at: node.lastEditedAt, by: toActor(lastEditedBy, self) }]
          : [],
    },
    author: toActor(author, self),
    actor: lastHand ? toActor(lastHand, self) : undefined,
    ours: [author, lastHand].every((hand) => hand?.username === self.username),
    place:
      position && discussion
        ? {
            discussion: localId(discussion.id),
            path: position.filePath,
            line: position.newLine ?? position.oldLine ?? undefined,
            resolved,
          }
        : undefined,
  };
}

function localId(globalId: string): string {
  return globalId.replace(/.*\//, '');
}

export async function createNote(
  client: Client,
  number: number,
  note: { body: string; internal?: boolean },
): Promise<Comment> {
  const [self, { id, body, created_at }] = await Promise.all([
    client.self(),
    client.write<{ id: number; body: string; created_at: string }>('POST', `${pathOf(number)}/notes`, {
      ...note,
      body: outgoing(note.body),
    }),
  ]);
  const url = `${client.webUrl}/-/${pathOf(number)}#note_${id}`;
  // GraphQL, which reads it back, counts in whole seconds.
  const createdAt = created_at.replace(/\.\d+/, '');
  return { id, url, body, createdAt, author: toActor(self, self), ours: true };
}

export function updateNote(client: Client, id: number, body: string): Promise<void> {
  return mutate(client, 'UpdateNote', { id: `gid://gitlab/Note/${id}`, body: outgoing(body) });
}

export function destroyNote(client: Client, id: number): Promise<void> {
  return mutate(client, 'DestroyNote', { id: `gid://gitlab/Note/${id}` });
}

/** REST would need to be told which issue the note is on. */
async function mutate(client: Client, name: string, input: object): Promise<void> {
  const field = name.charAt(0).toLowerCase() + name.slice(1);
  const { result } = await client.graphql<{ result: { errors: string[] } }>(
    `mutation ${name}($input: ${name}Input!) { result: ${field}(input: $input) { errors } }`,
    { input },
  );
  if (result.errors.length === 0) return;
  throw new ForgeError(
    'rejected',
    `GitLab rejected ${field} (${result.errors.join('; ')}).`,
    'Correct what it names and try again.',
  );
}
