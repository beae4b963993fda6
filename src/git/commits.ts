import type { Git } from './git.js';
import { readObjects } from './objects.js';

export interface CommitContent {
  tree: string;
  parents: string[];
  /** As git stores them: `Name <address> seconds zone`. */
  author: string;
  committer: string;
  message: string;
}

export interface Commit extends CommitContent {
  sha: string;
  /** The whole object, with any other headers. */
  raw: string;
}

/** What `tip` has and `known` lack, parents first. */
export async function commitsBetween(git: Git, known: string[], tip: string): Promise<Commit[]> {
  const listed = await git.text(['rev-list', '--topo-order', '--reverse', tip, '--not', ...known, '--']);
  const shas = listed.split('\n').filter(Boolean);
  const objects = await readObjects(git, shas);
  return shas.map((sha, index) => parseCommit(sha, String(objects[index])));
}

export async function writeCommit(git: Git, commit: CommitContent): Promise<string> {
  const headers = [
    `tree ${commit.tree}`,
    ...commit.parents.map((parent) => `parent ${parent}`),
    `author ${commit.author}`,
    `committer ${commit.committer}`,
  ];
  return git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], {
    input: `${headers.join('\n')}\n\n${commit.message}`,
  });
}

/** Copies commits, given parents first, through `copy`, and returns the copy of the last. */
export async function copyHistory<Source extends Commit>(
  commits: Source[],
  copy: (commit: Source, newParents: string[]) => Promise<string>,
): Promise<string> {
  const copies = new Map<string, string>();
  let tip = '';
  for (const commit of commits) {
    tip = await copy(
      commit,
      commit.parents.map((parent) => copies.get(parent) ?? parent),
    );
    copies.set(commit.sha, tip);
  }
  return tip;
}

export function subjectAndBody(message: string): { subject: string; body: string } {
  const [subject = '', ...rest] = message.trim().split('\n');
  return { subject: subject.trim(), body: rest.join('\n').trim() };
}

export function withTrailer(message: string, trailer: string): string {
  const text = message.trimEnd();
  const [, ...paragraphs] = text.split('\n\n');
  const endsInTrailers = paragraphs
    .at(-1)
    ?.split('\n')
    .every((line) => /^[\w-]+: /.test(line));
  return `${text}\n${endsInTrailers ? '' : '\n'}${trailer}\n`;
}

/** Parts an author or committer into `Name <address>` and the time. */
export function splitSignature(signature: string): { person: string; time: string } {
  const end = signature.lastIndexOf('>') + 1;
  return { person: signature.slice(0, end), time: signature.slice(end).trim() };
}

function parseCommit(sha: string, raw: string): Commit {
  const end = `${raw}\n\n`.indexOf('\n\n');
  const headers = raw.slice(0, end).split('\n');
  const take = (name: string) =>
    headers[0]?.startsWith(`${name} `) ? headers.shift()?.slice(name.length + 1) : undefined;
  // In git's own order: to git, a `parent` line further down is not a parent.
  const tree = take('tree') ?? '';
  const parents: string[] = [];
  for (let parent = take('parent'); parent; parent = take('parent')) parents.push(parent);
  const [author = '', committer = ''] = [take('author'), take('committer')];
  return { sha, raw, tree, parents, author, committer, message: raw.slice(end + 2) };
}
