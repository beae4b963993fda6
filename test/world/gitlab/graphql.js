import { buildSchema, graphql } from 'graphql';
import { BOT } from './project.js';

/** The part of GitLab's schema that concerns notes. */
const SCHEMA = buildSchema(`
  type UserCore { username: String! }
  type Discussion { id: ID! }
  type DiffPosition { filePath: String! newLine: Int oldLine: Int }
  type Note {
    id: ID! body: String! system: Boolean! internal: Boolean resolved: Boolean! createdAt: String!
    lastEditedAt: String author: UserCore lastEditedBy: UserCore discussion: Discussion position: DiffPosition
  }
  type PageInfo { hasNextPage: Boolean! endCursor: String }
  type NoteConnection { nodes: [Note] pageInfo: PageInfo! }
  type Noteable { notes(first: Int, after: String): NoteConnection! }
  type Project { issue(iid: String): Noteable mergeRequest(iid: String!): Noteable }
  type Query { project(fullPath: ID!): Project }
  input UpdateNoteInput { id: ID! body: String }
  input DestroyNoteInput { id: ID! }
  type Payload { errors: [String!]! }
  type Mutation { updateNote(input: UpdateNoteInput!): Payload destroyNote(input: DestroyNoteInput!): Payload }
`);
const MAX_PAGE = 100;

const seconds = (time) => time.replace(/\.\d+/, '');

function noteNode(note) {
  const { id, position, discussion, resolved = false, editor, created_at, edited_at = created_at } = note;
  return {
    ...{ ...note, resolved, lastEditedBy: editor },
    ...{ createdAt: seconds(created_at), lastEditedAt: seconds(edited_at) },
    id: `gid://gitlab/${position ? 'DiffNote' : 'Note'}/${id}`,
    discussion: { id: `gid://gitlab/Discussion/${discussion}` },
    position: position && {
      filePath: position.new_path,
      newLine: position.new_line,
      oldLine: position.old_line,
    },
  };
}

function noteable(item) {
  if (!item) return null;
  return {
    notes({ first, after = '0' }) {
      const end = Number(after) + Math.min(first, MAX_PAGE);
      const pageInfo = { hasNextPage: end < item.notes.length, endCursor: String(end) };
      return { nodes: item.notes.slice(Number(after), end).map(noteNode), pageInfo };
    },
  };
}

/** A Developer may change only their own notes. */
function ownNote(project, { id }) {
  for (const { notes } of [...project.issues, ...project.merge_requests]) {
    const note = notes.find((each) => id === `gid://gitlab/Note/${each.id}`);
    if (note?.author === BOT) return { note, notes };
  }
  throw new Error(
    "The resource that you are attempting to access does not exist or you don't have permission to perform this action",
  );
}

export async function serveGraphql(project, { query: source, variables: variableValues }) {
  const items = {
    issue: ({ iid }) => noteable(project.issues[iid - 1]),
    mergeRequest: ({ iid }) => noteable(project.merge_requests[iid - 1]),
  };
  const rootValue = {
    project: ({ fullPath }) => (fullPath === project.path ? items : null),
    updateNote({ input }) {
      project.edit(ownNote(project, input).note, input.body, BOT);
      return { errors: [] };
    },
    destroyNote({ input }) {
      const { note, notes } = ownNote(project, input);
      notes.splice(notes.indexOf(note), 1);
      return { errors: [] };
    },
  };
  return { status: 200, body: await graphql({ schema: SCHEMA, source, rootValue, variableValues }) };
}
