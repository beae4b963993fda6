import { isControlLabel } from '../domain/labels.js';
import { includesName } from '../domain/names.js';
import type { Authored, Comment, Listing, Thread } from '../domain/thread.js';
import { currentText, isStatusComment } from '../state/markers.js';
import { oneLine, plural } from '../text/markdown.js';
import { removeInvisible } from '../text/sanitise.js';
import { visibleMarkdown } from '../text/visible.js';

const MAX_TITLE = 256;
const EXCERPT = 600;
const EXAMPLES_PER_LABEL = 2;
/** The names that the `label_actions` schema accepts. */
const SUGGESTIBLE = /^[a-zA-Z0-9._/: +-]+$/;
const SINCE = 'after this run was authorised';
const CHANGED = {
  undone: `Left out: a change to the title or description, made ${SINCE}. This is the earlier text.`,
  'left-out': `Left out: the title or description, which was changed ${SINCE}. Its earlier text cannot be read.`,
};

/** Quoting every line keeps one author's text from passing for a heading, and so for another author. */
export function quoted(text: string): string {
  return removeInvisible(text).trim().replace(/\r\n?/g, '\n').replace(/^/gm, '> ');
}

/** A description or comment, as far as a person sees it on the page. */
export function quotedMarkdown(markdown: string): string {
  return quoted(visibleMarkdown(markdown));
}

export function authorOf({ author, ours, standing = 'standing unknown' }: Authored): string {
  if (ours) return `${author.login} (fullsend)`;
  return `${author.login} (${author.bot ? 'bot' : standing})`;
}

/** Who opened it, what it is called and what it says. */
export function listingSection(heading: string, listing: Listing): string {
  const { title, body, changed } = listing;
  return paragraphs(
    heading,
    `Opened by ${authorOf(listing)}.`,
    quoted(title),
    body && quotedMarkdown(body),
    changed ? CHANGED[changed] : '',
  ).trimEnd();
}

/** Joins the parts of a staged file, leaving out the empty ones. */
export function paragraphs(...parts: string[]): string {
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export function commentSections(comments: Comment[]): string[] {
  return comments.flatMap((comment) => {
    const text = isStatusComment(comment) ? '' : currentText(comment).trim();
    return text ? [`### ${authorOf(comment)}, ${comment.createdAt}\n\n${quotedMarkdown(text)}`] : [];
  });
}

export function threadFile(thread: Thread): string {
  const { changed, leftOut } = thread;
  const comments = commentSections(thread.comments);
  return paragraphs(
    `# ${headline(thread)}`,
    quotedMarkdown(thread.body || '(no description)'),
    changed ? CHANGED[changed] : '',
    '## Comments',
    comments.join('\n\n') || 'None.',
    leftOut ? `Left out: ${plural(leftOut, 'text')} that others wrote or changed ${SINCE}.` : '',
  );
}

/** Other issues and pull requests, each with the start of its description. */
export function listingsFile(heading: string, listings: Listing[]): string {
  const sections = listings.map((listing) =>
    `## ${headline(listing)}\n\n${listing.body && quoted(oneLine(visibleMarkdown(listing.body), EXCERPT))}`.trim(),
  );
  return paragraphs(`# ${heading}`, sections.join('\n\n') || 'None.');
}

/** The labels that an agent may suggest, most used first, with examples of their use. */
export function labelsFile(thread: Thread, recent: Listing[]): string {
  const others = recent.filter(({ number }) => number !== thread.number);
  const entries = thread.repository.labels
    .filter(({ name }) => !isControlLabel(name) && SUGGESTIBLE.test(name))
    .map((label) => ({ ...label, uses: others.filter(({ labels }) => includesName(labels, label.name)) }))
    .sort((one, other) => other.uses.length - one.uses.length)
    .flatMap(({ name, description, uses }) => [
      `- \`${name}\` (${uses.length})${description && `: ${plainLine(description)}`}`,
      ...uses.slice(0, EXAMPLES_PER_LABEL).map(({ number, title }) => `  - #${number} ${plainLine(title)}`),
    ]);
  return paragraphs(
    '# Labels that you may suggest',
    `Now on #${thread.number}: ${thread.labels.join(', ') || 'none'}.`,
    `The number in brackets says how many of the latest ${others.length} issues carry the label.`,
    entries.join('\n') || 'None.',
  );
}

function headline(listing: Listing): string {
  const { kind, number, title, state, url, labels } = listing;
  return [
    `${kind === 'pull' ? 'Pull request' : 'Issue'} #${number}: ${plainLine(title)}\n`,
    `${url} is ${state}. Opened by ${authorOf(listing)}. Labels: ${labels.join(', ') || 'none'}.`,
  ].join('\n');
}

function plainLine(text: string): string {
  return oneLine(removeInvisible(text), MAX_TITLE);
}
