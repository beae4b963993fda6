import type { BoardAccess, BoardPull, WorkflowRun } from '../board.js';
import { ForgeError, type ForgeReader } from '../forge.js';
import { later, type Entry } from './threads.js';

/** A run of a workflow that the caller stood in for. It has ended, and left these files. */
export type LocalRun = Pick<WorkflowRun, 'workflow' | 'sha' | 'branch' | 'event'> & {
  artifacts: Record<string, string>;
};

export function localBoard(
  forge: ForgeReader & { defaultBranch: string },
  { entries, runs }: { entries: Entry[]; runs: (LocalRun & { createdAt: string })[] },
): BoardAccess {
  const main = async () => (await forge.trustedFiles('.')).sha;
  const threads = () => Promise.all(entries.map(({ listing }) => forge.thread(listing.number)));
  const refuse = (what: string) =>
    Promise.reject(new ForgeError('rejected', `A local run cannot ${what}.`, 'Do that yourself.'));
  return {
    async threads() {
      const all = await threads();
      const issues = all.filter(({ pull }) => !pull).map((issue) => ({ ...issue, createdAt: '' }));
      const repository = { defaultBranch: forge.defaultBranch, isPublic: false, labels: [] };
      return { repository, main: await main(), issues, pulls: [], listed: all.filter(({ pull }) => pull) };
    },
    async pulls(numbers) {
      const pulls = (await threads()).flatMap(({ pull, ...thread }): BoardPull[] =>
        pull && numbers.includes(thread.number)
          ? [{ ...thread, pull, merge: 'unknown', files: undefined }]
          : [],
      );
      return { pulls, main: await main() };
    },
    openPulls: async () => (await threads()).filter(({ pull, state }) => pull && state === 'open'),
    runs: ({ workflow, sha }) =>
      later(() =>
        runs
          .map((run, index) => ({
            ...run,
            id: index + 1,
            attempt: 1,
            title: '',
            fork: false,
            state: 'ended' as const,
          }))
          .filter((run) => run.workflow === (workflow ?? run.workflow) && run.sha === (sha ?? run.sha))
          .reverse(),
      ),
    artifact: (runId, name) => later(() => runs[runId - 1]?.artifacts[name]),
    async changePull(number, change) {
      const entry = entries[number - 1];
      if (!entry || change !== 'ready') return refuse('move a branch');
      entry.draft = false;
    },
    startWorkflow: () => refuse('start a workflow'),
    rerun: () => refuse('start a workflow'),
  };
}
