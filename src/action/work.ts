import { setFailed, setOutput } from '@actions/core';
import { carryOutDecision, type AutoOptions } from '../pipeline/auto.js';
import type { Shelf } from '../pipeline/produce.js';
import { progressLine } from '../pipeline/progress-lines.js';
import { runOutputs } from '../pipeline/scripts/outputs.js';
import type { Report } from '../pipeline/sign-off.js';
import { runsSummary } from '../pipeline/summary.js';
import type { Decided } from '../pipeline/ticket.js';
import { secretsIn } from '../run/host.js';
import { neutralise, plainLog } from '../text/log.js';
import { redact, redactingLog } from '../text/secrets.js';
import { artifactClient, artifactShelf } from './artifacts.js';
import { checkpoints, tellPostStep } from './checkpoints.js';
import { sandboxEnvironment } from './sandbox.js';
import { inScratch } from './scratch.js';
import { installRoot, log, type Setting } from './setting.js';
import { addToSummary } from './summary.js';

export type WorkOptions = AutoOptions & { shelf: Shelf };

export function auto(decided: Decided, setting: Setting): Promise<void> {
  return atWork(setting, (options) => carryOutDecision(decided, options));
}

/** Lends this job's machine to the pipeline, and reports the runs that it returns. */
export async function atWork(
  setting: Setting,
  work: (options: WorkOptions) => Promise<Report[]>,
): Promise<void> {
  const { secrets, confidential } = setting;
  const environment = { GH_WORKFLOW_TOKEN: setting.token, ...sandboxEnvironment() };
  secrets.push(...secretsIn(environment));
  const cancel = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      tellPostStep('cancelled', 'true');
      cancel.abort();
    });
  }

  let loading: Promise<unknown> | undefined;
  const options: Omit<WorkOptions, 'scratch'> = {
    ...setting,
    installRoot,
    log: confidential ? plainLog(() => undefined) : redactingLog(log, secrets),
    environment,
    signal: cancel.signal,
    shelf: artifactShelf(setting),
    checkpoint: checkpoints(setting),
    onEvent(event) {
      if (event.type === 'tool_call') loading ??= loadAhead();
      const line = progressLine(event);
      if (line && (!confidential || event.type === 'phase_start')) log.info(line);
    },
  };
  // The summary reads the traces, which are in the scratch folder.
  await inScratch(async (scratch) => {
    const reports = await work({ ...options, scratch });
    await announce(confidential ? reports.map(discreet) : reports, secrets);
  });
}

/** What saving and publishing need is slow to load, and the host is idle while the model works. */
function loadAhead(): Promise<unknown> {
  return Promise.allSettled([artifactClient(), import('../text/defuse.js'), redact('')]);
}

/** What goes wrong before there is an outcome is nothing that an agent has said. */
function discreet({ request, result, detail, outcome }: Report): Report {
  return { request, result, detail: outcome ? 'The details are on the issue.' : detail };
}

async function announce(reports: Report[], secrets: string[]): Promise<void> {
  for (const { request, result, detail = '' } of reports) {
    const line = await redact(`${request.agent} on #${request.number}: ${result}. ${detail}`, secrets);
    if (result === 'failure' || result === 'cancelled') setFailed(neutralise(line));
    else log.info(line);
  }
  for (const [name, value] of Object.entries(runOutputs(reports))) setOutput(name, value);
  if (reports.length > 0) await addToSummary(await runsSummary(reports, secrets));
}
