import type { BoardAccess, WorkflowRun } from '../../forge/board.js';
import { ForgeError } from '../../forge/forge.js';
import { artifactName, CHECKS_WORKFLOW, parsePublished, type Evidence, type Published } from './published.js';

/** Of the runs on one commit, how many are searched for a complete report. */
const REPORTS_TRIED = 3;

export interface CheckedCommit {
  sha: string;
  /** The default branch: only runs on it and in the merge queue prove anything. Without it, a pull request's count. */
  branch?: string;
}

export interface Finder {
  access: BoardAccess;
  /** Runs that are known already, which mostly saves asking. */
  recent?: WorkflowRun[];
  onBroken?: (problem: string) => void;
}

export function isChecksRun({ workflow, fork }: WorkflowRun): boolean {
  return workflow === CHECKS_WORKFLOW && !fork;
}

/** Newest first. */
export async function checksOn(
  { sha, branch }: CheckedCommit,
  { access, recent = [] }: Finder,
): Promise<WorkflowRun[]> {
  function counts(run: WorkflowRun): boolean {
    if (!isChecksRun(run) || run.sha !== sha) return false;
    if (branch === undefined) return run.event === 'pull_request';
    return (
      run.event === 'merge_group' ||
      (['push', 'workflow_dispatch'].includes(run.event) && run.branch === branch)
    );
  }
  const known = recent.filter(counts);
  return known.length > 0 ? known : (await access.runs({ workflow: CHECKS_WORKFLOW, sha })).filter(counts);
}

export async function publishedBy<Kind extends keyof Published>(
  kind: Kind,
  { id, sha, state }: WorkflowRun,
  { access, onBroken }: Finder,
): Promise<Published[Kind] | undefined> {
  if (state !== 'ended') return undefined;
  const name = artifactName(kind, sha);
  const text = await access.artifact(id, name).catch((error: unknown) => {
    if (!(error instanceof ForgeError) || error.failure !== 'rejected') throw error;
    onBroken?.(`${name}/${kind}.json:1: The report proves nothing. ${error.message}`);
    return undefined;
  });
  return text === undefined ? undefined : parsePublished(kind, { text, sha }, onBroken);
}

/** A commit's report, a complete one if there is one, and the runs of the checks on it. */
export async function reportOf(
  commit: CheckedCommit,
  finder: Finder,
): Promise<{ evidence: Evidence | undefined; runs: WorkflowRun[] }> {
  const runs = await checksOn(commit, finder);
  let evidence: Evidence | undefined;
  for (const run of runs.filter(({ state }) => state === 'ended').slice(0, REPORTS_TRIED)) {
    evidence = (await publishedBy('evidence', run, finder)) ?? evidence;
    if (evidence?.complete) break;
  }
  const mayBeOlder = !evidence?.complete && runs.some((run) => finder.recent?.includes(run));
  return mayBeOlder ? reportOf(commit, { ...finder, recent: [] }) : { evidence, runs };
}
