import { isControlLabel } from '../domain/labels.js';
import { sameName } from '../domain/names.js';
import type { Thread } from '../domain/thread.js';

export interface LabelActions {
  reason: string;
  actions: { action: 'add' | 'remove'; label: string }[];
}

export interface GuardedLabels {
  add: string[];
  remove: string[];
  /** A line for the comment, if any action survived. */
  note?: string;
  warnings: string[];
}

/**
 * Keeps the suggestions that name one of the repository's own labels, in the repository's spelling.
 * The thread's present labels play no part, so that publishing again gives the same note.
 */
export function guardLabelActions(
  suggested: LabelActions | undefined,
  thread: Pick<Thread, 'repository'>,
): GuardedLabels {
  const warnings: string[] = [];
  const lastAction = new Map<string, 'add' | 'remove'>();
  for (const { action, label } of suggested?.actions ?? []) {
    const known = thread.repository.labels.find(({ name }) => sameName(name, label));
    if (isControlLabel(label)) warnings.push(`Did not ${action} "${label}": it is a control label.`);
    else if (!known) warnings.push(`Did not ${action} "${label}": the repository has no such label.`);
    else lastAction.set(known.name, action);
  }
  const names = [...lastAction.keys()];
  return {
    add: names.filter((name) => lastAction.get(name) === 'add'),
    remove: names.filter((name) => lastAction.get(name) === 'remove'),
    ...(suggested && names.length > 0 && { note: `**Labels:** ${suggested.reason}` }),
    warnings,
  };
}
