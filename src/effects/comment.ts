import type { AgentState, CommentEffect } from '../domain/effect.js';
import type { Comment } from '../domain/thread.js';
import { foldHistory, splitHistory } from '../state/history.js';
import {
  findMarked,
  isWrite,
  markersOf,
  PLACEHOLDER_MARKER,
  splitMarkers,
  stickyMarker,
  writeMarker,
} from '../state/markers.js';
import { readState, stateMarker, withKey } from '../state/state.js';
import { BODY_LIMIT } from '../text/fit.js';
import { redactJson } from '../text/secrets.js';
import { compose, givenMarkers, type Done, type Publication } from './publication.js';

async function nextState(change: AgentState, { thread, run, secrets }: Publication): Promise<AgentState> {
  const state = readState(thread, run.agent);
  const merged = { ...state, ...change };
  return {
    ...merged,
    // An outcome that is published late must not give back rounds that were spent since.
    rounds: state.rounds === undefined ? change.rounds : Math.max(state.rounds, change.rounds ?? 0),
    memory: await redactJson(merged.memory, secrets),
    published: withKey(state.published, run.id),
    handoffs: withKey(state.handoffs, run.handoffKey),
  };
}

function earlierTexts(sticky: Comment): string[] {
  if (markersOf(sticky).includes(PLACEHOLDER_MARKER)) return [];
  const { current, earlier } = splitHistory(splitMarkers(sticky.body).rest);
  return [current, ...earlier].filter(Boolean);
}

export async function postComment(effect: CommentEffect, publication: Publication): Promise<Done> {
  const { forge, thread, run, config, receipts, log } = publication;
  // Counted by name, because a plan made again after a crash may hold other effects than the first.
  const before = receipts.filter(
    ({ effect: done }) => done.kind === 'comment' && done.sticky === effect.sticky,
  );
  const key = `${run.id}-${effect.sticky ?? `comment-${before.length + 1}`}`;
  const posted = thread.comments.find((comment) => isWrite(comment, key));
  if (posted) return { commentUrl: posted.url };

  const state = stateMarker(thread, run.agent, await nextState(effect.state ?? {}, publication));
  if (state.forgot)
    log.warn(`The ${run.agent} agent's memory is too large to store. Its next run starts without it.`);
  const marker = effect.sticky && (effect.marker ?? stickyMarker(effect.sticky));
  const markers = [...(marker ? [marker] : []), state.marker, writeMarker(key)];
  markers.push(...(await givenMarkers(effect, publication)), ...(run.markers ?? []));
  const text = await compose({ markers, body: effect.body, footer: effect.footer }, publication);

  const sticky = marker ? findMarked(thread, marker) : undefined;
  if (!sticky) {
    const created = await forge.createComment(thread.number, text);
    thread.comments.push(created);
    return { commentUrl: created.url };
  }
  const history = config.keep_history ? earlierTexts(sticky) : [];
  const body = text + foldHistory(history, BODY_LIMIT - Buffer.byteLength(text));
  await forge.updateComment(sticky.id, body);
  sticky.body = body;
  return { commentUrl: sticky.url };
}
