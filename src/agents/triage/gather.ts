import { validate } from '#generated/triage-result';
import type { Briefing } from '../../run/briefing.js';
import { relatedTo } from '../related.js';
import { searchWords } from '../similarity.js';
import { labelsFile, listingsFile, threadFile } from '../staging.js';
import type { StepContext } from '../steps.js';
import { findOriginal, objectionTo } from './objections.js';

export async function gather({ forge, thread, request, trustedSha }: StepContext): Promise<Briefing> {
  const backlog = await forge.backlog(searchWords(thread.title));
  const related = relatedTo(thread, backlog);
  return {
    start: { headSha: trustedSha, labels: thread.labels },
    files: {
      'thread.md': threadFile(thread),
      'related.md': listingsFile('Issues and pull requests with similar words, closest first', related),
      'open-pulls.md': listingsFile('Open pull requests that would close this issue', thread.closedBy),
      'labels.md': labelsFile(thread, backlog.recent),
    },
    async objections(result) {
      if (!validate(result)) return [];
      const original =
        related.find(({ number }) => number === result.duplicate_of) ?? (await findOriginal(result, forge));
      const objection = objectionTo(result, { thread, request, original });
      return objection ? [objection] : [];
    },
  };
}
