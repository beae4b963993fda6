// What the agent reads through the API is cut like the files that were staged for it.
import { asText, isRecord } from '../../domain/json.js';
import type { Listing, Thread } from '../../domain/thread.js';
import { removeInvisible } from '../../text/sanitise.js';
import { visibleMarkdown } from '../../text/visible.js';

export interface Shown {
  thread: Thread;
  moment: string;
  /** The bodies that the agent may see of that thread. */
  texts: Set<string>;
}

const LEFT_OUT = '[fullsend left this out: it was written or changed after this run was authorised.]';
/** Other forms of a title or body, which cannot be checked. */
const COPIES = /^(body_?(text|html)|titleHTML|text_matches|display_title|rename)$/i;
const NUMBER = /\/(?:issues|pulls?)\/(\d+)|number"?\s*:\s*(\d+)/i;
/** These have a number and a title too. */
const NOT_THREADS = /^(milestones?|project)$/;

/** `asked` is the path, or the GraphQL request. A reply that names no thread is taken to be about the agent's own. */
export function cutReply(reply: unknown, asked: string, shown: Shown): unknown {
  const { thread } = shown;
  const items = new Map<number, Listing>(
    [...(thread.pull?.closes ?? []), thread]
      .filter(({ repo }) => repo === thread.repo)
      .map((item) => [item.number, item]),
  );

  function walk(value: unknown, key: string, within: number): unknown {
    if (Array.isArray(value)) return value.map((each) => walk(each, key, within));
    if (!isRecord(value) || NOT_THREADS.test(key)) return value;
    const url = asText(value.issue_url ?? value.pull_request_url ?? value.url) ?? '';
    const number = typeof value.number === 'number' ? value.number : (numberIn(url) ?? within);
    const isItem =
      'title' in value || 'number' in value || /^(issue|pullRequest|issueOrPullRequest)$/.test(key);
    const entries = Object.entries(value).map(([name, inner]) => {
      if (COPIES.test(name)) return [name, null];
      if ((name !== 'title' && name !== 'body') || !asText(inner)) return [name, walk(inner, name, number)];
      const item = isItem ? items.get(number) : undefined;
      const text = item ? item[name] : String(inner);
      const mayShow =
        item ?? (number === thread.number ? shown.texts.has(text) : isOlder(value, isItem, shown));
      return [name, mayShow ? (name === 'title' ? removeInvisible : visibleMarkdown)(text) : LEFT_OUT];
    });
    return Object.fromEntries(entries);
  }
  return walk(reply, '', numberIn(asked) ?? thread.number);
}

function numberIn(text: string): number | undefined {
  const [, inPath, named] = NUMBER.exec(text) ?? [];
  return Number(inPath ?? named) || undefined;
}

/** As far as the reply tells. An issue's `updated_at` moves with every comment, so it says nothing of its text. */
function isOlder(text: Record<string, unknown>, isItem: boolean, { moment, thread }: Shown): boolean {
  const isEarlierItem = typeof text.number === 'number' && text.number < thread.number;
  const written = isEarlierItem ? [] : [text.created_at, text.createdAt, text.submitted_at, text.submittedAt];
  return [...written, text.lastEditedAt, !isItem && text.updated_at].every(
    (time) => !(Date.parse(asText(time) ?? '') >= Date.parse(moment)),
  );
}
