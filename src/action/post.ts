import { getState } from '@actions/core';
import { messageOf } from '../domain/errors.js';
import { recover, type Progress } from '../pipeline/recovery.js';
import { log, readSetting } from './setting.js';

/** The `post` step: it runs when the main step died or was cancelled with a status still open. */
export async function finishUp(): Promise<void> {
  try {
    const progress = JSON.parse(getState('progress')) as Progress;
    await recover(progress, getState('cancelled') ? 'cancelled' : 'terminated', {
      forges: readSetting().forges,
      log,
    });
  } catch (error) {
    log.warn(`The status could not be finalised; the next run here will do it. ${messageOf(error)}`);
  }
}
