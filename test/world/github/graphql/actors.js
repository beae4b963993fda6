import { association } from '../shapes/threads.js';
import { projectOf } from './projects.js';

export function identity(node) {
  const { type, nodeId, id, createdAt, updatedAt, url } = node;
  return {
    __typename: type,
    id: nodeId,
    databaseId: id,
    fullDatabaseId: String(id),
    createdAt,
    updatedAt,
    url,
  };
}

/** GraphQL leaves `[bot]` off a bot's login. A deleted account is null. */
export function actorView(site, account) {
  if (!account || account.login === 'ghost') return null;
  const login = account.login.replace(/\[bot\]$/, '');
  return {
    ...identity(account),
    login,
    name: null,
    email: '',
    url: `${site.serverUrl}/${login}`,
    projectV2: ({ number }, token) => projectOf(site, token, account, number),
  };
}

/** The fields of GitHub's `Comment` and `Minimizable` interfaces. */
export function authoredView(repo, node, token) {
  return {
    ...identity(node),
    body: node.body,
    author: actorView(repo.site, node.author),
    authorAssociation: association(repo, node.author),
    viewerDidAuthor: node.author === token.actor,
    editor: actorView(repo.site, node.editor),
    lastEditedAt: node.editedAt,
    publishedAt: node.createdAt,
    isMinimized: Boolean(node.minimizedReason),
    minimizedReason: node.minimizedReason,
  };
}
