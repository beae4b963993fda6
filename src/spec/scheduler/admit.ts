import { inlineCode } from '../../text/markdown.js';
import { issueOfPull } from '../markers/assignment.js';
import { priorityOf } from '../markers/labels.js';
import { advanceOne } from './advance.js';
import { dependencyObstacle } from './dependencies.js';
import { listOf, pullOf, wait } from './moves.js';
import { planObstacle } from './plan-runs.js';
import { isOpen, type Survey, type Work } from './survey.js';

const LONGEST_SLUG = 40;

/** The order of the queue. */
export function ranked(works: Iterable<Work>): Work[] {
  const keyed = [...works].map((work) => {
    const { state, issue, managed } = work;
    const priority = Number(priorityOf(issue.labels).at(-1));
    const merged = Date.parse(managed.spec_merged_at) || 0;
    return {
      work,
      key: [state.front ?? Number.MAX_SAFE_INTEGER, priority, merged, managed.order, issue.number],
    };
  });
  keyed.sort((one, other) => one.key.reduce((order, part, at) => order || part - (other.key[at] ?? 0), 0));
  return keyed.map(({ work }) => work);
}

/** Gives the free slots to the best-ranked issues that may have one, and tells each of the others why not. */
export function admit(queue: Work[], survey: Survey): void {
  const holders = queue.filter(({ state }) => state.scope);
  for (const work of queue) {
    const { state } = work;
    if (!isOpen(work) || state.admitted || state.parked || pullOf(work)?.state === 'merged') continue;
    const others = holders.filter((holder) => holder !== work);
    const running = others.filter((holder) => holder.state.admitted);
    const obstacle =
      planObstacle(work, survey) ??
      dependencyObstacle(work, survey) ??
      idObstacle(work, others, survey) ??
      pathObstacle(work, running) ??
      (running.length >= survey.board.settings.slots ? 'a free slot' : undefined);
    if (obstacle) {
      wait(work, obstacle);
      continue;
    }
    if (!state.scope) holders.push(work);
    giveSlot(work, survey);
    advanceOne(work, survey);
    if (work.state.parked) state.admitted = undefined;
  }
}

function giveSlot(work: Work, survey: Survey): void {
  const { state, managed, results } = work;
  Object.assign(state, { admitted: true, front: undefined });
  state.scope ??= managed.requirements;
  state.attempt ??= 1;
  state.stage ??= 'tests';
  // A lost state must not make an old result look new.
  state.seq = Math.max(state.seq, ...results.map(({ seq }) => seq));
  state.branch ??= branchFor(work, survey);
  const source = survey.sources.get(managed.source);
  if (source?.label === 'planned') source.label = 'implementing';
}

function branchFor({ issue, state }: Work, { board }: Survey): string {
  const { pull } =
    board.listed.find(
      (open) => open.state === 'open' && open.ours && issueOfPull(open.pull) === issue.number,
    ) ?? {};
  if (pull) return pull.headRef;
  const words = issue.title.toLowerCase().match(/[a-z0-9]+/g) ?? ['work'];
  const slug = words.join('-').slice(0, LONGEST_SLUG).replace(/-$/, '');
  return `agent/${issue.number}-${slug}${state.seq > 0 ? `-${state.seq + 1}` : ''}`;
}

function idObstacle({ state, managed }: Work, others: Work[], { board }: Survey): string | undefined {
  const ids = state.scope ?? managed.requirements;
  const unreadable = ids.filter((id) => !board.requirements.has(id));
  if (unreadable.length > 0) return `a readable record of ${listOf(unreadable.map(inlineCode))}`;
  const holds = ({ state: theirs }: Work, id: string) =>
    theirs.scope?.includes(id) || theirs.conflict?.includes(id);
  const blockers = others.filter((other) => ids.some((id) => holds(other, id)));
  const held = ids.filter((id) => blockers.some((other) => holds(other, id)));
  return blockers.length > 0 ? `${listOf(held)}, held by ${numbersOf(blockers)}` : undefined;
}

function pathObstacle({ managed }: Work, running: Work[]): string | undefined {
  const holds = (other: Work, path: string) => other.managed.paths.some((theirs) => overlap(path, theirs));
  const blockers = running.filter((other) => managed.paths.some((path) => holds(other, path)));
  const held = managed.paths.filter((path) => blockers.some((other) => holds(other, path)));
  return blockers.length > 0 ? `${listOf(held.map(inlineCode))}, held by ${numbersOf(blockers)}` : undefined;
}

/** The same file, or one inside the other. A pattern stands for the folder in which its wildcards begin. */
function overlap(one: string, other: string): boolean {
  const [first, second] = [asFolder(one), asFolder(other)];
  return first.startsWith(second) || second.startsWith(first);
}

function asFolder(path: string): string {
  const parts = path.split('/').filter((part) => part && part !== '.');
  const wild = parts.findIndex((part) => part.includes('*'));
  return parts
    .slice(0, wild < 0 ? undefined : wild)
    .map((part) => `${part}/`)
    .join('');
}

function numbersOf(works: Work[]): string {
  return listOf(works.map(({ issue }) => issue.number));
}
