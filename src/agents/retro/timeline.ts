import { BUILTIN_ROLES } from '../../domain/names.js';
import type { CiRun, Pull, Thread } from '../../domain/thread.js';
import type { ChangedFile } from '../../git/diff.js';
import { currentText, isStatusComment } from '../../state/markers.js';
import { readState } from '../../state/state.js';
import { inlineCode, plural } from '../../text/markdown.js';
import { authorOf, commentSections, paragraphs, quoted, quotedMarkdown } from '../staging.js';

export function reviewsFile({ reviews, lineThreads }: Pull): string {
  const verdicts = reviews.map((review) => {
    const text = currentText(review).trim();
    const heading = `### ${authorOf(review)}: ${review.state} at ${review.sha?.slice(0, 7) ?? 'a lost commit'}`;
    return text ? `${heading}\n\n${quotedMarkdown(text)}` : heading;
  });
  const conversations = lineThreads.flatMap(({ path, line, resolved, comments }) => [
    `## On ${inlineCode(path)}${line ? `, line ${line}` : ''} (${resolved ? 'resolved' : 'unresolved'})`,
    ...commentSections(comments),
  ]);
  return paragraphs('# Reviews, oldest first', verdicts.join('\n\n') || 'None.', ...conversations);
}

/** What our agents did on each thread: their rounds, and the status comments that `threadFile` leaves out. */
export function agentsFile(threads: Thread[]): string {
  const sections = threads.flatMap((thread) => {
    const rounds = Object.keys(BUILTIN_ROLES).flatMap((agent) => {
      const { rounds: count } = readState(thread, agent);
      return count ? [`- ${agent}: ${plural(count, 'round')}`] : [];
    });
    const statuses = thread.comments
      .filter(isStatusComment)
      .map((comment) => `### ${comment.createdAt}\n\n${quoted(currentText(comment))}`);
    return [`## On #${thread.number}`, rounds.join('\n'), statuses.join('\n\n') || 'No status comments.'];
  });
  return paragraphs('# Agent runs', ...sections);
}

export function ciFile(heads: { sha: string; runs: CiRun[] | undefined }[]): string {
  const sections = heads.flatMap(({ sha, runs }) => {
    const lines = runs?.map(
      ({ id, name, state, url }) => `- ${inlineCode(name)}: ${state} (run ${id}, ${url})`,
    );
    return [`## ${sha}`, lines ? lines.join('\n') || 'No runs.' : 'Unknown: the runs could not be read.'];
  });
  return paragraphs('# CI on each reviewed commit and on the last', ...sections);
}

export function changesFile(files: ChangedFile[]): string {
  const lines = files.map(({ status, path, oldPath }) => {
    const from = status === 'renamed' ? ` from ${inlineCode(oldPath)}` : '';
    return `- ${inlineCode(path)} ${status}${from}`;
  });
  return paragraphs('# Changed files', lines.join('\n') || 'None.');
}
