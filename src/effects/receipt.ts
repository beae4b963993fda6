import type { Block, Effect } from '../domain/effect.js';
import type { Listing } from '../domain/thread.js';
import type { TextBlock } from '../text/fit.js';
import { oneLine } from '../text/markdown.js';

/** What became of one effect. */
export interface Receipt {
  effect: Effect;
  /** The comment that it left. */
  commentUrl?: string;
  /** The issue or pull request that it made or reused. */
  made?: Pick<Listing, 'repo' | 'number' | 'url' | 'labels'>;
  /** The commit that a push left on the branch. */
  sha?: string;
  /** Whether a review counts as an approval or a change request, and not just a comment. */
  formal?: boolean;
  /** Why the forge would not make it, and a link with which a person can. */
  refused?: { why: string; url?: string };
}

export function receiptFor(receipts: Receipt[], id: string): Receipt | undefined {
  return receipts.find(({ effect }) => 'id' in effect && effect.id === id);
}

/** Whether the run left a comment that says what it did. */
export function postedOutput(receipts: Receipt[]): boolean {
  return receipts.some((receipt) => receipt.commentUrl !== undefined);
}

function listed(heading: string, receipts: Receipt[]): TextBlock[] {
  const lines = receipts.flatMap(({ made, refused }) => {
    if (made) return [`- ${made.url}`];
    return refused?.url ? [`- ${refused.why} [Open the pull request](${refused.url})`] : [];
  });
  const drafts = receipts.flatMap(({ effect, refused }) => {
    if (effect.kind !== 'file-issue' || !refused) return [];
    const summary = `Not filed in ${effect.repo}: ${oneLine(effect.title, 120)}`;
    return [{ summary, folded: [refused.why, ...withReceipts(effect.body, [])] }];
  });
  return lines.length + drafts.length === 0 ? [] : [heading, lines.join('\n'), ...drafts];
}

/** The blocks with each list of receipts written out. An empty list leaves no heading. */
export function withReceipts(blocks: Block[], receipts: Receipt[]): TextBlock[] {
  return blocks.flatMap((block): TextBlock[] => {
    if (typeof block === 'string' || 'code' in block) return [block];
    if ('folded' in block) return [{ summary: block.summary, folded: withReceipts(block.folded, receipts) }];
    return listed(
      block.heading,
      block.receipts.flatMap((id) => receiptFor(receipts, id) ?? []),
    );
  });
}
