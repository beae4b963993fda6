import { USUAL_WORKFLOW } from '../../config/workflow.js';
import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import { callersIn, ciNames, isMain, readWorkflows, WORKFLOWS } from '../callers.js';
import type { Draft } from '../edit/draft.js';
import { readTemplate } from '../templates.js';
import { callerText, FORK_SIGNAL } from './caller-text.js';
import type { Choices } from './choices.js';
import { commandsFor } from './commands.js';
import { configText } from './config-text.js';
import { gitlabJob, gitlabPipeline } from './gitlab.js';
import { modelAccess, type ModelAccess } from './model-access.js';
import { draftSpecLoop } from './spec-loop.js';

export interface Scene {
  draft: Draft;
  choices: Choices;
  environment: Environment;
  installRoot: string;
  /** Asked about each file that is there and differs. */
  mayReplace: (path: string) => Promise<boolean>;
}

export interface FileResult {
  path: string;
  state: 'created' | 'replaced' | 'edited' | 'unchanged' | 'kept';
}

type Writer = (scene: Scene) => Promise<{ path: string; text: string } | undefined>;

/** In order: each sees what the earlier ones wrote. */
const WRITERS: Writer[] = [preset, config, caller, forkSignal];
const GITLAB_WRITERS: Writer[] = [preset, config, gitlabJob, gitlabPipeline];

/** Puts the whole set-up in the draft. */
export async function draftFiles(scene: Scene): Promise<FileResult[]> {
  const results: FileResult[] = [];
  const { draft, choices } = scene;
  if (choices.spec && choices.forge === 'gitlab')
    throw new FullsendError('The spec loop runs only on GitHub.', 'Leave out --spec.');
  for (const writer of choices.forge === 'gitlab' ? GITLAB_WRITERS : WRITERS) {
    const file = await writer(scene);
    // Adding the spec loop to a set-up is no occasion to replace it.
    if (!file || (choices.spec && writer !== preset && (await draft.read(file.path)) !== undefined)) continue;
    results.push(await place(file, scene));
  }
  if (!choices.spec) return results;

  for (const file of await draftSpecLoop(scene)) results.push(await place(file, scene));
  const edited = draft.changes.filter(({ path }) => !results.some((result) => result.path === path));
  return [...edited.map(({ path }) => ({ path, state: 'edited' as const })), ...results];
}

async function place(file: { path: string; text: string }, scene: Scene): Promise<FileResult> {
  const state = await fateOf(file, scene);
  if (state === 'created' || state === 'replaced') await scene.draft.write(file.path, file.text);
  return { path: file.path, state };
}

export async function accessOf({
  draft,
  choices,
  environment,
}: Omit<Scene, 'mayReplace'>): Promise<ModelAccess> {
  return modelAccess(choices.provider, await draft.config(), environment);
}

async function fateOf(
  { path, text }: { path: string; text: string },
  scene: Scene,
): Promise<FileResult['state']> {
  const existing = await scene.draft.read(path);
  if (existing === undefined) return 'created';
  if (existing.replace(/^\uFEFF|\r/g, '') === text.replace(/^\uFEFF|\r/g, '')) return 'unchanged';
  return scene.choices.force || (await scene.mayReplace(path)) ? 'replaced' : 'kept';
}

async function preset({ draft, choices }: Scene): ReturnType<Writer> {
  return choices.preset === undefined
    ? undefined
    : { path: await draft.configFile('config.base'), text: choices.preset };
}

async function config({ draft, choices }: Scene): ReturnType<Writer> {
  const commands = await commandsFor(draft, choices);
  const hasPreset = (await draft.read(await draft.configFile('config.base'))) !== undefined;
  return { path: await draft.configFile(), text: configText(choices, { commands, hasPreset }) };
}

/** A caller under another name is the file to replace: a second one would start every agent twice. */
async function caller(scene: Scene): ReturnType<Writer> {
  const { draft, choices, installRoot } = scene;
  const workflows = await readWorkflows(draft);
  const facts = { ci: ciNames(workflows), access: await accessOf(scene), folder: draft.folder, installRoot };
  const path = workflows.flatMap(callersIn).find(isMain)?.workflow.path ?? `${WORKFLOWS}/${USUAL_WORKFLOW}`;
  return { path, text: await callerText(choices, facts) };
}

/** People without access send their pull requests from forks. */
async function forkSignal({ draft, installRoot }: Scene): ReturnType<Writer> {
  const config = await draft.config();
  const name = `${FORK_SIGNAL}.yml`;
  if (!config.public.includes('review')) return undefined;
  return { path: `${WORKFLOWS}/${name}`, text: await readTemplate(installRoot, name) };
}
