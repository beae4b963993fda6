import { commitsOf, mergedTree } from './diffs.js';
import { emitOn } from './events.js';
import { createItem, setState } from './issues.js';
import { invalid, Refusal } from './refusal.js';
import { commitAuthor, noticePush } from './repos.js';
import { ciHasPassed, startCi } from './runs.js';
import { ACTIONS_BOT, now } from './site.js';

const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+([\w.-]+\/[\w.-]+)?#(\d+)\b/gi;
const CODE = /```[^]*?```|`[^`\n]*`/g;

export function pullsOf(repo) {
  return repo.items.filter((item) => item.type === 'PullRequest');
}

export function openPull(repo, actor, { headRepo = repo, headRef, baseRef, title, body, draft = false }) {
  if (actor.login === ACTIONS_BOT && !repo.actionsMayOpenPulls)
    throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  const [headSha, baseSha] = [headRepo.branches.get(headRef), repo.branches.get(baseRef)];
  if (!headSha || !baseSha)
    throw invalid('PullRequest', { field: headSha ? 'base' : 'head', code: 'invalid' });
  if (openPullsFrom(headRepo, headRef).some((pull) => pull.repo === repo && pull.baseRef === baseRef)) {
    const message = `A pull request already exists for ${headRepo.owner.login}:${headRef}.`;
    throw invalid('PullRequest', { message });
  }
  if (headRepo === repo && commitsOf({ repo, baseSha, headSha }).length === 0)
    throw invalid('PullRequest', { message: `No commits between ${baseRef} and ${headRef}` });
  const fields = { title, body, draft, headRepo, headRef, baseRef, merged: false, reviews: [], threads: [] };
  const pull = createItem(repo, 'PullRequest', actor, fields);
  takeHead(pull, actor);
  emitOn(pull, actor, 'opened');
  return pull;
}

function openPullsFrom(headRepo, headRef) {
  return [...headRepo.site.repos.values()]
    .flatMap(pullsOf)
    .filter((pull) => pull.state === 'open' && pull.headRepo === headRepo && pull.headRef === headRef);
}

/** As on GitHub, the base's SHA moves only when the head does. */
function takeHead(pull, actor) {
  const { repo, headRepo } = pull;
  const ref = `refs/pull/${pull.number}/head`;
  pull.headSha = headRepo.branches.get(pull.headRef);
  pull.baseSha = repo.branches.get(pull.baseRef);
  if (headRepo === repo) repo.git.setRef(ref, pull.headSha);
  else repo.git.run(['fetch', '--quiet', headRepo.git.directory, `+refs/heads/${pull.headRef}:${ref}`]);
  if (mergedTree(pull)) startCi(pull, actor);
}

export function followBranch(repo, branch, actor) {
  for (const pull of openPullsFrom(repo, branch)) {
    if (!repo.branches.has(branch)) {
      setState(pull, actor, 'closed');
      continue;
    }
    const before = pull.headSha;
    takeHead(pull, actor);
    emitOn(pull, actor, 'synchronize', { before, after: pull.headSha });
  }
}

/** Keywords count only outside code, and only on a pull request into the default branch. */
export function issuesClosedBy({ repo, baseRef, body }) {
  if (baseRef !== repo.defaultBranch) return [];
  const items = [...body.replace(CODE, '').matchAll(CLOSING)].map(
    ([, fullName = repo.fullName, number]) => repo.site.findRepo(fullName)?.items[number - 1],
  );
  return [...new Set(items)].filter((item) => item?.type === 'Issue');
}

/** The commit that merging would make. Workflows for pull requests run on it. */
export function mergeCommit(pull, actor, method = 'merge') {
  const { repo } = pull;
  const tree = mergedTree(pull);
  if (!tree) throw new Refusal(405, 'Pull Request is not mergeable');
  const parents = [repo.branches.get(pull.baseRef), ...(method === 'merge' ? [pull.headSha] : [])];
  const message = `${pull.title} (#${pull.number})\n`;
  return repo.git.commitTree({ tree, parents, message, author: commitAuthor(actor), verified: true });
}

export function mergePull(pull, actor, method) {
  const mergeSha = mergeCommit(pull, actor, method);
  pull.repo.git.setRef(`refs/heads/${pull.baseRef}`, mergeSha);
  Object.assign(pull, { merged: true, mergedAt: now(), mergedBy: actor, mergeSha });
  setState(pull, actor, 'closed');
  noticePush(pull.repo, actor);
  for (const issue of issuesClosedBy(pull)) setState(issue, actor, 'closed');
}

/** `repo.strict` requires branches to be up to date. */
export function mergeState(pull) {
  if (!mergedTree(pull)) return 'DIRTY';
  const { git, strict, branches } = pull.repo;
  const base = branches.get(pull.baseRef);
  if (strict && git.text('merge-base', base, pull.headSha).trim() !== base) return 'BEHIND';
  return ciHasPassed(pull) ? 'CLEAN' : 'BLOCKED';
}

export function updateBranch(pull, actor) {
  const { repo, headSha, headRef, baseRef } = pull;
  const parents = [headSha, repo.branches.get(baseRef)];
  const message = `Merge branch '${baseRef}' into ${headRef}\n`;
  const sha = repo.git.commitTree({ tree: mergedTree(pull), parents, message, author: commitAuthor(actor) });
  repo.git.setRef(`refs/heads/${headRef}`, sha);
  noticePush(repo, actor);
}

/** The repository's CI workflows stand for its required checks. */
export function enableAutoMerge(pull, actor, method) {
  const refuse = (reason) => new Refusal(422, `Pull request ${reason}`);
  if (!pull.repo.allowAutoMerge) throw refuse('Auto merge is not allowed for this repository');
  if (pull.state !== 'open') throw refuse('Pull request is closed');
  if (pull.draft) throw refuse('Pull request is a draft');
  if (ciHasPassed(pull)) throw refuse('Pull request is in clean status');
  pull.autoMerge = { actor, method, enabledAt: now() };
}
