import type { Briefing } from '../../run/briefing.js';
import { relatedTo } from '../related.js';
import { searchWords } from '../similarity.js';
import { listingsFile, threadFile } from '../staging.js';
import type { Skip, StepContext } from '../steps.js';
import { isDue, textDigestOf } from './due.js';

export async function gather({ forge, thread, request, trustedSha }: StepContext): Promise<Briefing | Skip> {
  if (request.cause === 'schedule' && !isDue(thread))
    return { skip: `#${thread.number} has been scored or closed since it was scheduled.` };

  const related = relatedTo(thread, await forge.backlog(searchWords(thread.title)));
  return {
    start: { headSha: trustedSha, labels: thread.labels, textDigest: textDigestOf(thread) },
    files: {
      'thread.md': threadFile(thread),
      'related.md': listingsFile('Issues and pull requests with similar words, closest first', related),
    },
  };
}
