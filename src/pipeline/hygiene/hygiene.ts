// The one place where a run's view of the forge is cut back to what an authorised person has seen.
import type { Config } from '../../config/config.js';
import { atLeast, type Access, type Actor } from '../../domain/access.js';
import { mapInTurns } from '../../domain/in-turns.js';
import { includesName } from '../../domain/names.js';
import type { RunRequest } from '../../domain/request.js';
import type { Authored, Listing, Thread } from '../../domain/thread.js';
import { ForgeError, type ForgeReader, type Surroundings } from '../../forge/forge.js';
import { cutReply } from '../../forge/github/sandbox-replies.js';
import { overlay } from '../../forge/overlay.js';
import { commandIn } from '../../route/command.js';
import { isListed } from '../../route/permission.js';
import { minimumFor } from '../../route/rules.js';
import { isSweep, latestOf, recordedMoment } from '../../state/moment.js';
import { cutListings, cutThread, lateHands, lateRevisers, textsIn, type Cut } from './cut.js';

/** Each costs a request, so a crowd must not be able to use up the job's. Those past it count as having no access. */
const MAX_LOOK_UPS = 20;

export interface View {
  thread: Thread;
  /** Whatever is read through it is cut in the same way, by `gather` or by the agent. */
  forge: ForgeReader;
}

interface Reading {
  request: RunRequest;
  forge: ForgeReader;
  config: Config;
}

export async function viewOf(surroundings: Surroundings, reading: Reading): Promise<View> {
  const { request, forge } = reading;
  const whole = surroundings.thread;
  const known = new Map<string, Access>();
  const recorded = recordedFor(request, surroundings);
  await learnAccess(whole, recorded, { ...reading, known });
  const trusts = trustIn(known, reading);
  const moment = request.asOf ?? latestOf([recorded, ...commandTimes(whole, trusts)]) ?? recorded;
  const cut: Cut = {
    moment,
    trusts,
    commentId: request.commentId,
    descriptionAt: async (listing) => forge.descriptionAt?.(listing, moment),
    standingOf: (written) => standingOf(written, known),
  };
  const thread = await cutThread(whole, cut);
  const shown = { thread, moment, texts: new Set(textsIn(thread).map(({ body }) => body)) };
  const overrides: Partial<ForgeReader> = {
    access: async (login) => known.get(login) ?? forge.access(login),
    async thread(number) {
      const other = await forge.thread(number);
      await learnAccess(other, moment, { ...reading, known });
      return cutThread(other, cut);
    },
    async backlog(words, repo) {
      const { recent, similar } = await forge.backlog(words, repo);
      const older = (listings: Listing[]) => cutListings(listings, thread, cut);
      return { recent: older(recent), similar: older(similar) };
    },
    api: forge.api && { ...forge.api, cut: (reply, asked) => cutReply(reply, asked, shown) },
  };
  return { thread, forge: overlay(forge, overrides) };
}

/** A pull request that no person has acted on goes by its issue. With no record at all, a thread is seen as it was opened. */
function recordedFor(request: RunRequest, { thread, linked }: Surroundings): string {
  const now = new Date().toISOString();
  if (isSweep(request)) return now;
  const inherited = recordedMoment([thread]) ?? (thread.pull && recordedMoment(linked));
  return request.asOf ?? inherited ?? thread.provenance?.publishedAt ?? now;
}

/** A command shows that its author has read the thread, even if no run of ours recorded it. */
function commandTimes({ comments }: Thread, trusts: Cut['trusts']): (string | undefined)[] {
  return comments
    .filter(({ author, body }) => !author.bot && trusts(author) && commandIn(body))
    .map(({ provenance }) => provenance?.publishedAt);
}

/** Whoever acted, a trusted bot, and anyone who could have started this agent. */
function trustIn(known: Map<string, Access>, { request, config }: Reading): Cut['trusts'] {
  return (hand) =>
    hasActed(hand, request) ||
    isListed(hand, { config }) ||
    atLeast(known.get(hand.login) ?? 'none', minimumFor(request.role));
}

function hasActed({ login }: Actor, { actor, asOf, cause, outsider }: RunRequest): boolean {
  const isAuthorised = (asOf !== undefined && cause !== 'schedule') || cause === 'changes-requested';
  return includesName([isAuthorised ? actor.login : [], outsider ?? []].flat(), login);
}

/** Asks only about those who wrote late, and those whom the forge did not describe. Usually that is nobody. */
async function learnAccess(
  thread: Thread,
  moment: string,
  { request, forge, known }: Reading & { known: Map<string, Access> },
): Promise<void> {
  const texts = textsIn(thread).toSorted((one, other) => Number(isOutsider(one)) - Number(isOutsider(other)));
  const late = texts
    .flatMap((text) => ('kind' in text ? lateRevisers(text, moment) : lateHands(text, moment)))
    .filter((hand) => !hasActed(hand, request));
  const undescribed = texts.filter(({ ours, standing }) => !ours && !standing).map(({ author }) => author);
  const people = [...late, ...undescribed].filter(({ login, bot }) => !bot && !known.has(login));
  const logins = [...new Set(people.map(({ login }) => login))].slice(
    0,
    Math.max(0, MAX_LOOK_UPS - known.size),
  );
  await mapInTurns(logins, async (login) => {
    try {
      known.set(login, await forge.access(login));
    } catch (error) {
      // Their late text is then left out, which is no reason to lose the run.
      if (!(error instanceof ForgeError)) throw error;
    }
  });
}

function isOutsider({ standing }: Authored): boolean {
  return standing === 'outsider';
}

function standingOf({ author, standing }: Authored, known: Map<string, Access>): string | undefined {
  const access = known.get(author.login);
  if (!access) return standing;
  return atLeast(access, 'triage') ? `${access} access` : 'outsider';
}
