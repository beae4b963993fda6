import { setTimeout as sleep } from 'node:timers/promises';
import { includesName } from '../../domain/names.js';
import type { Client } from './client.js';
import { describe, RequestFailed } from '../failures.js';
import { mutate } from './graphql/mutations.js';
import { toActor, type ActorNode } from './graphql/nodes.js';
import { MERGE_STATE } from './graphql/queries.js';
import { read, type Session } from './session.js';

interface MergeState {
  autoMergeAllowed: boolean;
  squashMergeAllowed: boolean;
  mergeCommitAllowed: boolean;
  pullRequest: {
    id: string;
    mergeStateStatus: string;
    isMergeQueueEnabled: boolean;
    autoMergeRequest: { enabledBy: ActorNode } | null;
  };
}

/** GitHub works out whether a new pull request can merge in the background. */
const PAUSES_MS = [5000, 5000];

/** Returns why it was not enabled, if it was not. */
export async function enableAutoMerge(
  { role, identity }: Session,
  number: number,
  method?: string,
): Promise<string | undefined> {
  if (!identity.firesEvents) return 'Pull requests opened with GITHUB_TOKEN are never merged automatically.';
  const state = await settledState(role, number);
  const { id, mergeStateStatus, isMergeQueueEnabled, autoMergeRequest } = state.pullRequest;
  if (autoMergeRequest) return undefined;
  if (!state.autoMergeAllowed) return 'The repository setting "Allow auto-merge" is off.';
  if (mergeStateStatus !== 'BLOCKED')
    return `No required review or check is known to hold it back (its merge state is ${mergeStateStatus}).`;

  const allowed = state.squashMergeAllowed ? 'squash' : state.mergeCommitAllowed ? 'merge' : 'rebase';
  // A merge queue has a method of its own.
  const mergeMethod = isMergeQueueEnabled ? undefined : (method ?? allowed).toUpperCase();
  try {
    await mutate(role, {
      name: 'EnableAutoMerge',
      needs: ['contents: write', 'pull-requests: write'],
      repeatable: true,
      mutations: [{ field: 'enablePullRequestAutoMerge', input: { pullRequestId: id, mergeMethod } }],
    });
    return undefined;
  } catch (error) {
    if (!(error instanceof RequestFailed) || error.failure === 'unavailable') throw error;
    return `GitHub refused it (${describe(error.answer)}).`;
  }
}

export async function withdrawAutoMerge(session: Session, number: number): Promise<void> {
  if (!session.identity.firesEvents) return;
  const { repository, self } = await read<{ repository: MergeState }>(session, MERGE_STATE, {
    variables: { number },
  });
  const { id, autoMergeRequest } = repository.pullRequest;
  if (!autoMergeRequest || !includesName(self, toActor(autoMergeRequest.enabledBy).login)) return;
  await mutate(session.role, {
    name: 'DisableAutoMerge',
    needs: ['contents: write', 'pull-requests: write'],
    repeatable: false,
    mutations: [{ field: 'disablePullRequestAutoMerge', input: { pullRequestId: id } }],
  });
}

async function settledState(client: Client, number: number): Promise<MergeState> {
  const pauses = [...PAUSES_MS];
  for (;;) {
    const { repository } = await client.graphql<{ repository: MergeState }>(MERGE_STATE, { number });
    if (repository.pullRequest.mergeStateStatus !== 'UNKNOWN' || pauses.length === 0) return repository;
    await sleep(pauses.shift());
  }
}
