const STATUSES = { A: 'added', D: 'removed', R: 'renamed', M: 'modified', T: 'changed' };

function mergeBase(pull, head) {
  return pull.repo.git.text('merge-base', pull.baseSha, head);
}

/** The tree that merging would give, or undefined on a conflict. */
export function mergedTree({ repo, baseRef, headSha }) {
  return repo.git.text('merge-tree', '--write-tree', repo.branches.get(baseRef), headSha);
}

export function commitsOf({ repo, baseSha, headSha }) {
  return repo.git.text('rev-list', '--reverse', `${baseSha}..${headSha}`).split('\n').filter(Boolean);
}

export function changedFiles(pull, head = pull.headSha) {
  const listing = pull.repo.git.text('diff', '--name-status', '-z', '-M', mergeBase(pull, head), head);
  return [...listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0|([A-Z])\0([^\0]+)\0/g)].map(
    ([, from, to, status = 'R', path = to]) => ({ path, from: from ?? path, status: STATUSES[status] }),
  );
}

/** The hunk that holds a line, as `[first, last]`. `side` is LEFT or RIGHT. */
export function hunkAt(pull, head, file, { side, line }) {
  const paths = [file.from, file.path].map((path) => `:(literal)${path}`);
  const patch = pull.repo.git.text('diff', '-M', mergeBase(pull, head), head, '--', ...paths);
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)]
    .map((header) => (side === 'LEFT' ? header.slice(1, 3) : header.slice(3, 5)))
    .map(([first, count = 1]) => [Number(first), Number(first) + Number(count) - 1])
    .find(([first, last]) => line >= first && line <= last);
}

/** Where a thread's line is now, or null once a push has changed it. */
export function currentLine({ pull, path, line, side, sha }) {
  if (sha === pull.headSha || side === 'LEFT') return line;
  const [then, current] = [sha, pull.headSha].map((at) => pull.repo.git.fileAt(at, path)?.split('\n') ?? []);
  if (current[line - 1] === then[line - 1]) return line;
  return current.indexOf(then[line - 1]) + 1 || null;
}
