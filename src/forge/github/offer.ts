import { ForgeError } from '../forge.js';
import type { RepositoryAdmin } from './admin.js';
import { createCommit } from './commits.js';
import { describe, RequestFailed, whenMissing } from '../failures.js';

export interface Offer {
  /** Stands for the content: a branch of this name is taken to hold it already. */
  branch: string;
  parent: string;
  title: string;
  body: string;
  files: { path: string; text: string }[];
}

/** Opens a pull request with the files, unless there is or was one from that branch. No branch is ever moved. */
export async function offerFiles(
  admin: RepositoryAdmin,
  offer: Offer,
): Promise<{ state: 'opened' | 'already open' | 'closed'; url: string }> {
  const { client } = admin;
  const { branch, title, body } = offer;
  const [[earlier], existing] = await Promise.all([
    client.rest('GET /repos/{owner}/{repo}/pulls', { head: `${client.owner}:${branch}`, state: 'all' }),
    client
      .rest('GET /repos/{owner}/{repo}/git/ref/{ref}', { ref: `heads/${branch}` })
      .catch(whenMissing(undefined)),
  ]);
  if (earlier) return { state: earlier.state === 'open' ? 'already open' : 'closed', url: earlier.html_url };
  if (!existing) await createBranch(admin, offer);
  const base = (await admin.profile()).defaultBranch;
  const pull = await client.rest('POST /repos/{owner}/{repo}/pulls', { head: branch, base, title, body });
  return { state: 'opened', url: pull.html_url };
}

async function createBranch(
  { client, repo }: RepositoryAdmin,
  { branch, parent, title, files }: Offer,
): Promise<void> {
  const { tree } = await client.rest('GET /repos/{owner}/{repo}/git/commits/{commit_sha}', {
    commit_sha: parent,
  });
  const changes = files.map(({ path, text }) => ({ path, mode: '100644', content: Buffer.from(text) }));
  try {
    const sha = await createCommit(client, {
      message: title,
      parents: [parent],
      baseTree: tree.sha,
      changes,
    });
    await client.rest('POST /repos/{owner}/{repo}/git/refs', { ref: `refs/heads/${branch}`, sha });
  } catch (error) {
    if (!(error instanceof RequestFailed && ['forbidden', 'not-found'].includes(error.failure))) throw error;
    throw new ForgeError(
      'forbidden',
      `GitHub refused to add workflow files to a branch of ${repo} (${describe(error.answer)}).`,
      'Use a token with write access and the `workflow` scope: `gh auth refresh --scopes workflow` adds it.',
    );
  }
}
