import { getState, saveState, setFailed } from '@actions/core';
import { messageOf } from '../domain/errors.js';
import { neutralise } from '../text/log.js';
import { runCommand } from './command.js';

async function main(): Promise<void> {
  if (!getState('started')) {
    saveState('started', 'true');
    await runCommand();
  } else if (getState('progress')) {
    await (await import('./post.js')).finishUp();
  }
}

main().catch((error: unknown) => setFailed(neutralise(messageOf(error))));
