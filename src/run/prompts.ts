import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Fills each `{{key}}` of a prompt in one pass, so that a value is never read as a template. */
export async function renderPrompt(
  builtinDir: string,
  name: string,
  values: Record<string, string | number>,
): Promise<string> {
  const template = await readFile(join(builtinDir, 'prompts', `${name}.md`), 'utf8');
  return template
    .replace(/\{\{(\w+)\}\}/g, (placeholder, key: string) => String(values[key] ?? placeholder))
    .trim();
}
