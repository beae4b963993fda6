import { paragraphs, quoted } from '../../agents/staging.js';
import type { StepContext } from '../../agents/steps.js';
import { inlineCode } from '../../text/markdown.js';
import { readMarker, type SpecState } from '../markers/markers.js';

export function assignmentFile(
  state: SpecState,
  { thread, config }: Pick<StepContext, 'thread' | 'config'>,
): string {
  const { attempt, fault, req, hint, frozen_files, already_met } = state;
  const managed = readMarker('managed', thread);
  const list = (entries: string[] = []) => entries.map(inlineCode).join(', ') || 'none';
  const facts = [
    `- Kind of work: ${managed?.kind ?? 'feature'}`,
    `- Likely paths: ${list(managed?.paths)}`,
    `- The checks run: ${inlineCode(config.spec_loop.test_command)}`,
    `- The test author's files: ${list(frozen_files)}`,
    `- Declared already met: ${list(already_met)}`,
    ...(attempt && state.stage === 'code' ? [`- Attempt: ${attempt} of 3`] : []),
    ...(fault ? [`- The last check was red, with the fault ${inlineCode(fault)}, for: ${list(req)}`] : []),
  ];
  return paragraphs('# Assignment', facts.join('\n'), hint ? `A maintainer adds:\n\n${quoted(hint)}` : '');
}
