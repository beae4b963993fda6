import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { posix } from 'node:path';
import { findEntry } from '../config/config.js';
import { readSource, sourceName } from '../config/files.js';
import type { Harness } from '../config/harness.js';
import { isRecord, splitFrontmatter } from '../config/yaml.js';
import { FullsendError } from '../domain/errors.js';
import type { Clone } from '../git/clone.js';
import type { Instructions, Persona } from '../runtime/runtime.js';
import { locate, type Project } from './project.js';

interface Page extends Persona {
  path: string;
  skills: string[];
}

/** Reads the agent, its skills and their sub-agents. Skills that its frontmatter names join its prompt, which saves a turn. */
export async function loadInstructions(
  name: string,
  harness: Harness,
  { project, clone, delegates }: { project: Project; clone: Clone; delegates: boolean },
): Promise<Instructions> {
  const [agent, skills, conventions] = await Promise.all([
    readPage(project, harness.agent, name),
    readSkills(project, harness.skills ?? []),
    readConventions(project, clone),
  ]);
  const preloaded = skills.filter((skill) => agent.skills.includes(skill.name));
  const subagents = delegates ? await Promise.all(skills.map((skill) => readSubagents(project, skill))) : [];
  const chosen = findEntry(project.config, name)?.subagents ?? {};
  const aliases: Record<string, string | undefined> = project.config.models?.aliases ?? {};
  const withModel = (page: Page, model = page.model): Persona => ({
    ...page,
    model: model && (aliases[model] ?? model),
  });

  return {
    agent: {
      ...withModel(agent, harness.model),
      name,
      prompt: [agent, ...preloaded].map(({ prompt }) => prompt).join('\n\n'),
    },
    effort: harness.effort,
    subagents: subagents
      .flat()
      .map((page) => withModel(page, chosen[page.name] ?? chosen.default ?? undefined)),
    // A preloaded skill's other files are still there to be read.
    skills: skills.map((skill) => ({ name: skill.name, folder: locate(project, posix.dirname(skill.path)) })),
    conventions,
  };
}

/** A later skill replaces an earlier one of the same name, so a child harness wins. */
async function readSkills(project: Project, folders: string[]): Promise<Page[]> {
  const pages = await Promise.all(
    folders.map((folder) => readPage(project, `${folder}/SKILL.md`, posix.basename(folder))),
  );
  return [...new Map(pages.map((page) => [page.name, page])).values()];
}

async function readSubagents(project: Project, skill: Page): Promise<Page[]> {
  const folder = `${posix.dirname(skill.path)}/sub-agents`;
  const files = existsSync(locate(project, folder)) ? await readdir(locate(project, folder)) : [];
  return Promise.all(
    files
      .filter((file) => file.endsWith('.md'))
      .map((file) => readPage(project, `${folder}/${file}`, posix.basename(file, '.md'))),
  );
}

async function readConventions(project: Project, clone: Clone): Promise<string | undefined> {
  const found = await Promise.all([
    clone.readFile(project.sha, 'AGENTS.md'),
    clone.readFile(project.sha, 'CLAUDE.md'),
    project.sources.repo('AGENTS.md'),
  ]);
  return found.find((text) => text !== undefined);
}

async function readPage({ sources }: Project, path: string, defaultName: string): Promise<Page> {
  const file = sourceName(sources, path);
  const text = await readSource(sources, path);
  if (text === undefined)
    throw new FullsendError(`${file} does not exist.`, 'Add it, or correct the path in the harness.');
  const { data, body } = splitFrontmatter(text, file);
  const field = (key: string): unknown => (isRecord(data) ? data[key] : undefined);
  const word = (key: string) => (typeof field(key) === 'string' ? String(field(key)) : undefined);
  const name = word('name') ?? defaultName;
  if (!/^\w[\w.-]*$/.test(name))
    throw new FullsendError(`${file} has the name "${name}".`, 'Use letters, digits and hyphens.');
  return {
    path,
    name,
    description: word('description') ?? name,
    prompt: body.trim(),
    model: word('model'),
    tools: namesIn(field('tools')),
    skills: namesIn(field('skills')) ?? [],
  };
}

/** A YAML list, or names between commas such as `Bash(gh,jq), Skill`. */
function namesIn(value: unknown): string[] | undefined {
  if (Array.isArray(value)) return value.map(String);
  return typeof value === 'string' ? (value.match(/[^\s,(]+(\([^)]*\))?/g) ?? []) : undefined;
}
