import type { TriageSummary } from '#generated/triage-result';
import { listSetting, parseSwitch, type Settings } from '../../config/runner-settings.js';
import { includesName } from '../../domain/names.js';
import type { RunRequest } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';
import { descendsFromRetro } from '../filing.js';

const CODABLE = ['bug', 'documentation', 'performance'];

export interface AutoCode {
  categories: string[];
  warnings: string[];
}

/** The categories that may start the code agent without a person. */
export function readAutoCode(settings: Settings): AutoCode {
  const written = settings.TRIAGE_AUTO_CODE?.trim() || 'on';
  const enabled = parseSwitch(written);
  const listed = listSetting(settings, 'TRIAGE_AUTO_CODE_CATEGORIES');
  const warnings = listed
    .filter((category) => !includesName(CODABLE, category))
    .map((category) => `TRIAGE_AUTO_CODE_CATEGORIES has "${category}". Use only ${CODABLE.join(', ')}.`);
  if (enabled === undefined)
    warnings.push(`TRIAGE_AUTO_CODE is "${written}", so it acts as on. Use on or off.`);
  return {
    categories: enabled === false ? [] : CODABLE.filter((category) => includesName(listed, category)),
    warnings,
  };
}

/** Whether an understood issue goes on to the code agent, and the sentence that tells its readers. */
export function nextStep(
  summary: TriageSummary,
  { thread, request }: { thread: Thread; request: RunRequest },
  { categories }: AutoCode,
): { code: boolean; hint?: string } {
  const ask = 'A maintainer can comment `/fs-code` to start the code agent.';
  if (thread.kind === 'pull' || thread.state !== 'open') return { code: false };
  if (summary.requires_workflow_changes)
    return {
      code: false,
      hint: 'This needs a change to a workflow file, which the code agent may not push.',
    };
  if (descendsFromRetro(thread)) return { code: false, hint: `This comes from a retrospective. ${ask}` };
  if (request.outsider || !categories.includes(summary.category)) return { code: false, hint: ask };
  return { code: true, hint: 'This is ready for the code agent. If it does not start, comment `/fs-code`.' };
}
