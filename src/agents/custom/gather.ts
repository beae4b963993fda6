import { isAutomatic } from '../../domain/request.js';
import type { Pull } from '../../domain/thread.js';
import type { Briefing } from '../../run/briefing.js';
import { readChange, type Change } from '../review/change.js';
import { fetchHead } from '../review/gather.js';
import { unfoundQuotes } from '../review/quotes.js';
import { conversationFile, fileList, linkedIssuesFile, numberedDiff } from '../review/staging.js';
import { labelsFile, threadFile } from '../staging.js';
import type { Skip, StepContext } from '../steps.js';
import { allowanceOf } from './allowance.js';
import { answerGuidance, answerSchema } from './answer.js';
import { baseFor, onBranch } from './branch.js';
import { whyTooLarge } from './parcel.js';

/** Under an App, agents whose triggers match each other's writes could go on for ever. */
const MAX_BOT_ROUNDS = 10;

export async function gather(context: StepContext): Promise<Briefing | Skip> {
  const { thread, request, harness, state, forge, clone, builtinDir } = context;
  const { pull, labels } = thread;
  const byBot = isAutomatic(request) && (request.actor.bot || request.relay !== undefined);
  const round = byBot ? (state.rounds ?? 0) + 1 : undefined;
  if (round && round > MAX_BOT_ROUNDS)
    return {
      skip: `Bots have started this agent ${MAX_BOT_ROUNDS} times here. Only a person can start it again.`,
    };
  const change =
    pull && (await readChange(context, { head: await fetchHead(context, pull), base: pull.baseSha }));

  const base = baseFor(thread);
  const allowed = allowanceOf(harness.effects ?? {}, thread, request);
  const allowance = base ? allowed : { ...allowed, pull_request: undefined };
  const [schema, guidance, backlog, work] = await Promise.all([
    answerSchema(allowance, builtinDir),
    answerGuidance(allowance, builtinDir),
    allowance.labels && !allowance.labels.only ? forge.backlog([]) : undefined,
    allowance.pull_request && base ? onBranch(base, context) : undefined,
  ]);
  const start = work?.start ?? {
    headSha: change?.head ?? context.trustedSha,
    baseSha: pull?.baseSha,
    labels,
  };
  return {
    start: { ...start, branch: work?.branch, round },
    branch: work?.branch,
    refs: work?.refs ?? (pull && { [`refs/remotes/origin/${pull.baseRef}`]: pull.baseSha }),
    files: {
      ...(pull && change ? pullFiles(context, pull, change) : { 'thread.md': threadFile(thread) }),
      ...(backlog && { 'labels.md': labelsFile(thread, backlog.recent) }),
      ...work?.files,
    },
    schema,
    guidance,
    async objections(answer) {
      if (!schema.validate(answer)) return [];
      const unfound = change ? await unfoundQuotes(answer.review?.findings ?? [], change, clone) : [];
      return [...unfound, whyTooLarge(answer) ?? []].flat();
    },
  };
}

function pullFiles({ thread, request }: StepContext, pull: Pull, change: Change): Briefing['files'] {
  return {
    'thread.md': conversationFile(thread, pull, request.agent),
    'files.txt': fileList(change),
    'diff.txt': numberedDiff(change.read),
    ...(pull.closes.length > 0 && { 'linked-issues.md': linkedIssuesFile(pull) }),
  };
}
