import { plural } from '../../text/markdown.js';
import type { Checked } from './check.js';

const MOST_LINES = 200;

export function headlineOf({ check, evidence }: Checked): string {
  const rows = Object.values(evidence.requirements);
  const proven = rows.filter(({ status }) => status === 'pass').length;
  const outcome = check.fault ? `red (${check.fault})` : 'green';
  const carried = evidence.carried_from ? `, carried from ${evidence.carried_from.slice(0, 7)}` : '';
  const proof = evidence.complete
    ? `${proven} of ${plural(rows.length, 'requirement')} proven${carried}`
    : 'The evidence is incomplete';
  return `The ${check.stage} checks of ${check.sha.slice(0, 7)} are ${outcome}. ${proof}.`;
}

export function detailsOf({ check, problems, warnings }: Checked): string[] {
  const { already_met = [], load_failure = [] } = check.exceptions ?? {};
  const lines = [
    ...problems,
    ...already_met.map((id) => `${id} is declared already met, so its tests did not have to fail.`),
    ...load_failure.map((id) => `${id} counts as red because its tests do not load yet.`),
    ...warnings,
  ];
  return lines.length > MOST_LINES
    ? [...lines.slice(0, MOST_LINES), `… and ${lines.length - MOST_LINES} more.`]
    : lines;
}
