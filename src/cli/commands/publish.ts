import { join } from 'node:path';
import type { Effect } from '../../domain/effect.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import { OUTCOME_FILES, type Outcome } from '../../domain/outcome.js';
import { previewEffect } from '../../effects/describe.js';
import { hasScript, recordScript } from '../../effects/repeats.js';
import type { Job } from '../../pipeline/job.js';
import { finishOf, hasWorkToPublish, propose, publish, type Proposal } from '../../pipeline/publish.js';
import { loadOutcome } from '../../run/outcome.js';
import { redact } from '../../text/secrets.js';
import type { ForgeName } from '../context/forges.js';
import { onThisMachine } from '../context/host.js';
import { openOnForge } from '../context/open-job.js';
import { confirm, log, print, printJson } from '../terminal.js';

export interface PublishFlags {
  fullsendDir?: string;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
  local?: boolean;
  forge?: ForgeName;
  gitlabUrl?: string;
}

export async function publishSaved(folder: string, flags: PublishFlags): Promise<void> {
  const outcome = await loadOutcome(folder);
  await onThisMachine(async (host) => {
    const { job } = await openOnForge(host, { ...flags, repo: outcome.repo });
    await conclude(outcome, job, flags);
  });
}

/** Shows what an outcome would write, and writes it if the person agrees. */
export async function conclude(outcome: Outcome, job: Job, flags: PublishFlags): Promise<void> {
  const proposal = hasWorkToPublish(outcome) ? await propose(outcome, job) : undefined;
  const effects = (proposal?.plan.effects ?? []).filter((effect) => !flags.local || mattersLocally(effect));
  if (!flags.json)
    for (const effect of effects) print(`\n${await redact(previewEffect(effect), job.secrets)}`);

  // All that a local run leaves behind is a new branch.
  const wanted = effects.filter(({ kind }) => !flags.local || kind === 'push');
  const published =
    proposal !== undefined &&
    wanted.length > 0 &&
    !flags.dryRun &&
    (flags.yes === true || flags.local === true || (await confirm(`\nWrite this to ${outcome.repo}?`)));
  if (published) await write({ ...proposal, plan: { effects: wanted } }, job, flags);

  const { result, detail } = finishOf(outcome, proposal);
  if (flags.json)
    printJson({ result, detail, outcome: outcome.folder, published, answer: outcome.result, effects });
  if (result === 'failure' || result === 'cancelled') throw new Error(detail);
  if (detail) log.info(`\n${detail}`);
  for (const effect of published && flags.local ? wanted : [])
    if (effect.kind === 'push')
      log.info(`That branch is only in this checkout. To read it: git diff HEAD...${effect.branch}`);
  if (!published && wanted.length > 0 && !flags.local)
    log.info(`Nothing was written. To publish it: ${publishCommand(outcome, flags)}`);
}

/** Labels, hand-offs and pull requests mean nothing on a checkout, and nor does a comment that only links to them. */
function mattersLocally(effect: Effect): boolean {
  if (effect.kind !== 'comment') return ['review', 'push', 'script'].includes(effect.kind);
  return effect.body.some((block) => typeof block === 'string' || !('receipts' in block));
}

function publishCommand({ folder }: Outcome, { forge, gitlabUrl, fullsendDir }: PublishFlags): string {
  const given = Object.entries({ forge, 'gitlab-url': gitlabUrl, 'fullsend-dir': fullsendDir });
  return [
    'fullsend publish',
    ...given.flatMap(([flag, value]) => (value ? `--${flag} ${value}` : [])),
    folder,
  ].join(' ');
}

async function write(proposal: Proposal, job: Job, flags: PublishFlags): Promise<void> {
  const { outcome } = proposal;
  try {
    job.signal.throwIfAborted();
    await publish(proposal, job);
  } catch (cause) {
    const kept = flags.local
      ? `the commits are in ${join(outcome.folder, OUTCOME_FILES.bundle)}`
      : `\`${publishCommand(outcome, flags)}\` tries again`;
    throw new FullsendError(messageOf(cause), `Nothing is lost: ${kept}.`, { cause });
  }
  if (hasScript(proposal.plan)) await recordScript(proposal, log);
}
