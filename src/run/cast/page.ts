import { splitFrontmatter } from '../../config/yaml.js';
import { FullsendError } from '../../domain/errors.js';
import { isRecord } from '../../domain/json.js';
import type { Persona } from '../../runtime/runtime.js';

/** A Markdown file with frontmatter: an agent, a sub-agent or a skill. */
export interface Page extends Persona {
  skills: string[];
  effort: string | undefined;
}

/** `file` is what messages call it. */
export function parsePage(text: string | undefined, file: string, defaultName: string): Page {
  if (text === undefined)
    throw new FullsendError(`${file} does not exist.`, 'Add it, or correct the path in the harness.');
  const { data, body } = splitFrontmatter(text, file);
  const field = (key: string): unknown => (isRecord(data) ? data[key] : undefined);
  const word = (key: string) => (typeof field(key) === 'string' ? String(field(key)) : undefined);
  const name = word('name') ?? defaultName;
  if (!/^\w[\w.-]*$/.test(name))
    throw new FullsendError(`${file} has the name "${name}".`, 'Use letters, digits and hyphens.');
  return {
    name,
    description: word('description') ?? name,
    prompt: body.trim(),
    model: word('model'),
    effort: word('effort') ?? word('thinking'),
    tools: namesIn(field('tools')),
    skills: namesIn(field('skills')) ?? [],
  };
}

/** A YAML list, or names between commas such as `Bash(gh,jq), Skill`. */
function namesIn(value: unknown): string[] | undefined {
  if (Array.isArray(value)) return value.map(String);
  return typeof value === 'string' ? (value.match(/[^\s,(]+(\([^)]*\))?/g) ?? []) : undefined;
}
