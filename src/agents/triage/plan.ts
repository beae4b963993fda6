import type { TriageResult } from '#generated/triage-result';
import type { Settings } from '../../config/runner-settings.js';
import type { CloseEffect, Effect, LabelsEffect, Plan } from '../../domain/effect.js';
import type { ControlLabel } from '../../domain/labels.js';
import { includesName, sameName } from '../../domain/names.js';
import type { Thread } from '../../domain/thread.js';
import { ALLOW_LIST_REMEDY, triageHandoffs, type FilingRules } from '../filing.js';
import { guardLabelActions, type GuardedLabels } from '../label-actions.js';
import { commentBody } from './comment.js';
import { fileDrafts, type Filing } from './drafts.js';
import { objectionTo, type PointerFacts } from './objections.js';
import { nextStep, readAutoCode } from './readiness.js';

export interface TriageFacts extends PointerFacts {
  config: FilingRules['config'];
  settings: Settings;
  /** The labels when the run began. Unlike the thread's, a half-finished publish has not changed them. */
  startLabels: string[];
}

interface Row {
  summary: string;
  label?: ControlLabel;
  sticky?: string;
  closes?: CloseEffect['reason'];
}

const ROWS: Record<TriageResult['action'], Row> = {
  sufficient: { summary: 'Triaged', label: 'triaged', sticky: 'triage-agent' },
  insufficient: { summary: 'Needs more information', label: 'needs-info' },
  duplicate: { summary: 'Already reported', label: 'duplicate', closes: 'duplicate' },
  'in-progress': { summary: 'A pull request addresses this', label: 'pr-open', sticky: 'triage-in-progress' },
  prerequisites: { summary: 'Blocked by other work', label: 'blocked' },
  split: { summary: 'Split into smaller issues', closes: 'completed' },
  question: { summary: 'A question', label: 'question' },
  'not-planned': { summary: 'Not planned', label: 'not-planned', closes: 'not-planned' },
};

const TRIGGER = 'ready-to-code';
const NAMESAKES = ['bug', 'documentation', 'feature'];
/** Each says what an earlier triage concluded, so a new conclusion replaces it. */
const CONCLUSIONS = [TRIGGER, 'feature', ...Object.values(ROWS).flatMap(({ label }) => label ?? [])];

export function plan(result: TriageResult, facts: TriageFacts): Plan {
  const { thread, startLabels } = facts;
  const objection = objectionTo(result, facts);
  if (objection) return { effects: [], failure: `${objection} Nothing was changed; run triage again.` };

  const row = ROWS[result.action];
  const summary = result.action === 'sufficient' ? result.triage_summary : undefined;
  const autoCode = readAutoCode(facts.settings);
  const next = summary && nextStep(summary, facts, autoCode);
  const filing = fileDrafts(result, thread, facts.config);
  const suggested = guardLabelActions(fittingSuggestions(result), thread);
  const concluded = [NAMESAKES.find((name) => name === summary?.category), next?.code ? TRIGGER : row.label];
  const labels = labelDiff(
    concluded.filter((label) => label !== undefined),
    suggested,
    startLabels,
  );

  const body = commentBody(result, filing, suggested.note);
  const effects: Effect[] = [
    ...filing.filed,
    { kind: 'comment', sticky: row.sticky, body, footer: next?.hint },
    labels,
    ...closing(result, thread, filing),
    ...triageHandoffs(filing.filed, thread.repo),
  ];
  if (labels.add.includes(TRIGGER))
    effects.push({ kind: 'handoff', to: 'code', event: { kind: 'labeled', label: TRIGGER } });

  const warnings = [...autoCode.warnings, ...suggested.warnings];
  if (result.action === 'split' && filing.filed.length === 0)
    return { effects, warnings, failure: `No sub-issue may be filed where it belongs. ${ALLOW_LIST_REMEDY}` };
  return { effects, warnings, summary: next?.code ? 'Ready for the code agent' : row.summary };
}

/** `enhancement` would contradict a category that says something is broken. */
function fittingSuggestions({ action, triage_summary, label_actions }: TriageResult) {
  const category = action === 'sufficient' ? triage_summary?.category : undefined;
  if (!label_actions || !category || category === 'feature' || category === 'other') return label_actions;
  const actions = label_actions.actions.filter(
    (suggestion) => suggestion.action === 'remove' || !sameName(suggestion.label, 'enhancement'),
  );
  return { ...label_actions, actions };
}

/** Measured from the start of the run, so that what a person added or removed since then stays as they left it. */
function labelDiff(concluded: string[], suggested: GuardedLabels, startLabels: string[]): LabelsEffect {
  const outdated = CONCLUSIONS.filter((label) => !concluded.includes(label));
  return {
    kind: 'labels',
    add: [...suggested.add, ...concluded].filter((label) => !includesName(startLabels, label)),
    remove: startLabels.filter((label) => includesName([...outdated, ...suggested.remove], label)),
  };
}

function closing({ action }: TriageResult, thread: Thread, { filed }: Filing): CloseEffect[] {
  const reason = ROWS[action].closes;
  if (!reason || thread.kind === 'pull' || thread.state !== 'open') return [];
  if (action !== 'split') return [{ kind: 'close', reason }];
  return filed.length > 0 ? [{ kind: 'close', reason, needsAnyOf: filed.map(({ id }) => id) }] : [];
}
