import type { Effect, FileIssueEffect } from '../../domain/effect.js';
import { addTo } from '../../domain/lists.js';
import { includesName } from '../../domain/names.js';
import type { BoardIssue, BoardPull } from '../../forge/board.js';
import {
  readMarker,
  readMarkers,
  type Followup,
  type Gap,
  type Link,
  type Managed,
  type SpecResult,
  type SpecState,
} from '../markers/markers.js';
import type { AgentRun, Board } from './board.js';

/** An issue during one pass. The steps change its `state` and note the rest; `actions.ts` turns that into effects. */
export interface Item {
  issue: BoardIssue;
  /** As stored. */
  before: SpecState;
  state: SpecState;
  start?: { agent: string; label: string };
  close?: 'completed' | 'not-planned';
}

/** A managed issue. */
export interface Work extends Item {
  managed: Managed;
  results: SpecResult[];
  pull: BoardPull | undefined;
  /** For its pull request, once the state is stored. */
  pullEffects: Effect[];
  filings: FileIssueEffect[];
  /** A parking label that the state does not know yet. */
  halted?: boolean;
  /** In strict mode: its branch wants an update, or it lets another have the turn. */
  turn?: 'wants' | 'yields';
}

/** Any other open issue. */
export interface Source extends Item {
  link: Link | undefined;
  /** The active IDs that name it. */
  ids: string[];
  /** Open and closed, of every plan. */
  children: Work[];
  /** Those that its link names, by key. Of two with one key the earlier is left from a run that broke off. */
  current: Map<string, Work>;
  /** The state label that it is to have. */
  label?: string;
}

export interface Survey {
  board: Board;
  now: Date;
  works: Map<number, Work>;
  sources: Map<number, Source>;
  /** Open and closed. */
  gaps: { issue: BoardIssue; gap: Gap }[];
  /** The open ones. */
  followups: (Followup & { number: number })[];
  runs: Map<number, AgentRun[]>;
  problems: string[];
}

export function hasLabel({ labels }: { labels: string[] }, label: string): boolean {
  return includesName(labels, label);
}

export function isOpen({ issue, close }: Item): boolean {
  return issue.state === 'open' && !close;
}

/** Reads the markers. It changes nothing in the board. */
export function surveyOf(board: Board, now: Date): Survey {
  const survey: Survey = {
    board,
    now,
    works: new Map(),
    sources: new Map(),
    runs: new Map(),
    gaps: [],
    followups: [],
    problems: [...board.problems],
  };
  for (const issue of board.issues.toSorted((one, other) => one.number - other.number))
    addIssue(issue, survey);
  for (const run of board.runs) addTo(survey.runs, run.number, run);
  for (const { id, status, sources } of board.requirements.values())
    if (status === 'active') for (const number of sources) survey.sources.get(number)?.ids.push(id);

  const pulls = new Map(board.pulls.map((pull) => [pull.number, pull]));
  for (const work of survey.works.values()) {
    const { state, managed } = work;
    if (state.branch)
      state.pr ??= board.listed.find(
        ({ pull }) => pull && pull.headRef === state.branch && !pull.fork,
      )?.number;
    work.pull = pulls.get(state.pr ?? 0);
    const source = survey.sources.get(managed.source);
    source?.children.push(work);
    if (source?.link?.plan === managed.plan && source.link.issues.includes(managed.key))
      source.current.set(managed.key, work);
  }
  return survey;
}

function addIssue(issue: BoardIssue, survey: Survey): void {
  const onBroken = (problem: string) => void survey.problems.push(problem);
  const known = survey.problems.length;
  const managed = readMarker('managed', issue, onBroken);
  if (survey.problems.length > known) return;

  const { number } = issue;
  const before = readMarkers('state', issue, onBroken).at(-1) ?? { seq: 0 };
  const state = { ...before };
  if (managed) {
    const results = readMarkers('result', issue, onBroken);
    survey.works.set(number, {
      issue,
      before,
      state,
      managed,
      results,
      pull: undefined,
      pullEffects: [],
      filings: [],
    });
    return;
  }
  const gap = readMarker('gap', issue, onBroken);
  if (gap) survey.gaps.push({ issue, gap });
  if (issue.state !== 'open') return;
  const followup = readMarker('followup', issue, onBroken);
  if (followup) survey.followups.push({ ...followup, number });
  const [link] = readMarkers('link', issue, onBroken).sort((one, other) => other.plan - one.plan);
  survey.sources.set(number, { issue, before, state, link, ids: [], children: [], current: new Map() });
}
