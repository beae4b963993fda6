import { setFailed } from '@actions/core';
import { openLoop } from '../spec/scheduler/open-loop.js';
import { describeActions, schedule } from '../spec/scheduler/pass.js';
import { showStatus } from '../spec/scheduler/show-status.js';
import { neutralise } from '../text/log.js';
import { inScratch } from './scratch.js';
import { installRoot, killSwitch, log, readSetting } from './setting.js';
import { addToSummary } from './summary.js';

/** One pass over the board. The event that woke it is ignored, since the runs of others may have been dropped. */
export async function specSchedule(): Promise<void> {
  if (killSwitch) {
    log.info(killSwitch);
    return;
  }
  await inScratch(pass);
}

async function pass(scratch: string): Promise<void> {
  let setting = readSetting();
  const place = { scratch, installRoot, environment: process.env, fullsendDir: setting.fullsendDir };
  const { clone, config } = await openLoop(readSetting({ self: [] }).forges.control, place);
  if (config.kill_switch) {
    log.info('`kill_switch` is on. Switch it off in config.yaml to let the scheduler run.');
    return;
  }
  if (config.mint_url && !setting.hasIssuer) setting = readSetting({ configuredMint: config.mint_url });

  const { forges, secrets, dryRun } = setting;
  const { actions, status, failures } = await schedule({
    forge: forges.writer('coder'),
    clone,
    config,
    secrets,
    log,
    dryRun,
  });
  const lines = describeActions(actions);
  log.info(
    lines.length === 0 ? 'There is nothing to do.' : dryRun ? 'A real run would do this:' : 'This pass:',
  );
  for (const line of lines) log.info(line);
  for (const problem of status.problems) log.warn(problem);
  for (const failure of failures) setFailed(neutralise(failure));
  await addToSummary(showStatus(status, 'markdown'));
}
