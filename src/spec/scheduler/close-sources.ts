import { isProven, type Evidence } from '../checks/published.js';
import type { Link } from '../markers/markers.js';
import type { Board } from './board.js';
import { listOf, wait } from './moves.js';
import { hasLabel, isOpen, type Source, type Survey, type Work } from './survey.js';

export function isDelivered(work: Work): boolean {
  return !isOpen(work) && work.state.final_sha !== undefined && !hasLabel(work.issue, 'superseded');
}

/** The IDs that name the source, and that its plan does not know. */
export function unplanned({ ids, link }: Source): string[] {
  const planned = new Set(link?.requirements);
  return ids.filter((id) => !planned.has(id));
}

export function intentGapsOf({ issue }: Source, { followups }: Survey): number[] {
  return followups
    .filter(({ why, source }) => why === 'intent_gap' && source === issue.number)
    .map(({ number }) => number);
}

/** Closes each source issue whose asks are all proven or excluded. */
export function closeSources(survey: Survey): void {
  for (const source of survey.sources.values()) {
    const { link, state, issue } = source;
    if (!link || state.stage || hasLabel(issue, 'ready-to-plan') || unplanned(source).length > 0) continue;
    const obstacle = obstacleTo(source, link, survey);
    wait(source, obstacle ?? '');
    if (obstacle) continue;
    Object.assign(state, { final_sha: survey.board.main, waits_for: undefined });
    source.close = 'completed';
  }
}

function obstacleTo(source: Source, link: Link, survey: Survey): string | undefined {
  const { children, current, issue, state } = source;
  const { board } = survey;
  const { evidence } = board;
  const gaps = intentGapsOf(source, survey);
  if (gaps.length > 0) return `the intent gap in ${listOf(gaps)}`;
  if (children.some(isOpen)) return 'its managed issues';
  if (issue.reason === 'reopened' && state.final_sha) return '`/fs-replan`, since it was reopened';
  if (!evidence?.complete) return 'a complete report of the default branch';

  // A bug's IDs may have passed all along, so only its fix shows that it is gone.
  const finished = [...current.values()].filter((work) => work.managed.kind !== 'bug' || isDelivered(work));
  if (finished.length < link.issues.length)
    return '`/fs-replan`: a managed issue is missing, or was closed undelivered';
  if (link.asks.some(({ requirements, excluded }) => requirements.length === 0 && !excluded))
    return 'a person: an ask has neither a requirement nor a verified exclusion';
  const ids = new Set([...link.requirements, ...link.asks.flatMap(({ requirements }) => requirements)]);
  if (ids.size + link.asks.length === 0) return '`/fs-replan`: its plan names no requirement';
  const unproven = [...ids].filter((id) => !isMet(id, { board, evidence }));
  return unproven.length > 0
    ? `proof of ${listOf(unproven)}. \`/fs-replan\` plans the work again`
    : undefined;
}

/** Retirement is not delivery: a retired ID is met only when it has successors, and they are. */
function isMet(id: string, known: { board: Board; evidence: Evidence }, seen: string[] = []): boolean {
  const { requirements } = known.board;
  if (requirements.get(id)?.status === 'active') return isProven(known.evidence, id);
  const successors = [...requirements.values()].filter(({ relationships }) =>
    relationships.some(({ type, target }) => type === 'supersedes' && target === id),
  );
  if (successors.length === 0 || seen.includes(id)) return false;
  return successors.every((successor) => isMet(successor.id, known, [...seen, id]));
}
