import { readSource, sourceName, type Sources } from '../../config/files.js';
import type { Harness } from '../../config/harness.js';
import { GUEST } from '../../domain/guest-paths.js';
import { removeInvisible } from '../../text/sanitise.js';
import type { Assignment } from '../assignment.js';
import { fill, PLACEHOLDER, renderPrompt } from '../prompts.js';

const NAMES = ['instruction', 'handoff', 'context_dir', 'repo', 'number'] as const;
type Name = (typeof NAMES)[number];
/** As super-simple-software-factory's templates have them. */
const OTHER_NAMES = new Map<string, Name>([
  ['prompt', 'instruction'],
  ['previous_envelope', 'handoff'],
  ['context_handoff_dir', 'context_dir'],
]);

/** The harness's `prompt`, with each placeholder under our name for it, and what is wrong with it. */
export async function loadTemplate(
  { prompt }: Harness,
  sources: Sources,
): Promise<{ template?: string; faults: string[] }> {
  if (!prompt) return { faults: [] };
  const file = sourceName(sources, prompt);
  const text = await readSource(sources, prompt);
  if (text === undefined) return { faults: [`${file} does not exist. Add it, or correct \`prompt\`.`] };

  const faults = new Set<string>();
  const template = text.replaceAll('\r\n', '\n').replace(PLACEHOLDER, (written, key: string) => {
    const name = OTHER_NAMES.get(key) ?? NAMES.find((each) => each === key);
    if (!name) faults.add(`${file} has ${written}, which nothing fills. Use one of: ${NAMES.join(', ')}.`);
    return `{{${name ?? key}}}`;
  });
  return { template, faults: [...faults] };
}

export function placesInstruction(template: string): boolean {
  return template.includes('{{instruction}}');
}

export async function fillTemplate(
  template: string,
  { request, thread, briefing, project }: Assignment,
): Promise<string> {
  const handoff = briefing.files['handoff.json'];
  return fill(template, {
    instruction: removeInvisible(request.instruction ?? ''),
    // An agent wrote it, so it must not be able to close its own quotation.
    handoff: handoff
      ? await renderPrompt(project.builtinDir, 'handed', { handoff: handoff.replaceAll('</', '<\\/') })
      : '',
    context_dir: GUEST.context,
    repo: thread.repo,
    number: thread.number,
  } satisfies Record<Name, string | number>);
}
