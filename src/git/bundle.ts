import { LIMITS } from '../domain/limits.js';
import { redact } from '../text/secrets.js';
import { Refusal } from './breach.js';
import type { Clone } from './clone.js';
import { GitError } from './git.js';

const WORK_REF = 'refs/fullsend/work';
const MAX_PREREQUISITES = 100;
const LONGEST_HEADER = 2 ** 20;
const SHA = '([0-9a-f]{64}|[0-9a-f]{40})';

/**
 * Unpacks a hostile bundle into the clone, and returns its tip. It may build only on the history of `known`.
 * No ref is taken from it.
 */
export async function importBundle(clone: Clone, bundle: Buffer, known: string[]): Promise<string> {
  if (bundle.length > LIMITS.workBytes) throw new Refusal('size');
  const packStart = bundle.subarray(0, LONGEST_HEADER).indexOf('\n\n') + 2;
  const header = bundle.toString('latin1', 0, packStart).split('\n');
  const named = (prefix: string) =>
    header.flatMap((line) => new RegExp(`^${prefix}${SHA}( |$)`).exec(line)?.[1] ?? []);
  const [tip, ...otherTips] = named('');
  const prerequisites = named('-');
  if (!tip || otherTips.length > 0 || prerequisites.length > MAX_PREREQUISITES) throw new Refusal('damaged');
  for (const sha of prerequisites) if (!(await isPartOf(clone, sha, known))) throw new Refusal('history');

  // Unlike fetching from a bundle, this checks every object in each version of git.
  const { code, stderr } = await clone.git.run(['index-pack', '--stdin', '--fix-thin', '--strict'], {
    input: bundle.subarray(packStart),
    tolerate: [1, 128],
  });
  // That is no fault of the commits.
  if (/No space left on device|Disk quota exceeded/.test(stderr)) throw new GitError('index-pack', stderr);
  const type = await clone.git.text(['cat-file', '-t', tip], { tolerate: [128] });
  if (code !== 0 || type !== 'commit') throw new Refusal('damaged', await redact(stderr));
  return tip;
}

/** Holds what `tip` reaches and nothing else, whatever the bundle that brought it held. */
export async function exportBundle(clone: Clone, tip: string, known: string[]): Promise<Buffer> {
  await clone.git.run(['update-ref', WORK_REF, tip]);
  return (await clone.git.run(['bundle', 'create', '--quiet', '-', WORK_REF, '--not', ...known])).stdout;
}

async function isPartOf(clone: Clone, sha: string, known: string[]): Promise<boolean> {
  const outside = () => clone.git.text(['rev-list', '--max-count=1', sha, '--not', ...known, '--']);
  if (known.includes(sha)) return true;
  try {
    await clone.fetch(sha);
  } catch (error) {
    if (error instanceof GitError && /not our ref|unadvertised object/.test(error.stderr)) return false;
    throw error;
  }
  for (const tip of known) {
    if (!(await outside())) return true;
    // The clone may only be too shallow to show the connection.
    await clone.mergeBase(sha, tip);
  }
  return !(await outside());
}
