import { getState } from '@actions/core';
import { messageOf } from '../domain/errors.js';
import { recover, type Progress } from '../pipeline/recovery.js';
import { input, log, readSetting } from './setting.js';
import { unseal } from './tickets.js';
import { settingFor } from './tracker.js';

/** The `post` step: it runs when the main step died or was cancelled with a status still open. */
export async function finishUp(): Promise<void> {
  try {
    const progress = JSON.parse(getState('progress')) as Progress;
    const ticket = input('ticket');
    const setting = readSetting({ configuredMint: ticket && unseal(ticket).mintUrl });
    const { forges } = await settingFor(progress.status.target.number, setting);
    await recover(progress, getState('cancelled') ? 'cancelled' : 'terminated', {
      forges,
      log,
    });
  } catch (error) {
    log.warn(`The status could not be finalised; the next run here will do it. ${messageOf(error)}`);
  }
}
