import type { Clone } from './clone.js';

const HEADS = 'refs/heads/';

/** Each branch of the remote and the commit it is at. */
export async function remoteBranches(clone: Clone): Promise<Map<string, string>> {
  const remote = await clone.remote();
  const listed = await clone.git.text(['ls-remote', '--heads', '--', remote.url], { remote });
  const rows = listed
    .split('\n')
    .filter(Boolean)
    .map((row) => row.split('\t'));
  return new Map(rows.map(([sha = '', ref = '']) => [ref.slice(HEADS.length), sha]));
}

export function fetchBranch(clone: Clone, branch: string): Promise<string> {
  return clone.fetch(HEADS + branch);
}
