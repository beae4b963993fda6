import type { StepContext } from '../../agents/steps.js';
import type { Listing } from '../../domain/thread.js';
import { isVerifiedExclusion } from '../checks/exclusion.js';
import { parsePullBody } from '../checks/pull-body.js';
import { specStateOf } from '../markers/assignment.js';
import { readMarker, readMarkers, type Link, type Managed, type SpecState } from '../markers/markers.js';
import { activeRequirements, type Requirement } from '../records/spec.js';
import { activeAmong, idsOf, specAt } from './requirements.js';
import { touchedIds } from './triage.js';

/** What a source issue asks of a plan, at one commit of the default branch. */
export interface PlanSubject {
  kind: Managed['kind'];
  all: Requirement[];
  /** Those that no earlier plan has delivered. If none is left, all are wanted again: one has regressed, say. */
  open: Requirement[];
  /** The managed issues of this source's earlier plans, and the open ones of other sources. */
  earlier: Listing[];
  others: Listing[];
}

export async function readSubject(sha: string, context: StepContext): Promise<PlanSubject> {
  const { thread, forge } = context;
  const [spec, filed] = await Promise.all([specAt(context, sha), forge.filedIssues(forge.repo)]);
  const written = activeRequirements(spec).filter(({ sources }) => sources.includes(thread.number));
  const gap = readMarker('gap', thread);
  const kind = written.length > 0 ? 'feature' : gap ? 'gap' : 'bug';
  const all = kind === 'feature' ? written : activeAmong(spec, gap?.requirements ?? touchedIds(thread));

  const managed = filed.filter((issue) => readMarker('managed', issue));
  const earlier = managed.filter((issue) => readMarker('managed', issue)?.source === thread.number);
  const closed = earlier.filter(({ state }) => state !== 'open');
  const states = await Promise.all(closed.map(async ({ number }) => specStateOf(await forge.thread(number))));
  const delivered = idsIn(closed.filter((_, index) => states[index]?.final_sha));
  const unfinished = idsIn(earlier.filter(({ state }) => state === 'open'));
  const left = all.filter(({ id }) => unfinished.includes(id) || !delivered.includes(id));
  const others = managed.filter((issue) => issue.state === 'open' && !earlier.includes(issue));
  return { kind, all, open: left.length > 0 ? left : all, earlier, others };
}

function idsIn(issues: Listing[]): string[] {
  return issues.flatMap((issue) => readMarker('managed', issue)?.requirements ?? []);
}

/** The asks of the spec pull request, read once: its description can still be edited after the merge. */
export async function readOrigin(
  { pr }: SpecState,
  { kind, all }: PlanSubject,
  { thread, forge }: StepContext,
): Promise<Pick<Link, 'pr' | 'asks'> & { mergedAt: string | undefined }> {
  const last = readMarkers('link', thread).at(-1);
  const number = pr ?? last?.pr;
  const pull = kind === 'feature' && number ? await forge.subject(number) : undefined;
  if (pull?.state !== 'merged') return { asks: last?.asks ?? [], mergedAt: undefined };
  const origin = { pr: number, mergedAt: pull.closedAt };
  if (last && last.pr === number) return { ...origin, asks: last.asks };

  const { sources, asks } = parsePullBody(pull.body);
  const isOthers = (ids: string[]) =>
    sources.length > 1 && ids.length > 0 && !idsOf(all).some((id) => ids.includes(id));
  const linked = asks
    .filter(({ requirements }) => !isOthers(requirements))
    .map(async ({ text, requirements, excluded }) => ({
      text,
      requirements,
      excluded: excluded && (await isVerifiedExclusion(forge, excluded)) ? excluded : undefined,
    }));
  return { ...origin, asks: await Promise.all(linked) };
}
