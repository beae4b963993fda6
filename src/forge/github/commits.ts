import { isUtf8 } from 'node:buffer';
import type { NewCommit } from '../forge.js';
import type { Client } from './client.js';
import { RequestFailed } from '../failures.js';

type Mode = '100644' | '100755' | '120000' | '160000';

/** Text up to this size travels inside the tree, which saves a request for each file. */
const LONGEST_INLINE_BYTES = 256 * 1024;

/** Rulesets only: classic branch protection is readable by administrators alone. */
export async function requiresSignedCommits(client: Client, branch: string): Promise<boolean> {
  try {
    const rules = await client.rest('GET /repos/{owner}/{repo}/rules/branches/{branch}', {
      branch,
      per_page: 100,
    });
    return rules.some((rule) => rule.type === 'required_signatures');
  } catch (error) {
    // Plans and servers without rulesets answer 403 or 404.
    if (error instanceof RequestFailed && ['forbidden', 'not-found'].includes(error.failure)) return false;
    throw error;
  }
}

/** GitHub signs a commit only if it is given no author, committer or signature. */
export async function createCommit(client: Client, commit: NewCommit): Promise<string> {
  const { message, parents } = commit;
  const tree = commit.changes.length > 0 ? await createTree(client, commit) : commit.baseTree;
  return (await client.rest('POST /repos/{owner}/{repo}/git/commits', { message, parents, tree })).sha;
}

async function createTree(client: Client, { baseTree, changes }: NewCommit): Promise<string> {
  const tree = [];
  // One at a time: GitHub's secondary limits punish writes made in parallel.
  for (const { path, mode, content } of changes) {
    const type = mode === '160000' ? ('commit' as const) : ('blob' as const);
    // A removal still needs a valid mode, and git reports it as all zeros.
    const validMode = (Number(mode) === 0 ? '100644' : mode) as Mode;
    tree.push({ path, mode: validMode, type, ...(await contentOf(client, content)) });
  }
  return (await client.rest('POST /repos/{owner}/{repo}/git/trees', { base_tree: baseTree, tree })).sha;
}

async function contentOf(
  client: Client,
  content: NewCommit['changes'][number]['content'],
): Promise<{ sha: string | null } | { content: string }> {
  if (!content) return { sha: null };
  if ('submodule' in content) return { sha: content.submodule };
  if (content.length > 0 && content.length <= LONGEST_INLINE_BYTES && isUtf8(content) && !content.includes(0))
    return { content: content.toString() };
  const { sha } = await client.rest('POST /repos/{owner}/{repo}/git/blobs', {
    content: content.toString('base64'),
    encoding: 'base64',
  });
  return { sha };
}
