import type { FileIssueEffect } from '../domain/effect.js';
import { sameName } from '../domain/names.js';
import { filingKey, isWrite, writeMarker } from '../state/markers.js';
import { ensureLabels } from './labels.js';
import { compose, composeTitle, givenMarkers, type Done, type Publication } from './publication.js';
import { isRefusal } from './uncertain.js';

async function ensureIssue(effect: FileIssueEffect, publication: Publication): Promise<Done> {
  const { forge, filed, run } = publication;
  const { repo } = effect;
  const key = filingKey(run.id, effect.id);
  const issues = filed.get(repo) ?? (await forge.filedIssues(repo));
  filed.set(repo, issues);
  const existing = issues.find((issue) => isWrite(issue, key));
  if (existing)
    return { made: { repo, number: existing.number, url: existing.url, labels: existing.labels } };

  const labels = sameName(repo, forge.repo) ? await ensureLabels(effect.labels, publication) : effect.labels;
  const title = await composeTitle(effect.title, publication);
  const markers = [writeMarker(key), ...(await givenMarkers(effect, publication))];
  const body = await compose({ markers, body: effect.body }, publication);
  return { made: { repo, labels, ...(await forge.createIssue({ repo, title, body, labels })) } };
}

/** A refusal is not fatal: the receipt shows the draft. */
export async function fileIssue(effect: FileIssueEffect, publication: Publication): Promise<Done> {
  try {
    return await ensureIssue(effect, publication);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    publication.log.warn(`An issue was not filed in ${effect.repo}. ${error.message}`);
    return { refused: { why: error.message } };
  }
}
