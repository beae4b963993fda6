import type { Listing } from '../domain/thread.js';

type Text = Pick<Listing, 'title' | 'body'>;

/** A report says what it is about early; logs and templates fill the rest. */
const OPENING = 1000;
const SEARCH_WORDS = 6;
const FILLER = new Set(
  `a an and are as at be but by can do does for from has have i if in into is it its of on or should so
   that the this to was we when which will with`.split(/\s+/),
);

/** The title's most telling words, to search with. Longer words are usually rarer. */
export function searchWords(title: string): string[] {
  return [...new Set(wordsOf(title))].sort((one, other) => other.length - one.length).slice(0, SEARCH_WORDS);
}

/** Each candidate with the share of words, from 0 to 1, that its title and its description have with the text's. */
export function rankBySimilarity<Candidate extends Text>(
  text: Text,
  candidates: Candidate[],
): { candidate: Candidate; title: number; body: number }[] {
  const [title, body] = [termsOf(text.title), termsOf(ownWords(text.body))];
  return candidates
    .map((candidate) => ({
      candidate,
      title: overlap(title, termsOf(candidate.title)),
      body: overlap(body, termsOf(ownWords(candidate.body))),
    }))
    .sort((one, other) => other.title + other.body - (one.title + one.body));
}

/** Headings and hidden comments come from a template, which unrelated issues share. */
function ownWords(body: string): string {
  return body.slice(0, OPENING).replace(/^#+ .*|<!--[^]*?-->/gm, '');
}

function wordsOf(text: string): string[] {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(text.toLowerCase());
  return [...segments]
    .filter(({ segment, isWordLike }) => isWordLike && !FILLER.has(segment))
    .map(({ segment }) => segment);
}

/** Drops common endings, so that "crashes" meets "crashed". */
function termsOf(text: string): Set<string> {
  return new Set(wordsOf(text).map((word) => word.replace(/(?<=.{3})(ing|ed|es|e|(?<!s)s)$/, '')));
}

/** The Sørensen–Dice coefficient. */
function overlap(one: Set<string>, other: Set<string>): number {
  const shared = [...one].filter((term) => other.has(term)).length;
  return shared === 0 ? 0 : (2 * shared) / (one.size + other.size);
}
