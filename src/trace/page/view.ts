// What the page draws, worked out here so that its script only has to draw.
import { dollars } from '../../domain/budget.js';
import { duration, grouped } from '../../text/figures.js';
import { digestTrace, ofType } from '../digest.js';
import type { SavedTrace } from '../read.js';
import type { TimedEvent } from '../trace.js';
import { describeEvent, visible, type Description } from './describe.js';

const MOST_SUBAGENT_LANES = 16;
/** An outcome may be published days after its run. The wait is shown as at most this. */
const LONGEST_WAIT_MS = 200;

interface Lane {
  name: string;
  /** 0 for a run, 1 for its agent and model, 2 for a sub-agent. */
  depth: number;
  color?: string | undefined;
}

interface Row extends Description {
  lane: number;
  /** Milliseconds along the timeline. */
  start: number;
  ms: number;
  at: string;
}

export interface View {
  title: string;
  runs: { heading: string; status: string; about: string }[];
  figures: { label: string; value: string; bad?: boolean }[];
  lanes: Lane[];
  rows: Row[];
  ms: number;
}

/** Runs are laid end to end, oldest first. */
export function viewOf(traces: SavedTrace[]): View {
  const ordered = traces.toSorted((one, other) => Date.parse(one.start.at) - Date.parse(other.start.at));
  const runs = ordered.map(headingOf);
  const view: View = { title: runs[0]?.heading ?? '', runs, figures: [], lanes: [], rows: [], ms: 0 };
  for (const trace of ordered) addRun(view, trace);
  view.rows.sort((one, other) => one.start - other.start);
  return {
    ...view,
    figures: figuresOf(
      ordered.flatMap(({ events }) => events),
      view.ms,
    ),
  };
}

function headingOf({ start, events }: SavedTrace): View['runs'][number] {
  const [agent] = ofType(events, 'agent_start');
  const about = [agent?.runtime, agent?.model, `${start.at.slice(0, 16).replace('T', ' ')} UTC`];
  return {
    heading: visible(`${start.agent} on ${start.repo}#${start.number}`),
    status: visible(ofType(events, 'run_end')[0]?.status ?? 'unfinished'),
    about: visible(about.filter(Boolean).join(' · ')),
  };
}

function figuresOf(events: TimedEvent[], ms: number): View['figures'] {
  const { gates, blocked, costUsd, ...digest } = digestTrace(events);
  const passed = gates.filter(({ type }) => type === 'gate_pass').length;
  return [
    { label: 'Time', value: duration(ms) },
    { label: 'Cost', value: costUsd === undefined ? '–' : dollars(costUsd) },
    { label: 'Tokens in', value: grouped(digest.inputTokens) },
    { label: 'Tokens out', value: grouped(digest.outputTokens) },
    { label: 'Tool calls', value: grouped(digest.toolCalls) },
    { label: 'Gates passed', value: `${passed} of ${gates.length}`, bad: passed < gates.length },
    { label: 'Blocked', value: grouped(blocked.length), bad: blocked.length > 0 },
  ];
}

function addRun(view: View, trace: SavedTrace): void {
  const laneOf = addLanes(view.lanes, trace);
  const open: Row[] = [];
  let previous = Date.parse(trace.start.at);
  let ended = false;
  for (const event of trace.events) {
    const passed = Math.max(0, Date.parse(event.at) - previous);
    previous += passed;
    view.ms += ended && open.length === 0 ? Math.min(passed, LONGEST_WAIT_MS) : passed;
    ended ||= event.type === 'run_end';
    if (event.type === 'phase_end') {
      const phase = open.pop();
      if (phase)
        Object.assign(phase, { ms: view.ms - phase.start, text: duration(event.ms), bad: !event.ok });
      continue;
    }
    const ms = event.type === 'model_request' ? Math.min(event.ms, view.ms) : 0;
    // Spreading here would double the time that a long trace takes.
    const { kind, name, text, bad } = describeEvent(event);
    const row = { kind, name, text, bad, lane: laneOf(event), start: view.ms - ms, ms, at: event.at };
    view.rows.push(row);
    if (event.type === 'phase_start') open.push(row);
  }
  for (const phase of open) phase.ms = view.ms - phase.start;
}

/** Returns the function that gives an event's lane. */
function addLanes(lanes: Lane[], { start, events }: SavedTrace): (event: TimedEvent) => number {
  const add = (name: string, depth: number, color?: string) =>
    lanes.push({ name: visible(name), depth, color }) - 1;
  const color = /^#([0-9a-f]{3}){1,2}$/i.exec(ofType(events, 'agent_start')[0]?.color ?? '')?.[0];
  const names = [...new Set(ofType(events, 'tool_call').flatMap(({ subagent }) => subagent ?? []))];

  const host = add(`${start.agent} #${start.number}`, 0);
  const model = events.some(({ type }) => type === 'model_request') ? add('model', 1) : host;
  const agent = add(start.agent, 1, color);
  const subagents = new Map(names.slice(0, MOST_SUBAGENT_LANES).map((name) => [name, add(name, 2, color)]));
  const others = names.length > MOST_SUBAGENT_LANES ? add('other sub-agents', 2, color) : agent;
  const checks = add('gates and network', 1);
  const forge = events.some(({ type }) => type === 'effect') ? add('forge', 1) : host;
  return (event) => {
    if (event.type === 'effect') return forge;
    if (event.type === 'tool_call') return event.subagent ? (subagents.get(event.subagent) ?? others) : agent;
    if (event.type === 'model_request') return model;
    if (event.type === 'agent_start' || event.type === 'touched') return agent;
    return ['gate_pass', 'gate_fail', 'blocked_request', 'finding'].includes(event.type) ? checks : host;
  };
}
