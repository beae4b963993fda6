import { existsSync } from 'node:fs';
import { readFile, rm, writeFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { OUTCOME_FILES, type Outcome } from '../../domain/outcome.js';
import { describeBreach, Refusal } from '../../git/breach.js';
import { checkBundle } from '../../git/push-checks.js';
import type { Briefing } from '../briefing.js';
import type { GuestCheckout } from '../coding/checkout.js';
import { footingOf } from '../coding/options.js';
import type { Site } from '../site.js';
import { borrow } from '../workspace/checkout.js';

/** In the run directory: the agent's commits, then one more that holds what it left uncommitted. */
const SNAPSHOT = 'repository.bundle';
const BRANCH = 'branch';

type Origin = Pick<Briefing, 'start' | 'refs'>;

export async function saveSnapshot(checkout: GuestCheckout, { runDir }: Site): Promise<void> {
  const bundle = await checkout.bundleUncommitted();
  if (bundle instanceof Refusal) throw bundle;
  await writeFile(join(runDir, SNAPSHOT), bundle ?? '');
  await writeFile(join(runDir, BRANCH), await checkout.branch());
}

/** A checkout for a script, made from the host's own clone. Links in it are plain files, so none leads anywhere. */
export async function checkOutForScript(
  folder: string,
  sha: string,
  origin: Origin,
  site: Site,
): Promise<void> {
  const { clone, exported } = site;
  await rm(folder, { recursive: true, force: true });
  const config = { 'core.symlinks': 'false', 'remote.origin.url': (await clone.remote()).url };
  const { branch, baseSha, headSha } = origin.start;
  const refs = {
    [`refs/remotes/origin/${exported.TARGET_BRANCH ?? ''}`]: baseSha ?? headSha,
    ...origin.refs,
  };
  await borrow(clone, folder, {
    sha,
    branch,
    refs,
    config: { ...config, 'remote.origin.fetch': '+refs/heads/*:refs/remotes/origin/*' },
  });
}

/**
 * The repository as the agent left it. Only commits and files cross over, never its `.git`, and only if they pass
 * the checks that a push would. Without the run directory's snapshot, the outcome's commits stand in.
 */
export async function restoreRepository(
  folder: string,
  { outcome, ...origin }: Origin & { outcome?: Outcome },
  site: Site,
): Promise<void> {
  const { clone, runDir } = site;
  const { start } = origin;
  for (const sha of [start.headSha, start.baseSha ?? start.headSha]) await clone.fetch(sha);
  if (!existsSync(join(runDir, SNAPSHOT))) {
    const saved = outcome && join(outcome.folder, OUTCOME_FILES.bundle);
    const tip = saved && existsSync(saved) ? await importWork(saved, origin, site) : start.headSha;
    return checkOutForScript(folder, tip, origin, site);
  }

  const snapshot = await importWork(join(runDir, SNAPSHOT), origin, site);
  const branch = await readFile(join(runDir, BRANCH), 'utf8');
  await checkOutForScript(folder, snapshot, { ...origin, start: { ...start, branch } }, site);
  await clone.git.at(folder).run(['reset', '--quiet', `${snapshot}^`]);
}

async function importWork(bundle: string, origin: Origin, { clone, harness }: Site): Promise<string> {
  if ((await stat(bundle)).size > LIMITS.workBytes) throw new Refusal('size');
  const { tip, breaches } = await checkBundle(clone, await readFile(bundle), footingOf(origin), harness);
  if (breaches.length === 0) return tip;
  throw new FullsendError("No script is given the agent's work.", breaches.map(describeBreach).join(' '));
}
