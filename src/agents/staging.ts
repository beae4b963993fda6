import { isControlLabel } from '../domain/labels.js';
import { includesName } from '../domain/names.js';
import type { Authored, Comment, Listing, Thread } from '../domain/thread.js';
import { currentText, isStatusComment } from '../state/markers.js';
import { oneLine } from '../text/markdown.js';
import { removeInvisible } from '../text/sanitise.js';

const MAX_TITLE = 256;
const EXCERPT = 600;
const EXAMPLES_PER_LABEL = 2;
/** The names that the `label_actions` schema accepts. */
const SUGGESTIBLE = /^[a-zA-Z0-9._/: +-]+$/;

/** Quoting every line keeps one author's text from passing for a heading, and so for another author. */
export function quoted(text: string): string {
  return removeInvisible(text).trim().replace(/\r\n?/g, '\n').replace(/^/gm, '> ');
}

export function authorOf({ author, ours }: Authored): string {
  return ours ? `${author.login} (fullsend)` : author.login;
}

/** Joins the parts of a staged file, leaving out the empty ones. */
export function paragraphs(...parts: string[]): string {
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export function commentSections(comments: Comment[]): string[] {
  return comments.flatMap((comment) => {
    const text = isStatusComment(comment) ? '' : currentText(comment).trim();
    return text ? [`### ${authorOf(comment)}, ${comment.createdAt}\n\n${quoted(text)}`] : [];
  });
}

export function threadFile(thread: Thread): string {
  const comments = commentSections(thread.comments);
  return paragraphs(
    `# ${headline(thread)}`,
    quoted(thread.body || '(no description)'),
    '## Comments',
    comments.join('\n\n') || 'None.',
  );
}

/** Other issues and pull requests, each with the start of its description. */
export function listingsFile(heading: string, listings: Listing[]): string {
  const sections = listings.map((listing) =>
    `## ${headline(listing)}\n\n${listing.body && quoted(oneLine(listing.body, EXCERPT))}`.trim(),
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
