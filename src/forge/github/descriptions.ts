import { sameName } from '../../domain/names.js';
import type { Listing } from '../../domain/thread.js';
import type { Client } from './client.js';
import { nodesOf, type List } from './graphql/nodes.js';
import { DESCRIPTIONS } from './graphql/queries.js';

/** `diff` is the whole text after the edit. The first version is listed as an edit too. */
type Edits = List<{ editedAt: string; deletedAt: string | null; diff: string | null }>;

/** Undefined if its author has deleted that version, or buried it under more edits than one page holds. */
export async function descriptionAt(
  client: Client,
  item: Listing,
  time: string,
): Promise<string | undefined> {
  if (!sameName(item.repo, client.repo)) return undefined;
  const { repository } = await client.graphql<{
    repository: { issueOrPullRequest: { userContentEdits: Edits | null } };
  }>(DESCRIPTIONS, { number: item.number });
  const newestFirst = nodesOf(repository.issueOrPullRequest.userContentEdits);
  const version =
    newestFirst.find(({ editedAt }) => Date.parse(editedAt) < Date.parse(time)) ??
    newestFirst.findLast(({ editedAt }) => editedAt === item.provenance?.publishedAt);
  return version && !version.deletedAt ? (version.diff ?? undefined) : undefined;
}
