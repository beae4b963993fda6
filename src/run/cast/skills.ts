import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { directoryReader, sourceName } from '../../config/files.js';
import type { Harness } from '../../config/harness.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import type { Clone } from '../../git/clone.js';
import { exportTree, treesAt } from '../../git/trees.js';
import { within } from '../../sandbox/paths.js';
import type { Host } from '../host.js';
import { locate, type Project } from '../project.js';
import { readResource } from '../harness-files.js';
import { parsePage, type Page } from './page.js';

export interface Skill extends Page {
  /** On the host. */
  folder: string;
  /** What messages call the folder. */
  label: string;
}

export interface SkillSources extends Pick<Host, 'scratch' | 'log'> {
  project: Project;
  clone: Clone;
}

const REPOSITORY_FOLDERS = ['.agents/skills', '.claude/skills'];

/** A skill is known by its declared name. Of the harness's a later one wins, and the repository's only add. */
export async function loadSkills(
  harness: Harness,
  sources: SkillSources,
): Promise<{ listed: Skill[]; repository: Skill[] }> {
  const [own, found] = await Promise.all([
    Promise.all((harness.skills ?? []).map((entry) => listedSkill(entry, sources))),
    repositorySkills(sources),
  ]);
  const listed = byName(own);
  const repository = byName(found.toReversed()).filter(({ name, label }) => {
    const taken = listed.find((skill) => skill.name === name);
    if (taken) {
      sources.log.warn(
        `${label} is ignored, because ${taken.label} is also named ${name}. To replace that skill, move yours to ${sources.project.sources.label}/skills/${name} and list it under \`skills:\` in the harness. To use both, rename yours.`,
      );
    }
    return !taken;
  });
  return { listed, repository };
}

export async function readSubagents({ folder, label }: Skill): Promise<Page[]> {
  const files = existsSync(join(folder, 'sub-agents')) ? await readdir(join(folder, 'sub-agents')) : [];
  return Promise.all(
    files
      .filter((file) => file.endsWith('.md'))
      .map(async (file) =>
        parsePage(
          await directoryReader(folder)(`sub-agents/${file}`),
          `${label}/sub-agents/${file}`,
          posix.basename(file, '.md'),
        ),
      ),
  );
}

function byName(skills: Skill[]): Skill[] {
  return [...new Map(skills.map((skill) => [skill.name, skill])).values()];
}

async function readSkill(folder: string, label: string): Promise<Skill> {
  const text = await directoryReader(folder)('SKILL.md');
  return { ...parsePage(text, `${label}/SKILL.md`, posix.basename(label)), folder, label };
}

async function listedSkill(
  entry: NonNullable<Harness['skills']>[number],
  { project, scratch }: SkillSources,
): Promise<Skill> {
  const { source, files } = typeof entry === 'string' ? { source: entry, files: undefined } : entry;
  const label = sourceName(project.sources, source);
  const skill = await readSkill(locate(project, source), label);
  if (!files) return skill;

  const folder = await mkdtemp(join(scratch, 'skill-'));
  await cp(skill.folder, folder, { recursive: true, dereference: true });
  for (const [file, replacement] of Object.entries(files)) {
    const path = join(folder, file);
    if (!within(dirname(path), folder))
      throw new FullsendError(`"${file}" is not a file of ${label}.`, 'Name it relative to that folder.');
    await rm(path, { recursive: true, force: true });
    if (replacement === null) continue;
    await mkdir(dirname(path), { recursive: true });
    const { content, mode } = await readResource(project, replacement);
    await writeFile(path, content, { mode });
  }
  return readSkill(folder, label);
}

/** From the trusted commit, so a pull request cannot teach its own reviewer. One that is broken stops no agent. */
async function repositorySkills({ project, clone: { git }, scratch, log }: SkillSources): Promise<Skill[]> {
  const roots = await treesAt(git, project.sha, REPOSITORY_FOLDERS);
  const paths = await Promise.all(
    roots.map(async ({ path, tree }) =>
      (await git.text(['ls-tree', '--name-only', tree])).split('\n').map((name) => `${path}/${name}`),
    ),
  );
  const skills: Skill[] = [];
  for (const { path, tree } of await treesAt(git, project.sha, paths.flat())) {
    const folder = await mkdtemp(join(scratch, 'skill-'));
    await exportTree(git, tree, folder);
    try {
      if (existsSync(join(folder, 'SKILL.md'))) skills.push(await readSkill(folder, path));
    } catch (error) {
      log.warn(`The skill ${path} is left out. ${messageOf(error)}`);
    }
  }
  return skills;
}
