import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import artifacts from '@actions/artifact';
import { error, setFailed, warning } from '@actions/core';
import { sourcesOnDisk } from '../config/files.js';
import { FullsendError } from '../domain/errors.js';
import { asObject, asText } from '../domain/json.js';
import { Git } from '../git/git.js';
import { runChecks, type Checked } from '../spec/checks/check.js';
import type { CheckOptions } from '../spec/checks/facts.js';
import { artifactName } from '../spec/checks/published.js';
import { baseEvidenceFrom, readerFor } from '../spec/checks/reader.js';
import { detailsOf, headlineOf } from '../spec/checks/report.js';
import { settingsAt } from '../spec/checks/settings.js';
import { neutralise } from '../text/log.js';
import { codeBlock } from '../text/markdown.js';
import { readPayload } from './event.js';
import { inScratch } from './scratch.js';
import { installRoot, log, readSetting } from './setting.js';
import { addToSummary } from './summary.js';

type Occasion = Pick<CheckOptions, 'event' | 'base' | 'pull'> & {
  sha: string | undefined;
  branch: string | undefined;
};

const { env } = process;

export async function specCheck(): Promise<void> {
  const { fullsendDir, secrets, forges } = readSetting({ self: [] });
  const git = new Git(env.GITHUB_WORKSPACE ?? '.', env);
  const { sha, branch, ...occasion } = readOccasion();
  await refuseUnfitCheckout(git, sha);
  const hasBase = (await git.run(['cat-file', '-e', occasion.base ?? ''], { tolerate: [1, 128] })).code === 0;
  if (!hasBase && occasion.event !== 'push')
    throw new FullsendError(
      'The checkout lacks the base commit.',
      'Give `actions/checkout` the input `fetch-depth: 0`.',
    );
  // A first or forced push has nothing to be compared with.
  const base = hasBase ? occasion.base : undefined;

  const sources = sourcesOnDisk({ fullsendDir, installRoot, environment: env, token: () => undefined });
  const settings = await settingsAt(git, (occasion.event !== 'push' && base) || 'HEAD', sources);
  if (!settings.enabled) {
    log.info('`spec_loop.enabled` is off on the base branch, so nothing is checked.');
    return;
  }

  const cancel = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cancel.abort());
  const checked = await runChecks({
    ...{ ...occasion, base, git, settings, secrets, log, environment: env, signal: cancel.signal },
    forge: await readerFor(occasion.pull, forges.control, (self) => readSetting({ self }).forges.control),
    baseEvidence: baseEvidenceFrom(forges.control, branch, log),
  });
  await report(checked);
  await inScratch((folder) => save(checked, folder));
}

function readOccasion(): Occasion {
  const payload = asObject(readPayload());
  const branch = asText(asObject(payload.repository).default_branch);
  const name = env.GITHUB_EVENT_NAME ?? '';
  if (name === 'pull_request') {
    const { number, head, base } = asObject(payload.pull_request);
    return {
      event: 'pull',
      branch,
      pull: Number(number),
      sha: asText(asObject(head).sha),
      base: asText(asObject(base).sha),
    };
  }
  if (name === 'merge_group') {
    const { head_ref, head_sha, base_sha } = asObject(payload.merge_group);
    const pull = Number(/\/pr-(\d+)-\w+$/.exec(asText(head_ref) ?? '')?.[1]);
    return { event: 'queue', branch, pull, sha: asText(head_sha), base: asText(base_sha) };
  }
  if (name === 'push' || name === 'workflow_dispatch')
    return {
      event: 'push',
      branch,
      sha: asText(payload.after) ?? env.GITHUB_SHA,
      base: asText(payload.before),
    };
  throw new FullsendError(
    `The checks run a commit's own code, which is not safe or of no use on \`${name}\`.`,
    'Start them on pull_request, merge_group, push and workflow_dispatch.',
  );
}

async function refuseUnfitCheckout(git: Git, sha: string | undefined): Promise<void> {
  const ask = (...args: string[]) => git.text(args, { tolerate: [1, 128] });
  if ((await ask('rev-parse', '--verify', 'HEAD')) !== sha)
    throw new FullsendError(
      `The workspace is not at ${sha ?? 'the commit to check'}.`,
      'Put `actions/checkout` before this step, with `ref: ${{ github.event.pull_request.head.sha || github.sha }}`.',
    );
  if (await ask('config', '--name-only', '--get-regexp', '^(http\\..*extraheader|core\\.sshcommand)$'))
    throw new FullsendError(
      'The checkout holds a credential, which the tests could read.',
      'Give `actions/checkout` the input `persist-credentials: false`.',
    );
}

async function report(checked: Checked): Promise<void> {
  const details = detailsOf(checked);
  for (const [index, text] of details.entries()) {
    const [, file, line] = /^(\S+):(\d+): /.exec(text) ?? [];
    (index < checked.problems.length ? error : warning)(
      neutralise(text),
      file ? { file, startLine: Number(line) } : {},
    );
  }
  if (checked.check.fault) setFailed(headlineOf(checked));
  else log.info(headlineOf(checked));
  await addToSummary(
    [headlineOf(checked), ...(details.length > 0 ? [codeBlock(details.join('\n'))] : [])].join('\n\n'),
  );
}

/** The evidence goes first, so that whoever finds the result finds both. */
async function save(checked: Checked, folder: string): Promise<void> {
  for (const kind of ['evidence', 'check'] as const) {
    const file = join(folder, `${kind}.json`);
    await writeFile(file, JSON.stringify(checked[kind]));
    await artifacts.uploadArtifact(artifactName(kind, checked.check.sha), [file], folder);
  }
}
