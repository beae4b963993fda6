import type { Config } from '../config/config.js';
import type { Block, Effect } from '../domain/effect.js';
import type { Listing, Thread } from '../domain/thread.js';
import type { Forge } from '../forge/forge.js';
import type { Clone } from '../git/clone.js';
import { withMarkers } from '../state/markers.js';
import { BODY_LIMIT, fitBody } from '../text/fit.js';
import { hostsOf } from '../text/links.js';
import type { Log } from '../text/log.js';
import { sanitiseLine } from '../text/sanitise.js';
import { redact } from '../text/secrets.js';
import type { Trace } from '../trace/trace.js';
import { receiptFor, withReceipts, type Receipt } from './receipt.js';

const TITLE_LIMIT = 250;

export interface ApplyContext {
  forge: Forge;
  clone: Clone;
  /** Read just before planning. Writes that would not change it are skipped. */
  thread: Thread;
  /** `id` is the outcome's, and `url` the workflow run's. Each of its comments carries the `markers`. */
  run: {
    id: string;
    agent: string;
    handoffKey?: string | undefined;
    url?: string | undefined;
    markers?: string[];
  };
  config: Pick<Config, 'keep_history' | 'workflow' | 'link_hosts'>;
  /** Needed only for a plan that holds a script. */
  runScript?: () => Promise<void>;
  secrets: string[];
  log: Log;
  trace: Trace;
}

/** One pass over a plan. Its `thread` is a copy that follows our writes. */
export interface Publication extends ApplyContext {
  receipts: Receipt[];
  /** The issues that we had filed, by repository. Each list is read once. */
  filed: Map<string, Listing[]>;
}

/** What an effect adds to its receipt. */
export type Done = Omit<Receipt, 'effect'>;

/** What an effect acts on. Undefined when it depends on something that was not made. */
export function targetOf({ on }: Pick<Effect, 'on'>, { thread, receipts }: Publication): Receipt['made'] {
  return on === undefined ? thread : receiptFor(receipts, on)?.made;
}

/** An effect's own markers may quote an agent. */
export function givenMarkers({ markers = [] }: { markers?: string[] }, { secrets }: Publication) {
  return Promise.all(markers.map((marker) => redact(marker, secrets)));
}

/** The whole text of a write: markers, then the sanitised body in the room that is left. */
export async function compose(
  parts: { markers: string[]; body: Block[]; footer?: string | undefined; limit?: number },
  { receipts, secrets, run, thread, config }: Publication,
): Promise<string> {
  const start = withMarkers(parts.markers, '');
  const room = (parts.limit ?? BODY_LIMIT) - start.length;
  const blocks = withReceipts(parts.body, receipts);
  const ours = [thread.url, run.url, ...receipts.map(({ made, refused }) => (made ?? refused)?.url)];
  const linkHosts = [...hostsOf(ours), ...(config.link_hosts ?? [])];
  return (
    start + (await fitBody({ blocks, footer: parts.footer }, { room, secrets, linkHosts, runUrl: run.url }))
  );
}

export async function composeTitle(title: string, { secrets }: Publication): Promise<string> {
  return (await sanitiseLine(title, TITLE_LIMIT, secrets)) || 'Untitled';
}
