import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const ID = '0123456789abcdef';
export const START = {
  type: 'run_start',
  version: 1,
  id: ID,
  repo: 'acme/widgets',
  number: 7,
  agent: 'review',
  cause: 'command',
  actor: 'maintainer',
};
export const REQUEST = {
  type: 'model_request',
  provider: 'vertex',
  model: 'a-model',
  ms: 5,
  inputTokens: 1200,
  cacheReadTokens: 1000,
  cacheWriteTokens: 100,
  outputTokens: 30,
  costUsd: 0.25,
};

/** Ten milliseconds apart, after the `from` events before them. */
export function linesOf(events, from = 0) {
  const at = (index) => new Date(Date.UTC(2026, 0, 5, 9) + (from + index) * 10).toISOString();
  return events.map((event, index) => `${JSON.stringify({ at: at(index), ...event })}\n`).join('');
}

export function phase(name, ...inside) {
  const end = { type: 'phase_end', phase: name, ok: true, ms: (inside.length + 1) * 10 };
  return [{ type: 'phase_start', phase: name }, ...inside, end];
}

/** A new outcome folder in `parent` that holds only this trace. */
export function outcomeWith(parent, events) {
  const folder = mkdtempSync(join(parent, 'outcome-'));
  writeFileSync(join(folder, 'trace.jsonl'), linesOf(events));
  return folder;
}

export function longRun(count) {
  const work = Array.from({ length: count - 3 }, (_, index) =>
    index % 5 === 0
      ? REQUEST
      : {
          type: 'tool_call',
          tool: 'Read',
          target: `src/packages/part-${index}/index.ts`,
          subagent: `reviewer-${index % 7}`,
        },
  );
  return [START, { type: 'phase_start', phase: 'agent' }, ...work, phase('agent')[1]];
}
