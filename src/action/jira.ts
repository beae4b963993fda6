// The action's work on Jira. Import this with `import()`.
import { join, posix } from 'node:path';
import { setFailed, setOutput, setSecret } from '@actions/core';
import { loadConfig } from '../config/config.js';
import { directoryReader, type Sources } from '../config/files.js';
import { openRemote } from '../config/remote/remote.js';
import { FullsendError } from '../domain/errors.js';
import type { Dispatch, ForgeEvent, Republish } from '../domain/event.js';
import type { TrustedFiles } from '../forge/forge.js';
import { githubHosts } from '../forge/github/hosts.js';
import { passLines, pollJira } from '../poll/jira/poll.js';
import type { Pass } from '../poll/poll.js';
import { neutralise } from '../text/log.js';
import { codeBlock } from '../text/markdown.js';
import { withTracker } from '../tracker/compose.js';
import { Desk } from '../tracker/desk.js';
import { openTracker } from '../tracker/open.js';
import { installRoot, log, type Setting } from './setting.js';
import { addToSummary } from './summary.js';

type Adapt = (setting: Setting) => Setting;

export interface Gate {
  setting: Setting;
  /** Route will hand its runs to other jobs. */
  severalJobs: boolean;
}

export interface Admitted {
  event: ForgeEvent;
  only?: string;
  adapt: Adapt;
}

export async function openDesk(number: number, setting: Setting): Promise<{ desk: Desk; adapt: Adapt }> {
  const { repo } = setting.forges.control;
  const trusted = await setting.forges.control.trustedFiles(setting.fullsendDir);
  const { config } = await loadConfig(sourcesOf(trusted, setting));
  const secrets: string[] = [];
  const tracker = openTracker(config, {
    environment: process.env,
    log,
    onSecret: (secret) => secrets.push(secret),
  });
  secrets.forEach(setSecret);
  const { branch: defaultBranch, isPublic = true } = trusted;
  const url = `${githubHosts(process.env).serverUrl}/${repo}`;
  const desk = new Desk(tracker, number, { repo, url, defaultBranch, isPublic });
  function adapt(given: Setting): Setting {
    given.secrets.push(...secrets);
    return { ...given, forges: withTracker(given.forges, desk), confidential: isPublic };
  }
  return { desk, adapt };
}

/** For Route. A poll's dispatch becomes the event that it points at, for its one agent. */
export async function admit(event: Dispatch | Republish, { setting, severalJobs }: Gate): Promise<Admitted> {
  const { desk, adapt } = await openDesk(event.number, setting);
  if (severalJobs && adapt(setting).confidential)
    throw new FullsendError(
      "The reusable workflows hand a run from job to job, which in a public repository would show Jira's text to everyone.",
      'Use the one-step workflow for Jira issues, and name it as `workflow:` in config.yaml.',
    );
  if (event.kind !== 'dispatch' || event.handoff?.event.kind !== 'poll') return { event, adapt };
  return { event: await desk.resolve(event), only: event.agent, adapt };
}

/** Jira's part of `command: poll`. `before` is how the forge's part went. */
export async function pollTracker(
  { basis: { config, trusted }, status: before }: Pass,
  setting: Setting,
): Promise<void> {
  const { dryRun, forges } = setting;
  const mayComplete = before === 'off' || before === 'complete';
  if (mayComplete) setOutput('status', 'incomplete');
  const pass = await pollJira({
    ...setting,
    ...sourcesOf(trusted, setting),
    ...{ config, trusted, log, forge: forges.control, repo: forges.control.repo },
    tracker: openTracker(config, { environment: process.env, log, onSecret: setSecret }),
  });
  const lines = passLines(pass, !dryRun);
  if (mayComplete) {
    setOutput('status', pass.status);
    setOutput('reason', lines[0]);
  }
  for (const line of lines) log.info(line);
  if (pass.problems.length > 0) setFailed(neutralise(pass.problems.join('\n')));
  await addToSummary(`### Jira\n\n${codeBlock([...lines, ...pass.problems].join('\n'))}\n`);
}

function sourcesOf(trusted: TrustedFiles, { fullsendDir, token }: Setting): Sources {
  return {
    repo: (path) => trusted.read(posix.join(fullsendDir, path)),
    builtin: directoryReader(join(installRoot, 'builtin')),
    remote: openRemote({ environment: process.env, token: () => token }),
    label: fullsendDir,
  };
}
