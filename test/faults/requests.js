// What can go wrong with one request.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hurry, letTimeOut } from './clock.js';
import { strike } from './stage.js';

/** A git command or an upload starts again from its first request, so each of its requests is in another group. */
const GROUPS = {
  'POST ls-refs': 1,
  'POST fetch': 2,
  'POST git-receive-pack': 2,
  CreateArtifact: 0,
  'PUT block': 2,
  'PUT blocklist': 3,
  GetSignedArtifactURL: 2,
  'GET blob': 3,
};

/** Names a request by what it asks, so that it has that name in every run. */
function nameOf({ kind, method, path, query, body, bytes }) {
  if (kind === 'graphql') return /^\s*(\w+ \w+)/.exec(body.query)[1];
  if (kind === 'artifact')
    return path.split('/').at(-1) + (body.name?.includes('-trace') ? ' of the trace' : '');
  if (kind === 'storage') return `${method} ${query.comp ?? 'blob'}`;
  if (kind === 'git') {
    const command = /command=([a-z-]+)/.exec(bytes.toString('latin1', 0, 40))?.[1];
    return `${method} ${query.service ?? command ?? path.split('/').at(-1)}`;
  }
  return `${method} ${path.replace(/^\/repos\/acme\/widgets/, '').replace(/\b[0-9a-f]{40}\b|\d+/g, 'N')}`;
}

/** The requests of a healthy run, as places for a fault. */
export function placesIn(requests) {
  const seen = new Map();
  return requests.map((request) => {
    const { kind, write, method } = request;
    const asks = nameOf(request);
    const earlier = seen.get(asks) ?? 0;
    seen.set(asks, earlier + 1);
    const writes =
      write || /^(Create|Finalize)Artifact/.test(asks) || (kind === 'storage' && method === 'PUT');
    return { name: earlier ? `${asks} #${earlier + 1}` : asks, asks, earlier, kind, writes };
  });
}

/** Matches a place's request. A request that is sent again after a fault is not counted as another. */
function finder({ asks, earlier }) {
  let last;
  let count = 0;
  return (request) => {
    if (nameOf(request) !== asks) return false;
    const isRetry = last?.faulted && last.bytes.equals(request.bytes);
    last = request;
    if (!isRetry) count++;
    return count > earlier;
  };
}

/** `faultOf` gives a fault of the fake GitHub's, and what to do as it strikes. */
function at(faultOf) {
  return (places, stage) => {
    const trouble = { struck: new Set() };
    for (const place of places) {
      const { run, ...fault } = faultOf(place, stage, trouble);
      stage.github.fault(finder(place), {
        ...fault,
        run(request) {
          strike(trouble, place, stage);
          hurry(true);
          run?.(request);
        },
      });
    }
    return trouble;
  };
}

function rateLimit({ kind }) {
  if (kind === 'graphql') return { rateLimited: true };
  if (kind === 'storage') return { status: 503 };
  return { status: kind === 'rest' ? 403 : 429, headers: kind === 'git' ? {} : { 'retry-after': '20' } };
}

/** Git and the blob client keep their own time, so their limits are lowered from outside. */
function hang({ kind }, { directory }, trouble) {
  if (kind === 'storage') trouble.env = { ...trouble.env, ACTIONS_ARTIFACT_UPLOAD_TIMEOUT_MS: '1000' };
  if (kind === 'git') {
    trouble.programs = join(directory, 'impatient');
    mkdirSync(trouble.programs, { recursive: true });
    const script = '#!/bin/sh\nPATH="${PATH#*:}" GIT_HTTP_LOW_SPEED_TIME=1 exec git "$@"\n';
    writeFileSync(join(trouble.programs, 'git'), script, { mode: 0o755 });
  }
  return { hang: true, run: ({ port }) => letTimeOut(port) };
}

/** The write takes effect and the step dies: nothing that it does afterwards reaches the forge or the next step. */
function death(_, { github }, trouble) {
  let step;
  trouble.watch = (child) => (step = child);
  github.fault(() => trouble.struck.size > 0, { status: 401, times: Infinity });
  return { applied: true, status: 401, run: () => step.die() };
}

/** Faults in one group do not disturb each other: no retry of one repeats the request of another. */
function groupOf({ kind, asks, earlier, writes }) {
  if (kind === 'storage' && earlier > 0) return 0;
  return GROUPS[asks] ?? (writes ? 1 : 0);
}

const every = (places) => places;
const writes = (places) => places.filter((place) => place.writes);

/** A run must ride out a fault that has groups, and so can meet a whole group. */
export const REQUEST_FAULTS = {
  '5xx': { places: every, groupOf, arm: at(() => ({ status: 502 })) },
  reset: { places: every, groupOf, arm: at(() => ({ reset: true })) },
  hang: { places: every, groupOf, arm: at(hang) },
  'rate-limit': { places: every, groupOf, arm: at(rateLimit) },
  'lost-reply': { places: writes, groupOf, arm: at(() => ({ applied: true, reset: true })) },
  outage: { places: every, arm: at(() => ({ status: 503, times: Infinity })) },
  death: { places: writes, arm: at(death) },
};
