// What is left of a thread once all that others wrote after a moment is taken out.
import type { Actor } from '../../domain/access.js';
import type { Authored, Comment, Listing, Revision, Thread } from '../../domain/thread.js';
import { splitMarkers, withMarkers } from '../../state/markers.js';
import { isUnvouched } from '../../state/moment.js';

export interface Cut {
  /** An ISO time. Nobody has read what was written in that very second, so that is late too. */
  moment: string;
  /** Whose text counts whenever it was written. */
  trusts: (hand: Actor) => boolean;
  /** The comment that held the command. Those before it were there, whatever their second. */
  commentId?: number | undefined;
  /** Undefined where the forge cannot tell. */
  descriptionAt: (listing: Listing) => Promise<string | undefined>;
  standingOf: (written: Authored) => string | undefined;
}

const NO_TITLE = '(left out)';

function isLate(time: string | undefined, moment: string): boolean {
  return time !== undefined && Date.parse(time) >= Date.parse(moment);
}

/** Every text of a thread. */
export function textsIn(thread: Thread): (Authored & { body: string })[] {
  const { comments, closedBy, pull } = thread;
  const onLines = pull?.lineThreads.flatMap((line) => line.comments) ?? [];
  return [thread, ...comments, ...closedBy, ...(pull?.reviews ?? []), ...onLines, ...(pull?.closes ?? [])];
}

/** Those who have had a hand in a text since the moment. */
export function lateHands(text: Authored, moment: string): Actor[] {
  return [
    ...(isLate(text.provenance?.publishedAt, moment) ? [text.author] : []),
    ...lateRevisers(text, moment),
  ];
}

export function lateRevisers({ provenance }: Authored, moment: string): Actor[] {
  return provenance?.revisions.filter(({ at }) => isLate(at, moment)).map(({ by }) => by) ?? [];
}

export async function cutThread(thread: Thread, cut: Cut): Promise<Thread> {
  const { pull } = thread;
  let leftOut = 0;
  function kept<Text extends Authored>(texts: Text[]): Text[] {
    const shown = texts.filter((text) => text.ours || stood(text, cut));
    leftOut += texts.length - shown.length;
    return shown.map((text) => ({ ...text, standing: cut.standingOf(text) }));
  }
  /** Our own comment keeps its markers in any case, since they hold the state. */
  function vouched(comment: Comment): Comment {
    if (!isUnvouched(comment) || lateHands(comment, cut.moment).length === 0) return comment;
    leftOut++;
    return { ...comment, body: withMarkers(splitMarkers(comment.body).markers, '') };
  }

  const comments = kept(thread.comments).map(vouched);
  // That a pull request is open stops the code agent, however late it came.
  const closedBy = thread.closedBy.map((closer) => kept([closer])[0] ?? withoutText(closer, cut));
  const reviews = kept(pull?.reviews ?? []);
  const lineThreads = (pull?.lineThreads ?? [])
    .map((line) => ({ ...line, comments: kept(line.comments) }))
    .filter((line) => line.comments.length > 0);
  const [own, closes] = await Promise.all([
    rewound(thread, cut),
    Promise.all((pull?.closes ?? []).map((issue) => rewound(issue, cut))),
  ]);
  return { ...own, comments, closedBy, pull: pull && { ...pull, reviews, lineThreads, closes }, leftOut };
}

function withoutText<Item extends Listing>(item: Item, cut: Cut): Item {
  return { ...item, title: NO_TITLE, body: '', standing: cut.standingOf(item) };
}

/** Other issues that an agent is shown beside its own. Those numbered before it are older than any moment. */
export function cutListings(listings: Listing[], { number }: Listing, cut: Cut): Listing[] {
  return listings
    .filter((other) => other.ours || (other.number <= number ? isUnchanged(other, cut) : stood(other, cut)))
    .map((other) => ({ ...other, standing: cut.standingOf(other) }));
}

function stood(text: Authored, cut: Cut): boolean {
  const { moment, commentId = 0 } = cut;
  const wasThere =
    !isLate(text.provenance?.publishedAt, moment) ||
    (text.provenance?.publishedAt === moment && 'id' in text && Number(text.id) < commentId);
  return (wasThere || cut.trusts(text.author)) && isUnchanged(text, cut);
}

function isUnchanged(text: Authored, cut: Cut): boolean {
  return !undone(text, 'title', cut) && !undone(text, 'body', cut);
}

/** The first late change to a field, unless whoever changed it last answers for all of it. */
function undone(
  text: Authored,
  field: Revision['field'],
  { moment, trusts }: Pick<Cut, 'moment' | 'trusts'>,
): Revision | undefined {
  const late = text.provenance?.revisions.filter((each) => each.field === field && isLate(each.at, moment));
  const last = late?.at(-1);
  const isOurs = text.ours && last?.by.login === text.author.login;
  return !last || isOurs || trusts(last.by) ? undefined : late?.[0];
}

/** With the title and description that it had at the moment. */
async function rewound<Item extends Listing>(item: Item, cut: Cut): Promise<Item> {
  const [title, body] = [undone(item, 'title', cut), undone(item, 'body', cut)];
  const earlier = body && (body.before ?? (await cut.descriptionAt(item)));
  const isLost = (title && title.before === undefined) ?? false;
  return {
    ...item,
    standing: cut.standingOf(item),
    ...(title && { title: title.before ?? NO_TITLE }),
    ...(body && { body: earlier ?? '' }),
    ...((title ?? body) && { changed: isLost || (body && earlier === undefined) ? 'left-out' : 'undone' }),
  };
}

/** A plan may name a pull request after its issue, and the next agent reads that as our own text. */
export function withEarlierTitle(thread: Thread, moment: string | undefined): Thread {
  const renamed = moment && undone(thread, 'title', { moment, trusts: () => false });
  return renamed ? { ...thread, title: renamed.before ?? `#${thread.number}` } : thread;
}
