import { FullsendError } from '../../domain/errors.js';
import { isAutomatic } from '../../domain/request.js';
import type { Pull } from '../../domain/thread.js';
import { changedFiles } from '../../git/diff.js';
import type { Briefing } from '../../run/briefing.js';
import { listingsFile, paragraphs, threadFile } from '../staging.js';
import type { Skip, StepContext } from '../steps.js';
import { agentsFile, changesFile, ciFile, reviewsFile } from './timeline.js';

const MAX_LINKED_ISSUES = 3;
const MAX_CI_HEADS = 5;

export async function gather(context: StepContext): Promise<Briefing | Skip> {
  const { forge, thread, request, state, trustedSha } = context;
  const { pull } = thread;
  if (pull && isAutomatic(request) && state.head === pull.headSha)
    return { skip: `Commit ${pull.headSha.slice(0, 7)} already has a retrospective.` };

  const linked = (pull?.closes ?? []).filter(({ repo }) => repo === thread.repo).slice(0, MAX_LINKED_ISSUES);
  const [filed, issues, pullFiles] = await Promise.all([
    forge.filedIssues(thread.repo),
    Promise.all(linked.map(({ number }) => forge.thread(number))),
    pull && stagePull(pull, context),
  ]);
  return {
    start: { headSha: trustedSha, labels: thread.labels },
    files: {
      'thread.md': threadFile(thread),
      ...Object.fromEntries(issues.map((issue) => [`issue-${issue.number}.md`, threadFile(issue)])),
      'agents.md': agentsFile([...issues, thread]),
      ...pullFiles,
      'already-filed.md': listingsFile('Issues that fullsend has filed here, newest first', filed),
    },
  };
}

async function stagePull(pull: Pull, context: StepContext): Promise<Record<string, string>> {
  const reviewed = pull.reviews.flatMap(({ sha }) => (sha && sha !== pull.headSha ? [sha] : []));
  const heads = [...new Set([...reviewed, pull.headSha])].slice(-MAX_CI_HEADS);
  const [ci, changes] = await Promise.all([
    Promise.all(heads.map(async (sha) => ({ sha, runs: await context.forge.ciRuns(sha) }))),
    stageChanges(pull, context),
  ]);
  return { 'reviews.md': reviewsFile(pull), 'ci.md': ciFile(ci), 'changed-files.md': changes };
}

/** A closed pull request's commits may be gone, and the rest of its story is still worth telling. */
async function stageChanges(pull: Pull, { clone }: StepContext): Promise<string> {
  try {
    const head = await clone.fetch(pull.headSha);
    const base = await clone.mergeBase(await clone.fetch(pull.baseSha), head);
    return changesFile(await changedFiles(clone.git, base, head));
  } catch (error) {
    if (!(error instanceof FullsendError)) throw error;
    return paragraphs('# Changed files', `Unknown. ${error.problem}`);
  }
}
