import { validate } from '#generated/review-result';
import { includesName } from '../../domain/names.js';
import { isAutomatic } from '../../domain/request.js';
import type { Pull } from '../../domain/thread.js';
import type { ForgeReader } from '../../forge/forge.js';
import type { Clone } from '../../git/clone.js';
import { fileDiffs, type FileDiff } from '../../git/diff.js';
import { GitError } from '../../git/git.js';
import type { Briefing } from '../../run/briefing.js';
import { labelsFile } from '../staging.js';
import type { Skip, StepContext } from '../steps.js';
import { readChange, type Change } from './change.js';
import { readReviewMemory, type ReviewMemory } from './memory.js';
import { unfoundQuotes } from './quotes.js';
import { needsDelegates } from './scope.js';
import { reviewSettings } from './settings.js';
import {
  changeFile,
  conversationFile,
  earlierFindingsFile,
  fileList,
  linkedIssuesFile,
  numberedDiff,
} from './staging.js';

/** The skip after which the plan carries the last review over to the new head. */
export const SAME_PATCH = 'same-patch';

export async function gather(context: StepContext): Promise<Briefing | Skip> {
  const { thread, request, forge, clone } = context;
  const { pull, number, author } = thread;
  const settings = reviewSettings(context);
  if (!pull) return { skip: `#${number} is an issue, and only pull requests are reviewed.` };
  if (thread.state !== 'open') return { skip: `The pull request is ${thread.state}.` };
  if (includesName(settings.skipAuthors, author.login))
    return { skip: `Its author, ${author.login}, is listed in REVIEW_SKIP_AUTHORS.` };

  const head = await fetchHead(context, pull);
  const memory = readReviewMemory(thread);
  const automatic = isAutomatic(request);
  if (automatic && request.headSha && request.headSha !== head) return { skip: movedTo(head) };
  // An approval given to a draft withheld its label, so leaving draft earns a new review.
  const leftDraft = memory?.verdict === 'approve' && memory.draft === true && !pull.draft;
  const reusable = automatic && !leftDraft ? memory : undefined;
  if (reusable?.head === head)
    return { skip: `Commit ${head.slice(0, 7)} is already reviewed. Comment /fs-review to review it again.` };

  const change = await readChange(context, { head, base: pull.baseSha });
  const start = { headSha: head, baseSha: pull.baseSha, labels: thread.labels };
  if (reusable?.patch === change.digest && reusable.verdict !== 'reject')
    return { skip: 'The patch is the same as at the last review.', code: SAME_PATCH, start };

  const [{ recent }, since] = await Promise.all([
    forge.backlog([]),
    memory && changedSince(memory, change, clone),
  ]);
  const delegates = needsDelegates(automatic && since?.length ? since : change.read);
  return {
    start,
    files: {
      'change.md': changeFile(change, settings, delegates),
      'files.txt': fileList(change),
      'diff.txt': numberedDiff(change.read),
      'thread.md': conversationFile(thread, pull),
      'labels.md': labelsFile(thread, recent),
      ...(pull.closes.length > 0 && { 'linked-issues.md': linkedIssuesFile(pull) }),
      ...(memory && { 'earlier-findings.md': earlierFindingsFile(memory, pull) }),
      ...(since && {
        'since-last-review.txt': numberedDiff(since) || 'The reviewed files have not changed.\n',
      }),
    },
    refs: { [`refs/remotes/origin/${pull.baseRef}`]: pull.baseSha },
    delegates,
    objections: (result) => unfoundQuotes(validate(result) ? (result.findings ?? []) : [], change, clone),
    superseded: () => supersededReason(forge, number, head),
  };
}

/** Just after a push, the ref and the API can disagree, and either may be the one that lags. */
export async function fetchHead({ clone, forge, thread, request }: StepContext, pull: Pull): Promise<string> {
  const fetched = await clone.fetch(forge.pullRef(thread.number));
  if (fetched === pull.headSha) return fetched;
  const latest = await forge.subject(thread.number);
  const head = latest.pull?.headSha ?? fetched;
  return head === pull.headSha && fetched === request.headSha ? fetched : clone.fetch(head);
}

/** Undefined when a force push has made the reviewed commit unreachable. */
async function changedSince(
  memory: ReviewMemory,
  change: Change,
  clone: Clone,
): Promise<FileDiff[] | undefined> {
  try {
    await clone.fetch(memory.head);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
  const relevant = new Set(change.read.map(({ path }) => path));
  return (await fileDiffs(clone.git, memory.head, change.head)).filter(({ path }) => relevant.has(path));
}

async function supersededReason(
  forge: ForgeReader,
  number: number,
  head: string,
): Promise<string | undefined> {
  const { state, pull } = await forge.subject(number);
  if (state !== 'open') return `The pull request is ${state}.`;
  return pull && pull.headSha !== head ? movedTo(pull.headSha) : undefined;
}

function movedTo(head: string): string {
  return `The head has moved on to ${head.slice(0, 7)}.`;
}
