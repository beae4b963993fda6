import type { Client, Operation } from './client.js';
import type { GraphqlError } from '../failures.js';
import type { Identity, Viewer } from './identity/identity.js';

/** The clients behind one `Forge`. */
export interface Session {
  identity: Identity;
  apiUrl: string;
  serverUrl: string;
  workflowFile: string | undefined;
  /** The job's own token. It reads this repository and drives Actions, so that role tokens need do neither. */
  job: Client;
  /** The role's token: every write, git, and the sandbox's view of the API. */
  role: Client;
  /** The role's token for another repository. */
  elsewhere(repo: string): Client;
}

export interface Reading {
  variables: Record<string, unknown>;
  client?: Client;
  tolerate?: (error: GraphqlError) => boolean;
}

/** Runs a query that selects `viewer`, and says which logins are ours. */
export async function read<Data>(
  { identity, job }: Session,
  query: Operation,
  { variables, client = job, tolerate }: Reading,
): Promise<Data & { viewer: Viewer; self: string[] }> {
  const [data, logins] = await Promise.all([
    client.graphql<Data & { viewer: Viewer }>(query, variables, tolerate),
    identity.logins(),
  ]);
  if (client.credential === identity.job) identity.viewer = data.viewer;
  return { ...data, self: logins ?? [data.viewer.login] };
}
