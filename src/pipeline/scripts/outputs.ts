import type { Report } from '../sign-off.js';

const ROUTE_OUTPUTS = ['stage', 'matrix', 'reason', 'event_payload', 'trigger_source'];

/** The step's outputs once its runs are over: what pre-scripts wrote, and whether the work was skipped. */
export function runOutputs(reports: Report[]): Record<string, string> {
  if (reports.length === 0) return {};
  const written = reports.flatMap(({ outcome }) => Object.entries(outcome?.outputs ?? {}));
  const skipped = reports.every(({ result }) => result === 'skipped');
  return {
    ...Object.fromEntries(written.filter(([name]) => !ROUTE_OUTPUTS.includes(name.toLowerCase()))),
    skipped: String(skipped),
    'skip-reason': skipped ? (reports[0]?.outcome?.ending.reason ?? '') : '',
  };
}
