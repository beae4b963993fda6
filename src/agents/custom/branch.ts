import type { Outcome } from '../../domain/outcome.js';
import type { Thread } from '../../domain/thread.js';
import { remoteBranches } from '../../git/remote-branches.js';
import type { Briefing } from '../../run/briefing.js';
import { isWorkBranch, newBranchName } from '../code/branches.js';
import { ourPullOn } from '../code/earlier.js';
import { continueOn } from '../code/gather.js';
import { autoMergeSetting, type CodeFacts } from '../code/pull-request.js';
import { fetchBase, keptIn, prepareDelivery, type Delivery } from '../delivery.js';
import type { StepContext } from '../steps.js';
import { checkWorkSettings, workspaceFile } from '../workspace-file.js';
import { branchPrefixOf } from './allowance.js';
import { readMemory } from './parcel.js';

/** The branch that the agent's pull request goes into. A fork's open pull request, or a closed one, has none. */
export function baseFor({ pull, state, repository }: Thread): string | undefined {
  if (!pull) return repository.defaultBranch;
  if (state === 'merged') return pull.baseRef;
  return state === 'open' && !pull.fork ? pull.headRef : undefined;
}

/** A branch to commit on: that of the agent's open pull request, or a new one from `base`. */
export async function onBranch(base: string, context: StepContext): Promise<Briefing> {
  const { clone, forge, harness, thread, request, settings } = context;
  checkWorkSettings(settings);
  autoMergeSetting(settings);
  const prefix = branchPrefixOf(request);
  const open = await ourPullOn(readMemory(thread, request.agent).branch, prefix, forge);
  if (open) return continueOn(open, context);
  const [existing, headSha] = await Promise.all([remoteBranches(clone), fetchBase(base, context)]);
  const branch = newBranchName(thread, [...existing.keys()], prefix);
  return {
    start: { headSha, baseSha: headSha, labels: thread.labels },
    branch,
    refs: { [`refs/remotes/origin/${base}`]: headSha },
    files: { 'workspace.md': workspaceFile(harness, { branch, base }) },
  };
}

/** What can become of the run's commits. Undefined if it had no branch. */
export async function checkCommits(outcome: Outcome, context: StepContext): Promise<CodeFacts | undefined> {
  const { thread, settings, forge, request } = context;
  const prefix = branchPrefixOf(request);
  const { branch, branches } = outcome.start ?? {};
  if (!branch || !isWorkBranch(branch, prefix)) return undefined;
  const lease = branches?.[branch];
  const continued = lease ? await ourPullOn(branch, prefix, forge) : undefined;
  const base = continued?.baseRef ?? baseFor(thread);
  const delivery: Delivery = base
    ? await prepareDelivery(outcome, { branch, base, lease, mayDropCommits: false }, context)
    : { kind: 'refused', reason: `#${thread.number} was closed while the agent worked.` };
  const { firesEvents } = forge;
  return {
    outcome,
    thread,
    settings,
    firesEvents,
    kept: keptIn(outcome),
    delivery,
    base: base ?? '',
    continued,
  };
}
