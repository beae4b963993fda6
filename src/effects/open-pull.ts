import type { OpenPullEffect } from '../domain/effect.js';
import { messageOf } from '../domain/errors.js';
import { isWrite, writeMarker } from '../state/markers.js';
import { compose, composeTitle, type Done, type Publication } from './publication.js';
import { isRefusal } from './uncertain.js';

async function assign(number: number, login: string, { forge, log }: Publication): Promise<void> {
  await forge.assign(number, login).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    log.warn(`#${number} was not assigned to ${login}. ${error.message}`);
  });
}

async function enableAutoMerge(
  number: number,
  { autoMerge }: OpenPullEffect,
  { forge, log }: Publication,
): Promise<void> {
  if (!autoMerge) return;
  const whyNot = forge.firesEvents
    ? await forge.enableAutoMerge(number, autoMerge.method).catch(messageOf)
    : "CI on a pull request opened with GITHUB_TOKEN waits for a person's approval. Use a GitHub App to merge automatically.";
  if (whyNot) log.warn(`Auto-merge was not enabled on #${number}. ${whyNot}`);
}

export async function openPull(effect: OpenPullEffect, publication: Publication): Promise<Done> {
  const { forge, run, log } = publication;
  const { branch, base, issue, assignee, draft } = effect;
  const key = `${run.id}-pull-${effect.id}`;
  const title = await composeTitle(effect.title, publication);
  const description = await compose({ markers: [writeMarker(key)], body: effect.body }, publication);
  const link = draft ? 'Refs' : issue.closes ? 'Closes' : 'Related to';
  const body = `${description}\n\n${link} #${issue.number}`;

  const open = await forge.openPullOn(branch);
  // What a person wrote in their own pull request stays.
  if (open?.ours && !isWrite(open, key)) await forge.updatePull(open.number, { title, body });
  const pull = open ?? (await forge.createPull({ branch, base, title, body, draft }));
  if ('refused' in pull) {
    log.warn(`${pull.refused} Open the pull request at ${pull.openUrl}`);
    return { refused: { why: pull.refused, url: pull.openUrl } };
  }
  if (assignee) await assign(pull.number, assignee, publication);
  await enableAutoMerge(pull.number, effect, publication);
  return { made: { repo: forge.repo, number: pull.number, url: pull.url, labels: open?.labels ?? [] } };
}
