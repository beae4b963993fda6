import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OUTCOME_FILES } from '../../domain/outcome.js';
import { describeBreach, Refusal } from '../../git/breach.js';
import { exportBundle } from '../../git/bundle.js';
import { pathsIn } from '../../git/diff.js';
import { pathBreaches } from '../../git/path-rules.js';
import { checkBundle, type CheckedWork } from '../../git/push-checks.js';
import { redactedPatch } from '../../git/secret-scan.js';
import type { Survey } from './checkout.js';
import { footingOf, type CodingOptions } from './options.js';

/** Undefined when the agent has made no commit. */
export type Work = CheckedWork | Refusal | undefined;

export async function checkWork(
  bundle: Survey['bundle'],
  { clone, briefing, harness, guard }: CodingOptions,
): Promise<Work> {
  if (!Buffer.isBuffer(bundle)) return bundle;
  try {
    const work = await checkBundle(clone, bundle, footingOf(briefing), {
      ...harness,
      secrets: guard.canaries,
    });
    return work.commits.length > 0 ? work : undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** An outcome is as public as the repository, so commits enter it only once they are scanned and clean. */
export async function keepCommits(
  work: NonNullable<Work>,
  { clone, briefing, outcomeDir, trace, guard }: CodingOptions,
): Promise<void> {
  const keep = (name: string, content: string | Buffer) => writeFile(join(outcomeDir, name), content);
  if (work instanceof Refusal) return keep(OUTCOME_FILES.refusal, work.message);
  for (const [path, change] of new Map(work.changes.map(({ path, status }) => [path, status])))
    trace.record({ type: 'touched', path, change });
  if (work.leaks.length > 0) {
    guard.watch("the agent's commits")(work.leaks.flatMap(({ lines }) => lines).join('\n'));
    await keep(OUTCOME_FILES.refusal, work.breaches.map(describeBreach).join(' '));
    return keep(OUTCOME_FILES.redactedPatch, await redactedPatch(clone.git, work, guard.canaries));
  }
  const { head, bases } = footingOf(briefing);
  return keep(OUTCOME_FILES.bundle, await exportBundle(clone, work.tip, [head, ...bases]));
}

/** A change that the agent may not make is a breach, whether or not it was committed. */
export async function keepUncommitted(
  work: NonNullable<Work>,
  { clone, outcomeDir, harness, guard }: CodingOptions,
): Promise<void> {
  const patch =
    work instanceof Refusal
      ? `The uncommitted changes could not be kept. ${work.message}\n`
      : await redactedPatch(clone.git, { ...work, commits: work.commits.slice(-1) }, guard.canaries);
  await writeFile(join(outcomeDir, OUTCOME_FILES.uncommitted), patch);
  if (work instanceof Refusal || harness.on_breach === 'revert') return;
  const paths = pathsIn(work.commits.at(-1)?.changes ?? []);
  if (pathBreaches(paths, harness).length === 0) return;
  const refusal = ['Uncommitted changes count too.', ...work.breaches.map(describeBreach)].join(' ');
  await appendFile(join(outcomeDir, OUTCOME_FILES.refusal), ` ${refusal}`);
}
