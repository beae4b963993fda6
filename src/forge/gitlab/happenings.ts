import type { Actor } from '../../domain/access.js';
import { FullsendError } from '../../domain/errors.js';
import type { Change, Entity, ForgeEvent } from '../../domain/event.js';
import type { Act } from '../../domain/history.js';
import { mapInTurns } from '../../domain/in-turns.js';
import type { ForgeWriter } from '../forge.js';
import { parseDispatch } from '../dispatch-inputs.js';
import type { Client } from './client.js';
import { DESCRIBED, readHistory, RETITLED } from './history.js';
import { changedSince, openPullOn } from './listings.js';
import { createNote, type Note } from './notes.js';
import { numberOf } from './numbers.js';
import { testedBy, type Pipeline } from './pipelines.js';
import { isMergeRequest, toActor, type Account, type Item } from './shapes.js';

/** An event, pieced together from what it left behind. */
export interface Happening {
  /** The same at every poll. */
  key: string;
  at: number;
  event: ForgeEvent;
  /** Our own note that carried it, and is of no use afterwards. */
  carrier?: number | undefined;
}

const HANDOFF = /^<!-- fullsend:handoff:v1 (\S+) (\S+) -->/;

/** What GitLab's own notes record. */
const RECORDS = [
  { on: 'issue', pattern: DESCRIBED, kind: 'edited' },
  { on: 'issue', pattern: RETITLED, kind: 'edited' },
  { on: 'pull', pattern: /^added \d+ commits?/, kind: 'synchronized' },
  { on: 'pull', pattern: /^marked this merge request as \*\*ready\*\*/, kind: 'marked_ready' },
] as const;

/** A hand-off that no label, push or review stands for waits in an internal note until a poll has answered it. */
export async function dispatch(
  client: Client,
  { agent, number, handoff }: Parameters<ForgeWriter['dispatch']>[0],
): Promise<void> {
  const encoded = Buffer.from(JSON.stringify(handoff)).toString('base64');
  const body = `<!-- fullsend:handoff:v1 ${agent} ${encoded} -->\nWaiting for the ${agent} agent.`;
  await createNote(client, number, { body, internal: true });
}

/** Oldest first. It throws unless everything could be read. */
export async function happeningsSince(client: Client, since: Date): Promise<Happening[]> {
  const [self, items, failures] = await Promise.all([
    client.self(),
    changedSince(client, since),
    ciFailures(client, since),
  ]);
  const found = await mapInTurns(items, async (item) =>
    happeningsOn(item, await readHistory(client, item), self),
  );
  return [...found.flat(), ...failures]
    .filter(({ at }) => at >= since.getTime())
    .sort((one, other) => one.at - other.at);
}

function happeningsOn(item: Item, history: Awaited<ReturnType<typeof readHistory>>, self: Account) {
  const { number, url, kind, state, author, labels, pull, notes } = history;
  const entity: Entity = { number, url, kind, state, author, labels, pull };
  const source = { system: 'gitlab', type: pull ? 'merge_request' : 'issue', action: undefined } as const;
  const found: Happening[] = [];
  function add({ key, createdAt, actor }: Omit<Act, 'revisedAt'>, change: Change): void {
    if (!actor) return;
    // Notes are timed in whole seconds.
    const at = createdAt.replace(/\.\d+/, '');
    const event = { kind: 'activity', source, actor, entity, change, at } as const;
    found.push({ key: `${number}-${key}`, at: Date.parse(createdAt), event });
  }

  // An issue that an agent files is triaged only if it is labelled for that.
  if (state === 'open' && (pull || item.author?.id !== self.id))
    add({ key: 'opened', createdAt: item.created_at, actor: author }, { kind: 'opened' });
  if (state !== 'open' && history.closedAt) {
    const closer = isMergeRequest(item) && state === 'merged' ? item.merge_user : item.closed_by;
    const { closedAt: createdAt } = history;
    add({ key: `${state}-${createdAt}`, createdAt, actor: toActor(closer, self) }, { kind: state });
  }
  for (const note of [...history.comments, ...history.lineComments])
    add(note, { kind: 'comment_added', id: note.id, body: note.body });
  for (const act of history.labelings) add(act, { kind: 'label_changed', label: act.label, action: 'added' });
  for (const review of history.reviews.filter(({ state }) => state !== 'dismissed'))
    add(review, { kind: 'review_submitted', state: review.state });
  for (const note of notes) {
    const record = RECORDS.find(({ on, pattern }) => note.system && on === kind && pattern.test(note.body));
    if (record && state === 'open') add(note, { kind: record.kind });
    const event = note.internal && note.actor && handoffIn(note, note.actor, number);
    const carrier = note.ours ? note.id : undefined;
    if (event) found.push({ key: `${number}-${note.key}`, at: Date.parse(note.createdAt), event, carrier });
  }
  return found;
}

/** It is only a claim: routing checks who made it. */
function handoffIn({ body }: Note, actor: Actor, number: number): ForgeEvent | undefined {
  const [, agent, encoded] = HANDOFF.exec(body) ?? [];
  if (!encoded) return undefined;
  const inputs = { agent, number: String(number), handoff: Buffer.from(encoded, 'base64').toString() };
  try {
    return parseDispatch(inputs, actor, { system: 'gitlab', type: 'note', action: undefined });
  } catch (error) {
    if (error instanceof FullsendError) return { kind: 'ignored', reason: error.problem };
    throw error;
  }
}

/** A pipeline that fails leaves no trace on its merge request. */
async function ciFailures(client: Client, since: Date): Promise<Happening[]> {
  const query = { status: 'failed', updated_after: since.toISOString() };
  const [self, pipelines] = await Promise.all([client.self(), client.list<Pipeline>('pipelines', query)]);
  const failures = await mapInTurns(pipelines, async (pipeline) => {
    const { id, ref, source, updated_at } = pipeline;
    if (source === 'schedule') return [];
    const iid = Number(/^refs\/merge-requests\/(\d+)\//.exec(ref)?.[1]);
    const number = iid ? numberOf('pull', iid) : (await openPullOn(client, ref))?.number;
    if (!number) return [];
    const headSha = await testedBy(client, pipeline);
    const event = { kind: 'ci-failed', actor: toActor(self, self), number, headSha } as const;
    return [{ key: `pipeline-${id}`, at: Date.parse(updated_at), event }];
  });
  return failures.flat();
}
