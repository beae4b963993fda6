import { existsSync } from 'node:fs';
import { getState, saveState, setFailed } from '@actions/core';
import { messageOf } from '../domain/errors.js';
import { followNetworkSettings } from '../outbound/settings.js';
import { neutralise } from '../text/log.js';
import { redact } from '../text/secrets.js';

async function mainOrPost(): Promise<void> {
  await followNetworkSettings(process.env);
  if (!getState('started')) {
    saveState('started', 'true');
    // Most `post` steps have nothing to do, and so load nothing.
    return (await import('./command.js')).runCommand();
  }
  if (getState('progress')) await (await import('./post.js')).finishUp();
  const gateway = getState('gateway');
  if (existsSync(gateway)) await (await import('./sandbox.js')).cleanUpSandbox(gateway);
}

/** The runner starts the same file for the action's `main` and `post` steps. */
export function runStep(): Promise<void> {
  return mainOrPost().catch(async (error: unknown) => setFailed(neutralise(await redact(messageOf(error)))));
}
