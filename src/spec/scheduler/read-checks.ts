import type { WorkflowRun } from '../../forge/board.js';
import { checksOn, isChecksRun, publishedBy, reportOf, type Finder } from '../checks/check-runs.js';
import type { Board, Check } from './board.js';
import { pullOf } from './moves.js';
import { isOpen, type Survey } from './survey.js';

/** The report of the default branch, and the checks that some issue is waiting for. */
export async function readChecks(
  { board, works }: Survey,
  finder: Finder,
): Promise<Pick<Board, 'evidence' | 'mainChecks' | 'checks' | 'queueChecks'>> {
  async function checkOf(run: WorkflowRun): Promise<Check> {
    return { ...run, result: await publishedBy('check', run, finder) };
  }
  const checks: Board['checks'] = new Map();
  const queueChecks: Board['queueChecks'] = new Map();
  for (const work of works.values()) {
    const { state } = work;
    const pull = pullOf(work);
    if (!isOpen(work) || state.parked || pull?.state !== 'open') continue;
    const sha = pull.pull.headSha;
    if (state.stage === 'merge' && pull.merge !== 'queued') {
      const run = finder.recent?.find((each) => isQueueRun(each, pull.number));
      if (run) queueChecks.set(pull.number, await checkOf(run));
    }
    const counted = sha === state.counted_sha && (state.stage === 'tests' || state.stage === 'code');
    if (counted || sha === state.green_sha) continue;
    const [run] = await checksOn({ sha }, finder);
    checks.set(sha, run ? await checkOf(run) : null);
  }
  const { evidence, runs } = await reportOf(
    { sha: board.main, branch: board.repository.defaultBranch },
    finder,
  );
  return { evidence, mainChecks: runs, checks, queueChecks };
}

function isQueueRun(run: WorkflowRun, pull: number): boolean {
  return isChecksRun(run) && run.event === 'merge_group' && run.branch.includes(`/pr-${pull}-`);
}
