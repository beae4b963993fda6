// Everything that a pass reads: one listing for all agents, and each person's access once.
import type { Access } from '../domain/access.js';
import { messageOf } from '../domain/errors.js';
import type { History, Unresolved, Wanted } from '../domain/history.js';
import { ForgeError, type ForgeReader } from '../forge/forge.js';
import { lookUpAll, openSource } from '../route/entity/fetch-history.js';
import { statesIn } from '../route/entity/query.js';
import { passedOver } from '../route/entity/scheduled.js';
import { peopleIn, type Watcher } from '../route/entity/sight.js';
import { shuffled } from './fairness.js';

const MAX_LOOKUPS = 200;

type Reader = Pick<ForgeReader, 'pollSource' | 'access'>;

export interface Listed {
  histories: History[];
  unresolved: Unresolved[];
  /** Why the listing stopped short, if it did. */
  failure?: string;
}

export async function listAll(forge: Reader, watchers: Watcher[]): Promise<Listed> {
  const listed: Listed = { histories: [], unresolved: [] };
  try {
    for await (const item of (await openSource(forge)).list(wantedBy(watchers))) {
      if ('error' in item) listed.unresolved.push(item);
      else listed.histories.push(item);
    }
  } catch (error) {
    listed.failure = messageOf(error);
  }
  return listed;
}

/** The forge narrows by label only if every agent of that kind asks for one. */
function wantedBy(watchers: Watcher[]): Wanted[] {
  const all = watchers.map(({ sources }) => sources);
  return [...new Set(all.map(({ kind }) => kind))].map((kind) => {
    const queries = all.filter((sources) => sources.kind === kind).map(({ terms }) => terms);
    const labels = queries.map((terms) =>
      terms.find(({ qualifier }) => qualifier === 'label')?.value.split(','),
    );
    return {
      kind,
      states: [...new Set(queries.flatMap(statesIn))],
      anyLabel: labels.every((names) => names !== undefined) ? [...new Set(labels.flat())] : undefined,
    };
  });
}

/** Whoever is past the limit is unknown in this pass. The order is random, so that they are not in every pass. */
export async function lookUpPeople(
  forge: Reader,
  histories: History[],
  watchers: Watcher[],
): Promise<{ access: Map<string, Access | Error>; failure?: string }> {
  const candidates = histories.filter((history) => watchers.some((watcher) => !passedOver(watcher, history)));
  const crowds = shuffled(candidates).map(peopleIn);
  const chosen = new Set<string>();
  for (const people of crowds) {
    const strangers = people.filter((login) => !chosen.has(login));
    if (chosen.size + strangers.length <= MAX_LOOKUPS) for (const login of strangers) chosen.add(login);
  }
  const tooMany = new Error(
    `A poll looks up at most ${MAX_LOOKUPS} people. Narrow \`entity_filters\`, or wait for a later poll.`,
  );
  const access = new Map<string, Access | Error>(
    crowds.flat().flatMap((login) => (chosen.has(login) ? [] : [[login, tooMany]])),
  );
  let failure: string | undefined;
  let outage: Error | undefined;
  await lookUpAll(
    [...chosen],
    access,
    async (login) =>
      outage ??
      forge.access(login).catch((error: unknown) => {
        failure ??= messageOf(error);
        if (error instanceof ForgeError && error.failure === 'unavailable') outage = error;
        return new Error(messageOf(error));
      }),
  );
  return { access, failure };
}
