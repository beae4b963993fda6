import { paragraphs, quoted } from '../../agents/staging.js';
import type { StepContext } from '../../agents/steps.js';
import { boardAccess } from '../../forge/board.js';
import type { ForgeReader } from '../../forge/forge.js';
import { inlineCode, oneLine } from '../../text/markdown.js';
import { reportOf, type CheckedCommit } from '../checks/check-runs.js';
import type { Evidence } from '../checks/published.js';
import { specFilesAt } from '../records/files.js';
import { parseSpec, type Requirement, type Spec } from '../records/spec.js';

export async function specAt({ clone }: Pick<StepContext, 'clone'>, sha: string): Promise<Spec> {
  return parseSpec(await specFilesAt(clone.git, sha));
}

export async function evidenceAt(forge: ForgeReader, commit: CheckedCommit): Promise<Evidence | undefined> {
  return (await reportOf(commit, { access: await boardAccess(forge) })).evidence;
}

export function activeAmong({ requirements }: Spec, ids: string[]): Requirement[] {
  return [...new Set(ids)]
    .flatMap((id) => requirements.get(id) ?? [])
    .filter(({ status }) => status === 'active');
}

export function idsOf(requirements: Requirement[]): string[] {
  return requirements.map(({ id }) => id);
}

/** Requirements as an agent reads them, with how each one's tests stand where there is a report. */
export function requirementsFile(heading: string, requirements: Requirement[], evidence?: Evidence): string {
  const sections = requirements.map(({ id, text, applies_to, relationships }) => {
    const row = evidence?.requirements[id];
    const facts = [
      `- Applies to: ${[...applies_to.interfaces, ...applies_to.scopes].join(', ')}`,
      ...relationships.map(({ type, target }) => `- ${type} ${target}`),
      ...(row ? [`- Evidence: ${row.status}`] : []),
      ...(row?.tests ?? []).map(({ name, result }) => `  - ${result}: ${inlineCode(oneLine(name, 200))}`),
    ];
    return `## ${id}\n\n${quoted(text)}\n\n${facts.join('\n')}`;
  });
  const caveat = evidence?.complete === false ? 'The report is incomplete, and proves nothing.' : '';
  return paragraphs(`# ${heading}`, caveat, sections.join('\n\n') || 'None.');
}

/** The same for people, in an issue or comment. */
export function requirementList(requirements: Requirement[]): string {
  return requirements.map(({ id, text }) => `- ${inlineCode(id)}: ${text}`).join('\n');
}
