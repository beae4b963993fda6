import type { Thread } from '../../domain/thread.js';
import { ForgeError, type Forge } from '../../forge/forge.js';
import { isStatusComment, markersOf, PLACEHOLDER_MARKER } from '../../state/markers.js';
import { fitBody } from '../../text/fit.js';
import { hostsOf } from '../../text/links.js';
import { oneLine } from '../../text/markdown.js';
import { defuseProse } from '../../text/prose.js';
import { sanitisePlain } from '../../text/sanitise.js';
import { finishedBody, startedBody } from './format.js';
import type { StatusHandle, StatusReport, StatusResult } from './handle.js';
import { commentsAtEnd, commentsAtStart, reactsAtStart } from './modes.js';
import { orWarn, ownComments, swapReaction, type StatusContext } from './writes.js';

const DETAIL_LIMIT = 200;
const EXTRA_LIMIT = 10_000;

export interface Finish {
  result: StatusResult;
  /** One line, such as the verdict or the cause of a failure. */
  detail?: string | undefined;
  /** Markdown for below it, such as how to publish again. */
  extra?: string | undefined;
  /** Whether the run left a comment of its own, which makes a second notice needless. */
  postedOutput: boolean;
  /** Takes the start comment away and leaves none. */
  quiet?: boolean;
}

interface FinishContext extends StatusContext {
  secrets?: string[];
  /** A reading from after the start, which saves a request. */
  thread?: Thread | undefined;
  /** Told the handle with its report, before anything is written. */
  onReport?: (handle: StatusHandle) => void;
}

export async function startStatus(
  handle: StatusHandle,
  { forge, log, onForbidden }: StatusContext & { onForbidden?: (error: ForgeError) => void },
): Promise<StatusHandle> {
  const { settings, target } = handle;
  const started = { ...handle };
  await Promise.all([
    orWarn(log, 'comment', async () => {
      if (!commentsAtStart(settings)) return;
      const comment = await forge
        .createComment(target.number, startedBody(handle))
        .catch((error: unknown) => {
          if (error instanceof ForgeError && error.failure === 'forbidden') onForbidden?.(error);
          throw error;
        });
      started.commentId = comment.id;
    }),
    orWarn(log, 'reaction', async () => {
      if (reactsAtStart(settings)) started.reactionId = await forge.react(target, 'eyes');
    }),
  ]);
  return started;
}

async function reportOf(
  { result, detail = '', extra = '' }: Finish,
  { secrets, linkHosts }: { secrets: string[]; linkHosts: string[] },
): Promise<StatusReport> {
  const line = detail && oneLine(await sanitisePlain(detail, secrets), DETAIL_LIMIT);
  // A failure's remedy comes last, where the line is cut.
  const blocks = [result === 'failure' && line.endsWith('…') ? detail : '', extra].filter(Boolean);
  return {
    result,
    detail: defuseProse(line.replaceAll('<', '&lt;').replaceAll('[', '&#91;'), false, linkHosts),
    extra: blocks.length > 0 ? await fitBody({ blocks }, { room: EXTRA_LIMIT, secrets, linkHosts }) : '',
  };
}

/** Whether someone would miss an edit of the start comment, because other people's comments follow it. */
function isBuried(thread: Thread, startId: number): boolean {
  const later = thread.comments.slice(thread.comments.findIndex(({ id }) => id === startId) + 1);
  return later.some(
    (comment) => !isStatusComment(comment) && !markersOf(comment).includes(PLACEHOLDER_MARKER),
  );
}

async function finishComment(
  handle: StatusHandle,
  { report, postedOutput, quiet }: { report: StatusReport } & Pick<Finish, 'postedOutput' | 'quiet'>,
  context: { forge: Forge; thread?: Thread | undefined },
): Promise<void> {
  const { forge } = context;
  const { settings, target } = handle;
  let { thread } = context;
  let startId = handle.commentId;
  if (startId === undefined && commentsAtStart(settings)) {
    thread ??= await forge.thread(target.number);
    startId = ownComments(thread, handle)[0]?.id;
  }
  if (quiet === true || !commentsAtEnd(settings, report.result)) {
    if (startId !== undefined) await forge.deleteComment(startId);
    return;
  }
  const body = finishedBody(handle, report, new Date());
  if (startId !== undefined) {
    await forge.updateComment(startId, body);
    if (postedOutput || !isBuried(thread ?? (await forge.thread(target.number)), startId)) return;
  }
  await forge.createComment(target.number, body);
}

/** Save the handle that this returns: it tells `reconcileStatus` whether anything is left to do. */
export async function finishStatus(
  handle: StatusHandle,
  finish: Finish,
  context: FinishContext,
): Promise<StatusHandle> {
  const { forge, log, secrets = [] } = context;
  const report = await reportOf(finish, { secrets, linkHosts: hostsOf([handle.run.url]) });
  context.onReport?.({ ...handle, report });
  const written = await Promise.all([
    orWarn(log, 'comment', () => finishComment(handle, { ...finish, report }, context)),
    orWarn(log, 'reaction', () => swapReaction(handle, report.result, forge)),
  ]);
  return { ...handle, report, finished: written.every(Boolean) };
}
