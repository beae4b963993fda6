import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readSource, sourceName } from '../../config/files.js';
import type { Harness } from '../../config/harness.js';
import type { Clone } from '../../git/clone.js';
import type { Instructions, Plugin } from '../../runtime/runtime.js';
import type { Project } from '../project.js';
import { existing } from '../harness-files.js';
import { parsePage } from './page.js';
import { loadSkills, readSubagents, type SkillSources } from './skills.js';

const CLAUDE_MANIFESTS = ['plugin.json', '.claude-plugin/plugin.json'];

/** Reads the agent, its skills and their sub-agents. Skills that its frontmatter names join its prompt, which saves a turn. */
export async function loadInstructions(
  name: string,
  harness: Harness,
  sources: SkillSources,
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
  const subagents = await Promise.all(listed.map(readSubagents));
  return {
    agent: { ...agent, name, prompt: [agent, ...preloaded].map(({ prompt }) => prompt).join('\n\n') },
    effort: agent.effort,
    subagents: subagents.flat(),
    // A preloaded skill's other files are still there to be read.
    skills: skills.map(({ name, description, folder }) => ({ name, description, folder })),
    plugins: pluginsOf(harness, project),
    conventions,
  };
}

/** Of two plugins with one name, the later is kept, so a child harness wins. */
function pluginsOf({ plugins = [] }: Harness, project: Project): Plugin[] {
  const found = plugins.map((entry): Plugin => {
    const { path: written, env, pi } = typeof entry === 'string' ? { path: entry } : entry;
    const path = existing(project, written);
    const format = CLAUDE_MANIFESTS.some((file) => existsSync(join(path, file))) ? 'claude' : 'pi';
    return { name: basename(path), format, path, env, args: pi?.args };
  });
  return [...new Map(found.map((plugin) => [plugin.name, plugin])).values()];
}

async function readConventions(project: Project, clone: Clone): Promise<string | undefined> {
  const found = await Promise.all([
    clone.readFile(project.sha, 'AGENTS.md'),
    clone.readFile(project.sha, 'CLAUDE.md'),
    project.sources.repo('AGENTS.md'),
  ]);
  return found.find((text) => text !== undefined);
}
