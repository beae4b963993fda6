import type { Act } from '../../domain/history.js';
import type { LineThread, Review } from '../../domain/thread.js';
import type { Note } from './notes.js';

const REVIEW_MARKER =
  /^<!-- fullsend:review:v1 (approved|changes_requested|commented|dismissed) (\w+) (current|outdated) -->(?:\n|$)/;

/** How GitLab records a person's verdict. */
const VERDICTS = new Map<string, Review['state']>([
  ['approved this merge request', 'approved'],
  ['unapproved this merge request', 'dismissed'],
  ['requested changes', 'changes_requested'],
]);

/** GitLab has no review with a text of its own, so ours is a note that starts with its verdict. */
export function reviewNote({
  state,
  sha = '',
  hidden,
  body,
}: Omit<Review, 'id' | 'author' | 'ours'>): string {
  return `<!-- fullsend:review:v1 ${state} ${sha} ${hidden ? 'outdated' : 'current'} -->\n${body}`;
}

export function reviewIn(text: string): Omit<Review, 'id' | 'author' | 'ours'> | undefined {
  const [marker, state, sha, age] = REVIEW_MARKER.exec(text) ?? [];
  if (!marker) return undefined;
  return {
    state: state as Review['state'],
    sha,
    hidden: age === 'outdated',
    body: text.slice(marker.length),
  };
}

export interface Conversation {
  comments: Note[];
  reviews: (Review & Act)[];
  lineThreads: (LineThread & { comments: Note[] })[];
}

/** The ids of reviews and line threads start with the merge request's number, which the API needs beside them. */
export function sortNotes(number: number, notes: Note[]): Conversation {
  const comments: Note[] = [];
  const reviews: Conversation['reviews'] = [];
  const lineThreads = new Map<string, Conversation['lineThreads'][number]>();
  for (const note of notes.filter(({ internal }) => !internal)) {
    const review = verdictOf(note);
    if (review) reviews.push({ ...note, ...review, id: `${number}:${note.id}` });
    if (review || note.system) continue;
    if (!note.place) {
      comments.push(note);
      continue;
    }
    const { discussion, ...place } = note.place;
    const thread = lineThreads.get(discussion) ?? { id: `${number}:${discussion}`, ...place, comments: [] };
    thread.comments.push(note);
    lineThreads.set(discussion, thread);
  }
  return { comments, reviews, lineThreads: [...lineThreads.values()] };
}

function verdictOf({ system, ours, body }: Note): ReturnType<typeof reviewIn> {
  if (ours) return system ? undefined : reviewIn(body);
  const state = system ? VERDICTS.get(body) : undefined;
  return state && { state, sha: undefined, hidden: false, body: '' };
}
