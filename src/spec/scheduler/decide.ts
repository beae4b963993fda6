import type { Thread } from '../../domain/thread.js';
import { onlyRewords, sourceAction, workAction } from './actions.js';
import { admit, ranked } from './admit.js';
import { advance } from './advance.js';
import type { Action, Board } from './board.js';
import { closeSources } from './close-sources.js';
import { hearPeople } from './commands.js';
import { watchGaps } from './gap-watch.js';
import { invalidate } from './invalidate.js';
import { acceptPlans, planSources } from './plan-runs.js';
import { settle } from './settle.js';
import { statusOf, type Status } from './status.js';
import { surveyOf } from './survey.js';
import { updateBranch } from './update-branch.js';

/** Waits-for lines fill up to this many effects, so that a long queue stays within the forge's rate limits. */
const QUIET_EFFECTS = 10;

export interface Decision {
  /** In the order in which to apply them. */
  actions: Action[];
  /** The board once they have been. */
  status: Status;
}

/** One pass over the board. It reads and writes nothing. */
export function decide(board: Board, now: Date): Decision {
  const survey = surveyOf(board, now);
  acceptPlans(survey);
  hearPeople(survey);
  settle(survey);
  closeSources(survey);
  invalidate(survey);
  planSources(survey);
  advance(survey);
  const queue = ranked(survey.works.values());
  admit(queue, survey);
  updateBranch(queue, survey);
  const upkeep = watchGaps(survey);

  const all = [
    ...queue.map((work) => ({ item: work, action: workAction(work, board.main) })),
    ...[...survey.sources.values()].map((source) => ({
      item: source,
      action: sourceAction(source, board.main),
    })),
  ].filter(({ action }) => action.writes.length > 0);
  const urgent: Action[] = [];
  const lines: Action[] = [];
  for (const { item, action } of all) (onlyRewords(item, action) ? lines : urgent).push(action);
  if (upkeep.length > 0)
    urgent.push({ number: 0, writes: [{ thread: wholeRepository(board), effects: upkeep }] });

  const spent = urgent.flatMap(({ writes }) => writes.flatMap(({ effects }) => effects)).length;
  const actions = [
    ...urgent.sort((one, other) => turnOf(one) - turnOf(other)),
    ...lines.slice(0, Math.max(0, QUIET_EFFECTS - spent)),
  ];
  return { actions, status: statusOf(queue, survey) };
}

/** Deliveries go first, since a merge in this pass moves the commit that proves them. */
function turnOf({ dependent, provenAt }: Action): number {
  if (dependent) return 2;
  return provenAt ? 0 : 1;
}

/** Effects are applied to a thread, and these belong to none. */
function wholeRepository({ repo, repository }: Board): Thread {
  return {
    ...{ repo, repository, number: 0, url: '', kind: 'issue', state: 'open', title: '', body: '' },
    ...{ author: { login: '', bot: true }, ours: false, pull: undefined },
    ...{ labels: [], assignees: [], comments: [], closedBy: [] },
  };
}
