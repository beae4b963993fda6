import type { Trigger } from '../cel/trigger.js';
import type { Config } from '../config/config.js';
import type { Access } from '../domain/access.js';
import type { Entity } from '../domain/event.js';
import type { History } from '../domain/history.js';
import type { Listing } from '../domain/thread.js';
import type { Term } from './entity/query.js';
import type { Owners } from './owners.js';

/** Which issues or pull requests a harness looks at as a whole, and what it asks of them. */
export interface EntitySources {
  kind: Entity['kind'];
  /** The config's query and the harness's filter together. */
  terms: Term[];
  /** What people need for their acts to count. */
  minimum: Access;
  /** The least time between the runs that polls start on one entity. */
  gapMs: number;
  /** Unlike the agent's `trigger`, this is there for code and fix too. */
  predicate: { source: string; holds: Trigger | Error } | undefined;
}

/** What routing needs from an agent's harness and its entry in the config. */
export interface AgentFacts {
  name: string;
  /** An error if the harness does not load. */
  role: string | Error;
  /** The trigger as written. */
  source: string | undefined;
  /** An error if it does not compile. */
  trigger: Trigger | Error | undefined;
  sources?: EntitySources;
}

/** All that `decide` knows besides the event. A read that failed is its error, which matters only if a rule needs it. */
export interface Facts {
  repo: string;
  config: Config;
  /** The logins that our identity writes as, and the one that dispatches its hand-offs. */
  self: string[];
  dispatcher: string;
  /** The name prefix of the user's own role Apps. */
  appSet: string | undefined;
  /** By lower-case login. */
  access: ReadonlyMap<string, Access | Error>;
  owners: Owners;
  /** Read where the event does not describe it fully. */
  entity: Entity | Error | undefined;
  /** Read where an agent in question has entity sources. `access` then has all its people. */
  history?: History | Error | undefined;
  now: Date;
  /** Read where code might start. */
  closingPulls: Listing[] | Error | undefined;
  /** The custom agents, and the built-in ones whose trigger this event asks or whose receipts it may change. */
  agents: AgentFacts[];
}
