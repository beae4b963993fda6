import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Git } from '../../git/git.js';
import { readFileAt } from '../../git/objects.js';
import { ForgeError, type NewCommit } from '../forge.js';

export const COMMITTER = { name: 'fullsend', email: 'fullsend@localhost' };

/** Reads a repository on disk. It adds objects at most: no ref, index or file of the user's changes. */
export class Checkout {
  private constructor(readonly git: Git) {}

  /** `git` may be anywhere inside the repository. */
  static async find(git: Git): Promise<Checkout> {
    const top = await git.text(['rev-parse', '--show-toplevel'], { tolerate: [128] });
    const root = top || (await git.text(['rev-parse', '--absolute-git-dir'], { tolerate: [128] }));
    if (root) return new Checkout(git.at(root));
    throw new ForgeError(
      'not-found',
      `${git.directory} is not in a git repository of yours.`,
      'Run fullsend inside a checkout.',
    );
  }

  /** The remote's default if it is known, else the usual names, else wherever HEAD is. */
  async defaultBranch(): Promise<string> {
    const remote = await this.pointsAt('refs/remotes/origin/HEAD');
    for (const name of [remote.replace('refs/remotes/origin/', ''), 'main', 'master'])
      if (name && (await this.branchTip(name))) return name;
    return (await this.currentBranch()) ?? 'HEAD';
  }

  async currentBranch(): Promise<string | undefined> {
    return (await this.pointsAt('HEAD')).replace('refs/heads/', '') || undefined;
  }

  /** A branch comes before a tag of the same name, and may exist only on the remote. */
  async commitOf(revision: string): Promise<string> {
    const sha = (revision !== 'HEAD' && (await this.branchTip(revision))) || (await this.resolve(revision));
    if (sha) return sha;
    throw new ForgeError(
      'not-found',
      `There is no branch or commit "${revision}" in ${this.git.directory}.`,
      'Check the name, and fetch or commit it first.',
    );
  }

  readFile(commit: string, path: string): Promise<string | undefined> {
    return readFileAt(this.git, { commit, path }, () => {
      throw new ForgeError(
        'rejected',
        `${path} is a link that leads to no file in the repository.`,
        'Make it an ordinary file.',
      );
    });
  }

  async createCommit({ message, parents, baseTree, changes }: NewCommit): Promise<string> {
    const scratch = await mkdtemp(join(tmpdir(), 'fullsend-index-'));
    try {
      const env = { GIT_INDEX_FILE: join(scratch, 'index') };
      let input = '';
      for (const { path, mode, content } of changes)
        input += content ? `${mode} ${await this.store(content)}\t${path}\0` : `0 ${baseTree}\t${path}\0`;
      await this.git.run(['read-tree', baseTree], { env });
      await this.git.run(['update-index', '-z', '--index-info'], { env, input });
      const tree = await this.git.text(['write-tree'], { env });
      const signature = ['-c', `user.name=${COMMITTER.name}`, '-c', `user.email=${COMMITTER.email}`];
      const lineage = parents.flatMap((parent) => ['-p', parent]);
      return await this.git.text([...signature, 'commit-tree', ...lineage, tree], { input: message });
    } finally {
      await rm(scratch, { recursive: true });
    }
  }

  private async store(content: Buffer | { submodule: string }): Promise<string> {
    if ('submodule' in content) return content.submodule;
    return this.git.text(['hash-object', '-w', '--stdin'], { input: content });
  }

  private async branchTip(name: string): Promise<string> {
    return (await this.resolve(`refs/heads/${name}`)) || this.resolve(`refs/remotes/origin/${name}`);
  }

  private resolve(revision: string): Promise<string> {
    const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${revision}^{commit}`];
    return this.git.text(args, { tolerate: [1, 128] });
  }

  private pointsAt(ref: string): Promise<string> {
    return this.git.text(['symbolic-ref', '--quiet', ref], { tolerate: [1] });
  }
}
