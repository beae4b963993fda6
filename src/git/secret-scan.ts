import { LIMITS } from '../domain/limits.js';
import { sum } from '../text/figures.js';
import { redact, REDACTED } from '../text/secrets.js';
import { Refusal } from './breach.js';
import type { ChangedFile } from './diff.js';
import type { Git } from './git.js';
import type { NewCommit } from './introduced.js';
import { isBlobMode, objectSizes, readObjects } from './objects.js';

export interface Leak {
  place: string;
  /** The lines that hold the secret, trimmed. They are for redacting, never for showing. */
  lines: string[];
}

/** The secrets that the commits bring, in content, names or messages, even those that a later one removes. */
export async function findLeaks(git: Git, commits: NewCommit[], known: string[] = []): Promise<Leak[]> {
  const files = commits.flatMap(({ changes }) => changes).filter(({ mode }) => isBlobMode(mode));
  const written = files.filter(({ blob, oldBlob }) => blob !== oldBlob);
  const blobs = written.map(({ blob }) => blob);
  const sizes = await objectSizes(git, blobs);
  if (sum(sizes) > LIMITS.workBytes) throw new Refusal('size');

  const contents = await readObjects(git, blobs);
  const leaks: Leak[] = [];
  for (const [index, file] of written.entries())
    leaks.push({
      place: file.path,
      lines: await addedSecretLines(git, file, String(contents[index]), known),
    });
  for (const { sha, raw, message, replayed } of commits) {
    const inherited = new Set(replayed ? trimmedLines(message) : []);
    const lines = (await secretLines(raw, known)).filter((line) => !inherited.has(line));
    leaks.push({ place: `the message of commit ${sha.slice(0, 7)}`, lines });
  }
  const names = files
    .filter(({ status }) => status === 'added' || status === 'renamed')
    .map(({ path }) => path);
  leaks.push({ place: 'a file name', lines: await secretLines(names.join('\n'), known) });
  return leaks.filter(({ lines }) => lines.length > 0);
}

/** The commits as text, for a person to read and reuse when the commits themselves cannot be kept. */
export async function redactedPatch(
  git: Git,
  { commits, leaks }: { commits: NewCommit[]; leaks: Leak[] },
  known: string[],
): Promise<string> {
  const secret = new Set(leaks.flatMap(({ lines }) => lines));
  const parts: string[] = [];
  for (const { message, baseline, tree } of commits)
    parts.push(
      message.trimEnd().replace(/^/gm, ' '),
      await git.text(['diff', '--no-ext-diff', '--no-textconv', baseline, tree, '--']),
    );
  // By line first: a patch's signs and gaps can hide a key of several lines from the scanner.
  const lines = parts.join('\n\n').split('\n');
  return redact(
    lines
      .map((line) => (secret.has(line.slice(1).trim()) ? `${line.charAt(0)}${REDACTED}` : line))
      .join('\n') + '\n',
    known,
  );
}

/** The whole file is scanned, since a key spans lines, but what it held before is not the agent's. */
async function addedSecretLines(
  git: Git,
  file: ChangedFile,
  text: string,
  known: string[],
): Promise<string[]> {
  const lines = await secretLines(text, known);
  if (lines.length === 0 || !isBlobMode(file.oldMode)) return lines;
  const before = new Set(trimmedLines(String((await readObjects(git, [file.oldBlob]))[0])));
  return lines.filter((line) => !before.has(line));
}

async function secretLines(text: string, known: string[]): Promise<string[]> {
  const redacted = await redact(text, known);
  if (redacted === text) return [];
  const harmless = new Set(trimmedLines(redacted));
  return trimmedLines(text).filter((line) => line && !harmless.has(line));
}

function trimmedLines(text: string): string[] {
  return text.split('\n').map((line) => line.trim());
}
