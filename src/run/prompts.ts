import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export const PLACEHOLDER = /\{\{ *(\w+) *\}\}/g;

export async function renderPrompt(
  builtinDir: string,
  name: string,
  values: Record<string, string | number>,
): Promise<string> {
  return fill(await readFile(join(builtinDir, 'prompts', `${name}.md`), 'utf8'), values);
}

/** Fills each `{{key}}` in one pass, so that a value is never read as a template. */
export function fill(template: string, values: Record<string, string | number>): string {
  return template
    .replace(PLACEHOLDER, (placeholder, key: string) => String(values[key] ?? placeholder))
    .trim();
}
