import type { Config } from '../config/config.js';
import { messageOf } from '../domain/errors.js';
import { isTrackerNumber } from '../domain/tracker-number.js';
import type { Forges, Surroundings } from '../forge/forge.js';
import { commentedSince } from '../forge/jira/comments.js';
import { openTracker, type TrackerOptions } from './open.js';
import { overlay } from '../forge/overlay.js';

/** A day's budget covers the forge's threads and the tracker's issues together, so a run on either counts the other. */
export function withSharedBudget(forges: Forges, config: Config, options: TrackerOptions): Forges {
  const inTracker = async (since: Date) => commentedSince(openTracker(config, options).jira, since);
  /** An outage of the tracker must not stop work on the forge. */
  function uncounted(error: unknown): Surroundings['recent'] {
    options.log.warn(`What was spent on Jira's issues is not counted in \`budget.day\`. ${messageOf(error)}`);
    return [];
  }
  return overlay(forges, {
    reader(role) {
      const forge = forges.reader(role);
      return overlay(forge, {
        async surroundings(number, since) {
          const [own, other = []] = await Promise.all([
            forge.surroundings(number, since),
            isTrackerNumber(number) ? forge.recentTalk?.(since) : inTracker(since).catch(uncounted),
          ]);
          return { ...own, recent: [...own.recent, ...other] };
        },
      });
    },
  });
}
