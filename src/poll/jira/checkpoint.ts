import type { Fields } from '../../domain/fields.js';
import { asText } from '../../domain/json.js';
import type { Jira } from '../../forge/jira/client.js';
import { pathOf } from '../../forge/jira/issues.js';

const BACKFILL_MS = 24 * 60 * 60_000;

/** The issue property that says up to when an issue's activity has been dealt with for this repository. */
export function checkpointKey(repo: string): string {
  return `fullsend.poll.${repo.replaceAll('.', '%2E').replace('/', '.')}.lastCheck`;
}

/** Whoever can edit the issue can write it, so a time that cannot be right counts as none. */
export function checkpointIn(sent: Fields, key: string, now: number): number {
  const time = Date.parse(asText(sent.at('properties', key).raw()) ?? '');
  return time <= now ? time : now - BACKFILL_MS;
}

export async function moveCheckpoint(
  jira: Jira,
  number: number,
  { key, to }: { key: string; to: number },
): Promise<void> {
  await jira.send('PUT', `${pathOf(number)}/properties/${encodeURIComponent(key)}`, {
    body: new Date(to).toISOString(),
    needs: 'Edit issues',
  });
}
