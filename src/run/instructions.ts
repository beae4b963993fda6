import { posix } from 'node:path';
import { findEntry } from '../config/config.js';
import { readSource, sourceName } from '../config/files.js';
import type { Harness } from '../config/harness.js';
import type { Clone } from '../git/clone.js';
import type { Instructions, Persona } from '../runtime/runtime.js';
import { parsePage, type Page } from './page.js';
import type { Project } from './project.js';
import { existing } from './resources.js';
import { loadSkills, readSubagents, type SkillSources } from './skills.js';

/** Reads the agent, its skills and their sub-agents. Skills that its frontmatter names join its prompt, which saves a turn. */
export async function loadInstructions(
  name: string,
  harness: Harness,
  { delegates, ...sources }: SkillSources & { delegates: boolean },
): Promise<Instructions> {
  const { project, clone } = sources;
  const [text, { listed, repository }, conventions] = await Promise.all([
    readSource(project.sources, harness.agent),
    loadSkills(harness, sources),
    readConventions(project, clone),
  ]);
  const agent = parsePage(text, sourceName(project.sources, harness.agent), name);
  const skills = [...listed, ...repository];
  const preloaded = skills.filter((skill) => agent.skills.includes(skill.name));
  const subagents = delegates ? await Promise.all(listed.map(readSubagents)) : [];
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
    skills: skills.map(({ name, folder }) => ({ name, folder })),
    plugins: (harness.plugins ?? []).map((entry) => {
      const { path, env, pi } = typeof entry === 'string' ? { path: entry } : entry;
      return { name: posix.basename(path), folder: existing(project, path), env, piArgs: pi?.args };
    }),
    conventions,
  };
}

async function readConventions(project: Project, clone: Clone): Promise<string | undefined> {
  const found = await Promise.all([
    clone.readFile(project.sha, 'AGENTS.md'),
    clone.readFile(project.sha, 'CLAUDE.md'),
    project.sources.repo('AGENTS.md'),
  ]);
  return found.find((text) => text !== undefined);
}
