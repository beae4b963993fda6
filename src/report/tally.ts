import { dollars } from '../domain/budget.js';
import type { Discussion } from '../forge/forge.js';
import { writeKeyOf } from '../state/markers.js';
import { runsOn, type PastRun } from '../state/runs.js';
import { agentsWithState, readState } from '../state/state.js';
import { columns, duration, share, sum } from '../text/figures.js';
import type { Period } from './period.js';

interface Totals {
  runs: number;
  failures: number;
  /** Those of the failures that never reported, and whose cost is therefore unknown. */
  lost: number;
  costUsd: number;
  seconds: number;
  /** The pull requests that the runs opened or worked on. */
  pulls: { open: number; closed: number; merged: number };
  /** Over those pull requests. */
  fixRounds: number;
}

export interface Tally {
  agents: ({ agent: string } & Totals)[];
  total: Totals;
}

interface Work extends PastRun {
  pull: Discussion | undefined;
}

export function tally(threads: Discussion[], { since, until }: Period, now: Date): Tally {
  const opened = new Map(threads.flatMap((thread) => openerOf(thread).map((id) => [id, thread] as const)));
  const work = threads
    .flatMap((thread) => workOn(thread, opened, now))
    .filter(({ at, result }) => result !== 'skipped' && new Date(at) >= since && new Date(at) < until);
  const names = [...new Set(work.map(({ agent }) => agent))].sort();
  return {
    agents: names.map((agent) => ({ agent, ...totalsOf(work.filter((run) => run.agent === agent)) })),
    total: totalsOf(work),
  };
}

/** The outcome that a pull request of ours came from. */
function openerOf(thread: Discussion): string[] {
  return /^(\w+)-pull-/.exec(writeKeyOf(thread) ?? '')?.slice(1) ?? [];
}

function workOn(thread: Discussion, opened: Map<string, Discussion>, now: Date): Work[] {
  const runs = runsOn(thread, now);
  if (thread.kind === 'pull') return runs.map((run) => ({ ...run, pull: thread }));
  // A run with no cost is not filed under its outcome's id, but the agent's state has that.
  const latest = new Map(
    agentsWithState(thread).map((agent) => [
      agent,
      readState(thread, agent).published?.findLast((id) => opened.has(id)),
    ]),
  );
  const pullOf = ({ id, agent, usd, result }: PastRun) =>
    opened.get(usd === 0 && result === 'success' ? (latest.get(agent) ?? id) : id);
  return runs.map((run) => ({ ...run, pull: pullOf(run) }));
}

function totalsOf(work: Work[]): Totals {
  const pulls = [...new Set(work.flatMap(({ pull }) => pull ?? []))];
  const ended = (wanted: string) => work.filter(({ result }) => result === wanted).length;
  const standing = (wanted: Discussion['state']) => pulls.filter(({ state }) => state === wanted).length;
  return {
    runs: work.length,
    failures: ended('failure') + ended('lost'),
    lost: ended('lost'),
    costUsd: Number(sum(work.map(({ usd }) => usd)).toFixed(6)),
    seconds: sum(work.map(({ seconds }) => seconds ?? 0)),
    pulls: { open: standing('open'), closed: standing('closed'), merged: standing('merged') },
    fixRounds: sum(pulls.map((pull) => readState(pull, 'fix').rounds ?? 0)),
  };
}

export function tallyTable({ agents, total }: Tally): string {
  const rows = [...agents, { agent: 'all', ...total }].map(({ agent, pulls, ...totals }) => [
    agent,
    String(totals.runs),
    `${totals.failures}${totals.lost > 0 ? ` (${totals.lost} lost)` : ''}`,
    dollars(totals.costUsd),
    duration(totals.seconds * 1000),
    String(pulls.open + pulls.closed + pulls.merged),
    String(totals.fixRounds),
    share(pulls.merged, pulls.merged + pulls.closed),
  ]);
  return columns([
    ['Agent', 'Runs', 'Failures', 'Cost', 'Time', 'Pull requests', 'Fix rounds', 'Merged'],
    ...rows,
  ]);
}
