import type { Thread } from '../../domain/thread.js';
import type { Forge } from '../../forge/forge.js';
import { statusIdOf } from '../../state/markers.js';
import type { Log } from '../../text/log.js';
import {
  eyesOf,
  finishedBody,
  interruptedBody,
  isTerminal,
  saysSuccess,
  startedBody,
  type Interruption,
} from './format.js';
import { runOfStatus, type StatusHandle } from './handle.js';
import { commentsAtEnd, commentsAtStart } from './modes.js';
import { orWarn, ownComments, removeEyes, swapReaction, type StatusContext } from './writes.js';

/** For the step after a run, however that ended. After a proper finish it makes no request. */
export async function reconcileStatus(
  handle: StatusHandle,
  how: Interruption,
  { forge, log, mayAnnounce = true }: StatusContext & { mayAnnounce?: boolean },
): Promise<void> {
  if (handle.finished) return;
  const { settings, target, report } = handle;
  let result = report?.result ?? 'failure';
  await orWarn(log, 'comment', async () => {
    const wanted = commentsAtEnd(settings, result);
    if (!wanted && !commentsAtStart(settings)) return;
    const comments = ownComments(await forge.thread(target.number), handle);
    if (comments.some(saysSuccess)) result = 'success';
    const body = report
      ? finishedBody(handle, report, new Date())
      : interruptedBody(startedBody(handle), how, new Date());
    if (wanted && mayAnnounce && comments.length === 0) await forge.createComment(target.number, body);
    for (const { id } of comments.filter((comment) => !isTerminal(comment))) {
      await (wanted ? forge.updateComment(id, body) : forge.deleteComment(id));
    }
  });
  await orWarn(log, 'reaction', () => swapReaction(handle, result, forge));
}

/** For a job that cannot know whether the run ended well: it ends what was left open, and announces nothing. */
export function closeIfOpen(handle: StatusHandle, how: Interruption, context: StatusContext): Promise<void> {
  const { comment, reaction } = handle.settings;
  const settings = {
    comment: commentsAtStart(handle.settings)
      ? comment
      : { ...comment, completion: 'disabled' as const, start: 'disabled' as const },
    reaction: { ...reaction, completion: 'disabled' as const },
  };
  return reconcileStatus({ ...handle, settings }, how, { ...context, mayAnnounce: false });
}

/** Ends the start comments of other runs that died with no step left to do it. With none, it makes no request. */
export async function finaliseAbandoned(
  thread: Thread,
  forge: Forge,
  { own, log }: { own: StatusHandle; log: Log },
): Promise<void> {
  for (const comment of thread.comments) {
    const run = runOfStatus(statusIdOf(comment) ?? '');
    if (!run || isTerminal(comment) || (run.id === own.run.id && run.attempt === own.run.attempt)) continue;
    await orWarn(log, 'of an earlier run', async () => {
      if (!(await forge.runHasEnded(run.id, run.attempt))) return;
      // It may have finished properly since the thread was read.
      const current = (await forge.thread(thread.number)).comments.find(({ id }) => id === comment.id);
      if (!current || isTerminal(current)) return;
      await forge.updateComment(comment.id, interruptedBody(comment.body, 'terminated', new Date()));
      const eyes = eyesOf(comment, thread.number);
      if (eyes) await removeEyes(eyes, forge);
    });
  }
}
