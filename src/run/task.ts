import { GUEST } from '../domain/guest-paths.js';
import { removeInvisible } from '../text/sanitise.js';
import type { Assignment } from './assignment.js';
import { fillTemplate, placesInstruction } from './cast/template.js';
import { renderPrompt } from './prompts.js';
import { resultPath } from './result.js';

/** The first message of a conversation. Of other people's words it holds only the authorised instruction, and a hand-off that a template asks for. */
export async function taskMessage(
  assignment: Assignment,
  { hasSchema, template }: { hasSchema: boolean; template: string | undefined },
): Promise<string> {
  const { request, thread, briefing, harness, project, site } = assignment;
  const { builtinDir } = project;
  const { instruction, actor } = request;
  const order =
    instruction &&
    !placesInstruction(template ?? '') &&
    (await renderPrompt(builtinDir, 'instruction', {
      login: actor.login,
      instruction: removeInvisible(instruction),
    }));
  return renderPrompt(builtinDir, 'task', {
    subject: `${thread.kind === 'pull' ? 'pull request' : 'issue'} #${thread.number}`,
    repo: thread.repo,
    context: GUEST.context,
    files: Object.entries(briefing.files)
      .map(([name, text]) => `- ${name} (${Math.ceil(Buffer.byteLength(text) / 1024)} KB)`)
      .join('\n'),
    instruction: [template && (await fillTemplate(template, assignment)), order].filter(Boolean).join('\n\n'),
    minutes: harness.timeout_minutes,
    result: resultPath(site),
    schema: hasSchema ? await renderPrompt(builtinDir, 'schema', { path: GUEST.schema }) : '',
  });
}
