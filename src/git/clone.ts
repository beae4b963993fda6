import { mkdir, readFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FullsendError } from '../domain/errors.js';
import type { Git, Remote } from './git.js';
import { readFileAt } from './objects.js';

/** Enough for `git log` to be of use, and for most branches to reach their base. */
const FIRST_DEPTH = 50;
const DEEPER = ['--deepen=200', '--deepen=2000', '--unshallow'];

/** The host's own bare, shallow copy of a repository. No agent ever writes to it. */
export class Clone {
  /** Two fetches at once would fight over the file that lists the shallow boundary. */
  private fetching: Promise<unknown> = Promise.resolve();
  /** Nothing is ever pruned, so git is asked about a commit only until it is here. */
  private readonly present = new Set<string>();
  private readonly mergeBases = new Map<string, string>();

  private constructor(
    readonly git: Git,
    readonly remote: () => Promise<Remote>,
  ) {}

  static async create(git: Git, remote: () => Promise<Remote>): Promise<Clone> {
    await mkdir(git.directory, { recursive: true });
    await git.run(['init', '--quiet', '--bare', '--template=']);
    return new Clone(git, remote);
  }

  /** Fetches a full ref name, or a SHA that is not here yet, and returns its commit. */
  async fetch(revision: string): Promise<string> {
    return this.inTurn(async () => {
      if (/^[0-9a-f]{40,64}$/.test(revision) && (await this.has(revision))) return revision;
      const kept = `refs/fetched/${revision.replace(/^refs\//, '')}`;
      await this.transfer(`--depth=${FIRST_DEPTH}`, [`+${revision}:${kept}`]);
      // That may have cut back a history that `mergeBase` deepened, on which its callers rely.
      this.mergeBases.clear();
      const sha = await this.git.text(['rev-parse', '--verify', `${kept}^{commit}`]);
      this.present.add(sha);
      return sha;
    });
  }

  private async has(sha: string): Promise<boolean> {
    if (this.present.has(sha)) return true;
    if (this.present.size === 0) return false;
    const { code } = await this.git.run(['cat-file', '-e', `${sha}^{commit}`], { tolerate: [1, 128] });
    if (code === 0) this.present.add(sha);
    return code === 0;
  }

  async mergeBase(one: string, other: string): Promise<string> {
    if (one === other && this.present.has(one)) return one;
    const pair = [one, other].sort().join();
    const base = this.mergeBases.get(pair) ?? (await this.findMergeBase(one, other));
    this.mergeBases.set(pair, base);
    return base;
  }

  /** Deepens until no commit that only one side has is cut off, since a cut could hide a newer merge base. */
  private async findMergeBase(one: string, other: string): Promise<string> {
    for (const deeper of DEEPER) {
      const boundary = new Set(await this.shallowCommits());
      if (boundary.size === 0) break;
      const apart = await this.git.text(['rev-list', `${one}...${other}`]);
      if (!apart.split('\n').some((sha) => boundary.has(sha))) break;
      await this.inTurn(() => this.transfer(deeper, [one, other]));
    }
    const base = await this.git.text(['merge-base', one, other], { tolerate: [1] });
    if (base) return base;
    throw new FullsendError(
      `Commits ${one.slice(0, 7)} and ${other.slice(0, 7)} share no history.`,
      'Rebase the branch onto its base.',
    );
  }

  /** A file's text at a commit, or undefined if there is no such file. */
  readFile(commit: string, path: string): Promise<string | undefined> {
    return readFileAt(this.git, { commit, path });
  }

  /** The same as a diff shows it: of a link, the path that it holds. */
  async readBlob(sha: string, path: string): Promise<string | undefined> {
    const { code, stdout } = await this.git.run(['cat-file', 'blob', `${sha}:${path}`], { tolerate: [128] });
    return code === 0 ? stdout.toString() : undefined;
  }

  async shallowCommits(): Promise<string[]> {
    const file = join(this.git.directory, 'shallow');
    return existsSync(file) ? (await readFile(file, 'utf8')).split('\n').filter(Boolean) : [];
  }

  private async transfer(depth: string, refspecs: string[]): Promise<void> {
    const remote = await this.remote();
    await this.git.run(['fetch', '--quiet', '--no-tags', '--keep', depth, '--', remote.url, ...refspecs], {
      remote,
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.fetching.then(work, work);
    this.fetching = turn;
    return turn;
  }
}
