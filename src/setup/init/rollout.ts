import type { Sources } from '../../config/files.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import { sameName } from '../../domain/names.js';
import { offerFiles } from '../../forge/github/offer.js';
import { fingerprint } from '../../text/fingerprint.js';
import { inlineCode } from '../../text/markdown.js';
import { Draft } from '../edit/draft.js';
import { choose, type Choices, type InitFlags } from './choices.js';
import { accessOf, draftFiles, type FileResult } from './files.js';
import { followUp } from './follow-ups.js';
import type { ModelAccess } from './model-access.js';
import type { Progress, Surroundings } from './sequel.js';

export interface RepoResult {
  repo: string;
  state: 'opened' | 'already open' | 'closed' | 'up to date' | 'would open' | 'failed';
  url?: string;
  error?: string;
  files?: FileResult[];
  access?: ModelAccess;
}

interface Rollout extends Surroundings {
  choices: Choices;
  folder: string;
  sources: Sources;
}

/** Opens a pull request with the set-up in each repository. */
export async function rollOut(
  flags: InitFlags & { repos: string[] },
  { folder, sources }: Pick<Rollout, 'folder' | 'sources'>,
  surroundings: Surroundings,
): Promise<Progress & { repos: RepoResult[] }> {
  const names = parseRepos(flags);
  const choices = await choose(flags, surroundings.dialogue, sources.remote);
  const repos: RepoResult[] = [];
  // One at a time: GitHub's secondary limits punish writes made in parallel.
  for (const repo of names) {
    repos.push(
      await offerTo(repo, { ...surroundings, choices, folder, sources }).catch((error: unknown) => ({
        repo,
        state: 'failed',
        error: messageOf(error),
      })),
    );
  }
  const targets = repos.flatMap(({ repo, access, state }) =>
    access && state !== 'closed' ? { repo, access } : [],
  );
  const progress = await followUp({ ...surroundings, choices, targets });
  const waiting = repos.some(({ state }) => state === 'opened' || state === 'already open');
  return {
    ...progress,
    repos,
    todo: targets.length > 0 ? [...progress.todo, ...(waiting ? ['Merge the pull requests.'] : [])] : [],
    failed: progress.failed || repos.some(({ state }) => state === 'failed'),
  };
}

function parseRepos({ repos, app }: InitFlags & { repos: string[] }): string[] {
  const names = repos.flatMap((typed) => typed.match(/[^\s,]+/g) ?? []);
  const odd = names.find((name) => !/^\w[\w.-]*\/[\w.-]+$/.test(name));
  if (odd) throw new FullsendError(`"${odd}" is not a repository.`, 'Write it as owner/name.');
  if (app && new Set(names.map((name) => name.toLowerCase().split('/')[0])).size > 1)
    throw new FullsendError('An App of your own serves one owner.', 'Run this once for each owner.');
  return names.filter((name, index) => names.findIndex((other) => sameName(other, name)) === index);
}

async function offerTo(repo: string, rollout: Rollout): Promise<RepoResult> {
  const { choices, folder, sources } = rollout;
  const admin = await rollout.openAdmin(repo);
  const head = await admin.head();
  const draft = new Draft(head, folder, { ...sources, label: folder });
  const scene = { ...rollout, draft };
  // The preset is the organization's file, and the pull request is the question. The others are the repository's.
  const preset = await draft.configFile('config.base');
  const files = await draftFiles({ ...scene, mayReplace: (path) => Promise.resolve(path === preset) });
  const found = { repo, files, access: await accessOf(scene) };
  const changes = draft.changes.map(({ path, after }) => ({ path, text: after }));
  if (changes.length === 0) return { ...found, state: 'up to date' };
  if (choices.dryRun) return { ...found, state: 'would open' };

  const digest = fingerprint(JSON.stringify(changes), 8);
  const offer = { branch: `fullsend/setup-${digest}`, parent: head.sha, files: changes };
  const title = files.some(({ state }) => state !== 'created')
    ? 'Update the fullsend set-up'
    : 'Set up fullsend';
  return { ...found, ...(await offerFiles(admin, { ...offer, title, body: describe(found) })) };
}

function describe({ files, access }: { files: FileResult[]; access: ModelAccess }): string {
  const needs = access.secrets.map((name) => `It needs the secret ${inlineCode(name)}. `).join('');
  return [
    "Once this is merged, fullsend's agents work on this repository's issues and pull requests.",
    files.map(({ path, state }) => `- ${inlineCode(path)}: ${state}`).join('\n'),
    `${needs}\`fullsend doctor\` checks the set-up, and setting the variable \`FULLSEND_KILL_SWITCH\` to \`true\` stops every agent.`,
  ].join('\n\n');
}
