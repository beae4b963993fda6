import { getState } from '@actions/core';
import { messageOf } from '../domain/errors.js';
import { recover } from '../pipeline/recovery.js';
import { artifactShelf } from './artifacts.js';
import type { Unfinished } from './checkpoints.js';
import { log, readSetting } from './setting.js';
import { settingFor } from './tracker.js';

/** The `post` step: it runs when the main step left a status open, or an outcome unrecorded. */
export async function finishUp(): Promise<void> {
  const { configuredMint, runs } = JSON.parse(getState('progress')) as Unfinished;
  const how = getState('cancelled') ? 'cancelled' : 'terminated';
  for (const progress of runs) {
    try {
      const setting = await settingFor(progress.status.target.number, readSetting({ configuredMint }));
      await recover(progress, how, { forges: setting.forges, shelf: artifactShelf(setting), log });
    } catch (error) {
      log.warn(`The status could not be finalised; the next run here will do it. ${messageOf(error)}`);
    }
  }
}
