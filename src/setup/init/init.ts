import { findEntry } from '../../config/config.js';
import { valueAt } from '../../config/yaml.js';
import { configGate } from '../../route/gates.js';
import { saveChanges, type Draft } from '../edit/draft.js';
import { agrees, choose, type InitFlags } from './choices.js';
import { accessOf, draftFiles, type FileResult } from './files.js';
import { followUp } from './follow-ups.js';
import { leftOnGitLab } from './gitlab.js';
import type { Progress, Surroundings } from './sequel.js';

export interface Checkout {
  draft: Draft;
  top: string;
  repo: string | undefined;
}

export async function initCheckout(
  flags: InitFlags,
  { draft, top, repo }: Checkout,
  surroundings: Surroundings,
): Promise<Progress & { files: FileResult[] }> {
  const { dialogue } = surroundings;
  const choices = await choose(flags, dialogue, draft.sources.remote);
  const scene = { ...surroundings, draft, choices };
  const files = await draftFiles({
    ...scene,
    mayReplace: (path) => agrees(dialogue, `Replace ${path}?`, false),
  });
  const access = await accessOf(scene);
  if (!choices.dryRun) await saveChanges(draft.changes, top);

  const onGitLab = choices.forge === 'gitlab';
  const progress = onGitLab
    ? { done: [], todo: await leftOnGitLab(draft, access), failed: false }
    : await followUp({ ...scene, targets: [{ repo, access }] });
  const kept = files.filter(({ state }) => state === 'kept').map(({ path }) => path);
  const written = draft.changes.map(({ path }) => path);
  const todo = [
    kept.length > 0 &&
      `To replace ${kept.join(' and ')}, run this again with --force. To update a set-up of the Go implementation, run \`fullsend migrate\`.`,
    ...progress.todo,
    (await lacksVerify(draft)) &&
      `No test command was found. Give code and fix a \`verify\` in ${await draft.configFile()}.`,
    written.length > 0 && `Commit ${written.join(', ')} to the default branch.`,
    onGitLab ? 'Check it: fullsend poll --forge gitlab --dry-run' : 'Check it all: fullsend doctor',
  ];
  return { ...progress, files, todo: todo.filter((line) => typeof line === 'string') };
}

async function lacksVerify(draft: Draft): Promise<boolean> {
  const config = await draft.config();
  const entry = findEntry(config, 'code');
  const isTold = entry?.source ?? entry?.origins.some(({ harness }) => valueAt(harness, ['verify']));
  return !configGate('code', config) && !isTold;
}
