import { messageOf } from '../domain/errors.js';
import { recordUnpublished } from '../effects/change-state.js';
import type { Forges } from '../forge/forge.js';
import { digestOf, loadOutcome } from '../run/outcome.js';
import type { Log } from '../text/log.js';
import { codeBlock } from '../text/markdown.js';
import type { Produced, Shelf } from './produce.js';
import { isTerminal, saysSuccess, type Interruption } from './status/format.js';
import type { StatusHandle } from './status/handle.js';
import { reconcileStatus } from './status/reconcile.js';
import { keepSpend } from './status/spend.js';
import { finishStatus } from './status/status.js';
import { ownComments } from './status/writes.js';

/** A completed outcome whose publishing has not ended well yet. */
interface Unpublished {
  role: string;
  folder: string;
  digest: string;
  /** Absent until it is uploaded. */
  artifactId?: number | undefined;
}

/** What is left to do for a run, as JSON. */
export interface Progress {
  status: StatusHandle;
  unpublished?: Unpublished | undefined;
}

interface Context {
  forges: Forges;
  shelf?: Shelf | undefined;
  log: Log;
}

export async function unpublishedOf({ outcome, artifactId }: Produced): Promise<Unpublished | undefined> {
  const { folder, ending, request } = outcome;
  if (ending.status !== 'completed') return undefined;
  return { role: request.role, folder, artifactId, digest: await digestOf(outcome) };
}

/** Finishes what a process left undone, because it died or because the forge was failing. */
export async function recover(progress: Progress, how: Interruption, context: Context): Promise<void> {
  const { status, unpublished } = progress;
  const writing = { ...context, forge: context.forges.control };
  // On a full disk, the process may have got further than it could note.
  const thread = unpublished && (await writing.forge.thread(status.target.number).catch(() => undefined));
  const ended = thread ? ownComments(thread, status).filter(isTerminal) : [];
  const offer = ended.some(saysSuccess) ? undefined : await offerAgain(progress, context);
  await keepSpend(status, context);
  if (!unpublished || status.report || ended.length > 0) return reconcileStatus(status, how, writing);
  const result = how === 'cancelled' ? how : 'failure';
  await finishStatus(
    status,
    { result, detail: 'Publishing was interrupted.', extra: offer?.instructions, postedOutput: false },
    writing,
  );
}

/** Saves and records an unpublished outcome, so that a maintainer can publish it. One that is `unrecorded` needs another try. */
export async function offerAgain(
  { status, unpublished }: Progress,
  { forges, shelf, log }: Context,
): Promise<{ instructions?: string; unrecorded?: Unpublished }> {
  if (!unpublished || !shelf) return {};
  const { role, folder, digest } = unpublished;
  const artifactId =
    unpublished.artifactId ??
    (await loadOutcome(folder).then(
      (outcome) => shelf.keep(outcome),
      () => undefined,
    ));
  if (!artifactId) return {};
  const instructions = howToPublishAgain(status, artifactId, forges.control.repo);
  // The status may be off, or beyond reach.
  log.info(instructions);
  try {
    await recordUnpublished({
      forge: forges.writer(role),
      number: status.target.number,
      agent: status.agent,
      digest,
    });
    return { instructions };
  } catch (error) {
    log.warn(
      `The saved outcome could not be recorded (${messageOf(error)}) Publish it with \`fullsend publish\`.`,
    );
    return { instructions, unrecorded: { ...unpublished, artifactId } };
  }
}

function howToPublishAgain({ agent, target, run }: StatusHandle, artifactId: number, repo: string): string {
  return [
    'The result is saved for seven days. To publish it without running the model again, start this workflow by hand with:',
    codeBlock(`agent: ${agent}\nnumber: ${target.number}\nhandoff: publish:${artifactId}`),
    `Or run \`gh run download ${run.id} --repo ${repo}\`, then \`fullsend publish\` on the folder that holds \`outcome.json\`.`,
  ].join('\n\n');
}
