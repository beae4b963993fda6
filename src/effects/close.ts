import type { CloseEffect } from '../domain/effect.js';
import { FullsendError } from '../domain/errors.js';
import type { Publication } from './publication.js';
import { receiptFor } from './receipt.js';

export async function close(effect: CloseEffect, { forge, thread, receipts }: Publication): Promise<void> {
  if (thread.state !== 'open') return;
  if (effect.needsAnyOf && !effect.needsAnyOf.some((id) => receiptFor(receipts, id)?.made)) {
    throw new FullsendError(
      `None of the issues meant to replace #${thread.number} could be filed, so it stays open.`,
      'File the drafts in the comment by hand, or allow the filing and publish the outcome again.',
    );
  }
  await forge.close(thread, effect.reason);
  thread.state = 'closed';
}
