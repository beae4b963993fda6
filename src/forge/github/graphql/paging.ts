import { byteSize, LIMITS } from '../../../domain/limits.js';
import { ForgeError } from '../../forge.js';
import type { Client, Operation } from '../client.js';
import { nodesOf, type Page } from './nodes.js';

/** Under `repository` where the list's holder is found by number. */
interface FurtherPage<Node> {
  holder: { list: Page<Node> };
  repository?: FurtherPage<Node>;
}

interface Sequel<Node> {
  more: Operation;
  variables?: Record<string, unknown>;
  /** Asked before each further page, with all that has been read. It may throw. */
  isEnough: (nodes: Node[]) => boolean;
}

export async function readOn<Node>(
  client: Client,
  first: Page<Node>,
  { more, variables, isEnough }: Sequel<Node>,
): Promise<Node[]> {
  const nodes = nodesOf(first);
  for (let page = first; page.pageInfo.hasNextPage && !isEnough(nodes);) {
    const data = await client.graphql<FurtherPage<Node>>(more, {
      ...variables,
      after: page.pageInfo.endCursor,
    });
    page = (data.repository ?? data).holder.list;
    nodes.push(...nodesOf(page));
  }
  return nodes;
}

/** A list that is cut short could hide our state or a maintainer's objection, so a longer one is refused. */
export function wholeList<Node>(
  client: Client,
  first: Page<Node>,
  more: Operation,
  variables: Record<string, unknown>,
): Promise<Node[]> {
  let [counted, bytes] = [0, 0];
  function isEnough(nodes: Node[]): false {
    bytes += Buffer.byteLength(JSON.stringify(nodes.slice(counted)));
    counted = nodes.length;
    if (counted < LIMITS.threadItems && bytes <= LIMITS.threadBytes) return false;
    throw new ForgeError(
      'rejected',
      `fullsend reads at most ${LIMITS.threadItems} comments, reviews, line threads or labels, of ${byteSize(LIMITS.threadBytes)} together, and ${client.repo} has more here.`,
      'Continue in a new issue or pull request, or delete unused labels.',
    );
  }
  return readOn(client, first, { more, variables, isEnough });
}
