import { GUEST } from '../domain/guest-paths.js';
import type { Assignment } from './assignment.js';
import { renderPrompt } from './prompts.js';
import { resultPath } from './result.js';

/** The first message of a conversation. Of other people's words it holds only the authorised instruction. */
export async function taskMessage(
  { request, thread, briefing, harness, project, site }: Assignment,
  { hasSchema }: { hasSchema: boolean },
): Promise<string> {
  const { builtinDir } = project;
  const { instruction, actor } = request;
  return renderPrompt(builtinDir, 'task', {
    subject: `${thread.kind === 'pull' ? 'pull request' : 'issue'} #${thread.number}`,
    repo: thread.repo,
    context: GUEST.context,
    files: Object.entries(briefing.files)
      .map(([name, text]) => `- ${name} (${Math.ceil(Buffer.byteLength(text) / 1024)} KB)`)
      .join('\n'),
    instruction: instruction
      ? await renderPrompt(builtinDir, 'instruction', { login: actor.login, instruction })
      : '',
    minutes: harness.timeout_minutes,
    result: resultPath(site),
    schema: hasSchema ? await renderPrompt(builtinDir, 'schema', { path: GUEST.schema }) : '',
  });
}
