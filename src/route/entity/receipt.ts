// What counts as handled.
import type { Act, History, RunReceipt } from '../../domain/history.js';
import type { RunRequest, Watermark } from '../../domain/request.js';
import { readState, stateCarrier } from '../../state/state.js';

const NOTHING: Watermark = { through: '', ids: [] };

/** UTC with nine fractional digits, so that two times compare as text. */
export function instant(time: string): string {
  // GitHub's own form needs no parsing, which every agent would repeat for every comment.
  if (time.length === 20 && time.endsWith('Z')) return `${time.slice(0, -1)}.000000000Z`;
  return new Date(time).toISOString().replace('Z', '000000Z');
}

export function covers({ through, ids }: Watermark, { key, revisedAt }: Act): boolean {
  const at = instant(revisedAt);
  return at < through || (at === through && ids.includes(key));
}

export function watermarkOf(acts: Act[]): Watermark {
  return acts
    .map(({ key, revisedAt }) => ({ through: instant(revisedAt), ids: [key] }))
    .reduce(later, NOTHING);
}

function later(one: Watermark, other: Watermark): Watermark {
  const { through, ids } = one.through > other.through ? one : other;
  return { through, ids: one.through === other.through ? [...new Set([...one.ids, ...ids])] : ids };
}

/** Before its first receipt, an agent has handled all that preceded its last result, so switching polls on repeats nothing. */
export function handledBy(agent: string, history: History): { receipt?: RunReceipt; handled: Watermark } {
  const { receipt, published } = readState(history, agent);
  if (receipt) return { receipt, handled: { through: receipt.through, ids: receipt.ids } };
  const carrier = published?.length ? stateCarrier(history, agent) : undefined;
  const result = history.comments.find((comment) => comment === carrier);
  return { handled: result ? { through: instant(result.revisedAt), ids: [] } : NOTHING };
}

/** Only a success moves the watermark, and nothing moves it back. */
export function nextReceipt(
  last: RunReceipt | undefined,
  { seen, headSha }: Pick<RunRequest, 'headSha'> & Required<Pick<RunRequest, 'seen'>>,
  { outcome, url, now }: { outcome: RunReceipt['outcome']; url: string | undefined; now: Date },
): RunReceipt {
  const succeeded = outcome === 'success';
  const byPoll = seen.by === 'poll';
  const at = instant(now.toISOString());
  return {
    ...later(last ?? seen.handled, succeeded ? seen.newest : NOTHING),
    at,
    outcome,
    failures: succeeded ? 0 : (last?.failures ?? 0) + 1,
    tried: seen.newest.through,
    polled: (last?.polled ?? 0) + Number(succeeded && byPoll),
    polled_at: byPoll ? at : last?.polled_at,
    head_sha: succeeded ? headSha : last?.head_sha,
    run_url: url,
  };
}
