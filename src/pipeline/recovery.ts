import { messageOf } from '../domain/errors.js';
import { recordUnpublished } from '../effects/unpublished.js';
import type { Forges } from '../forge/forge.js';
import type { Log } from '../text/log.js';
import { codeBlock } from '../text/markdown.js';
import type { Interruption } from './status/format.js';
import type { StatusHandle } from './status/handle.js';
import { reconcileStatus } from './status/reconcile.js';
import { keepSpend } from './status/spend.js';
import { finishStatus } from './status/status.js';

/** An outcome that is safe in an artifact. */
export interface Saved {
  agent: string;
  role: string;
  number: number;
  artifactId: number;
  digest: string;
}

/** What is left to do for a run, as JSON. */
export interface Progress {
  status: StatusHandle;
  unpublished?: Saved | undefined;
}

interface Context {
  forges: Forges;
  log: Log;
}

/** Finishes what a process that died left undone. */
export async function recover(
  { status, unpublished }: Progress,
  how: Interruption,
  context: Context,
): Promise<void> {
  const writing = { ...context, forge: context.forges.control };
  await keepSpend(status, context);
  if (!unpublished) return reconcileStatus(status, how, writing);
  await noteUnpublished(unpublished, context);
  const extra = howToPublishAgain(unpublished, { ...context, run: status.run });
  const result = how === 'cancelled' ? how : 'failure';
  await finishStatus(
    status,
    { result, detail: 'Publishing was interrupted.', extra, postedOutput: false },
    writing,
  );
}

export async function noteUnpublished(
  { agent, role, number, digest }: Saved,
  { forges, log }: Context,
): Promise<void> {
  const forge = forges.writer(role);
  try {
    await recordUnpublished({ forge, number, agent, digest });
  } catch (error) {
    log.warn(
      `The saved outcome could not be recorded (${messageOf(error)}) Publish it with \`fullsend publish\`.`,
    );
  }
}

export function howToPublishAgain(
  { agent, number, artifactId }: Saved,
  { forges, run }: { forges: Forges; run: StatusHandle['run'] },
): string {
  return [
    'The result is saved for seven days. To publish it without running the model again, start this workflow by hand with:',
    codeBlock(`agent: ${agent}\nnumber: ${number}\nhandoff: publish:${artifactId}`),
    `Or run \`gh run download ${run.id} --repo ${forges.control.repo}\`, then \`fullsend publish\` on the folder that it makes.`,
  ].join('\n\n');
}
