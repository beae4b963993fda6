import type { PullChange } from '../../../domain/effect.js';
import type { BoardAccess } from '../../board.js';
import { ForgeError } from '../../forge.js';
import type { Client } from '../client.js';
import { mutate } from '../graphql/mutations.js';
import type { Session } from '../session.js';
import { PULL_ID } from './queries.js';
import { artifact, runs } from './runs.js';
import { boardPulls, boardThreads, openPulls } from './threads.js';

const MUTATIONS = {
  ready: 'markPullRequestReadyForReview',
  update: 'updatePullRequestBranch',
  enqueue: 'enqueuePullRequest',
  squash: 'mergePullRequest',
} satisfies Record<PullChange, string>;

export function boardOf(session: Session): BoardAccess {
  const { job, role } = session;
  return {
    threads: (query) => boardThreads(session, query),
    pulls: (numbers) => boardPulls(session, numbers),
    openPulls: () => openPulls(session),
    runs: (filter) => runs(job, filter),
    artifact: (runId, name) => artifact(job, runId, name),
    changePull: (number, change, sha) => changePull(role, { number, change, sha }),
    async startWorkflow(workflow_id, ref) {
      await job.rest('POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches', {
        workflow_id,
        ref,
      });
    },
    async rerun(run_id) {
      await job.rest('POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun', { run_id });
    },
  };
}

async function changePull(
  client: Client,
  { number, change, sha }: { number: number; change: PullChange; sha: string },
): Promise<void> {
  const { repository } = await client.graphql<{
    repository: { pullRequest: { id: string; headRefOid: string } };
  }>(PULL_ID, { number });
  const { id, headRefOid } = repository.pullRequest;
  if (headRefOid !== sha)
    throw new ForgeError('rejected', `#${number} has newer commits.`, 'The next pass will look at them.');
  const input = {
    pullRequestId: id,
    expectedHeadOid: change === 'ready' ? undefined : sha,
    mergeMethod: change === 'squash' ? 'SQUASH' : undefined,
  };
  await mutate(client, {
    name: 'ChangePull',
    needs: ['contents: write', 'pull-requests: write'],
    repeatable: true,
    mutations: [{ field: MUTATIONS[change], input }],
  });
}
