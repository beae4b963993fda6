// The two cases in which publishing an outcome again would not end as publishing it once does.
import type { Plan } from '../domain/effect.js';
import { messageOf } from '../domain/errors.js';
import type { Outcome } from '../domain/outcome.js';
import type { Thread } from '../domain/thread.js';
import type { Forge } from '../forge/forge.js';
import { isWrite } from '../state/markers.js';
import { readState, withKey } from '../state/state.js';
import type { Log } from '../text/log.js';
import { changeState } from './change-state.js';

/** Names the run of an outcome's post-script, whose own writes carry no marker. */
export function scriptKey({ id }: Outcome): string {
  return `${id}-script`;
}

export function hasScript({ effects }: Plan): boolean {
  return effects.some(({ kind }) => kind === 'script');
}

/** Why this outcome must not be published again, if so. */
export function whyNotAgain(outcome: Outcome, thread: Thread): string | undefined {
  const { agent } = outcome.request;
  const { published = [] } = readState(thread, agent);
  const key = scriptKey(outcome);
  if (published.includes(key) || thread.comments.some((comment) => isWrite(comment, key)))
    return "Nothing was written: this outcome's post-script has run already.";
  return published.slice(0, -1).includes(outcome.id)
    ? `Nothing was written: this outcome was published before, and a later ${agent} run replaced it.`
    : undefined;
}

/** For a run that has no status comment to say that its post-script has run. */
export async function recordScript(
  { outcome, forge }: { outcome: Outcome; forge: Forge },
  log: Log,
): Promise<void> {
  const { agent, number } = outcome.request;
  await changeState({ forge, number, agent }, ({ published }) => ({
    published: withKey(published, scriptKey(outcome)),
  })).catch((error: unknown) =>
    log.warn(`Publishing this outcome again would repeat its post-script. ${messageOf(error)}`),
  );
}
