import { getState } from '@actions/core';
import { messageOf } from '../domain/errors.js';
import { recover, type Progress } from '../pipeline/recovery.js';
import { input, log, readSetting } from './setting.js';
import { unseal } from './tickets.js';

/** The `post` step: it runs when the main step died or was cancelled with a status still open. */
export async function finishUp(): Promise<void> {
  try {
    const progress = JSON.parse(getState('progress')) as Progress;
    const ticket = input('ticket');
    await recover(progress, getState('cancelled') ? 'cancelled' : 'terminated', {
      forges: readSetting({ configuredMint: ticket && unseal(ticket).mintUrl }).forges,
      log,
    });
  } catch (error) {
    log.warn(`The status could not be finalised; the next run here will do it. ${messageOf(error)}`);
  }
}
