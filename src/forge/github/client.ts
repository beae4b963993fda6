import type { Endpoints, RequestParameters } from '@octokit/types';
import type { Log } from '../../text/log.js';
import type { GraphqlError, Purpose } from '../failures.js';
import { persist, type Credential } from '../retry.js';
import { failureIn, wasTooHeavy, withShortPages } from './graphql/errors.js';
import { GITHUB, type Transport } from './transport.js';

export interface Server {
  transport: Transport;
  graphqlUrl: string;
  log: Log;
}

/** A GraphQL document. It is safe to repeat unless it says otherwise. */
export interface Operation {
  text: string;
  needs: string[];
  repeatable?: boolean;
}

type Route = keyof Endpoints;
type Parameters<R extends Route> = Omit<Endpoints[R]['parameters'], 'owner' | 'repo'> & RequestParameters;

/** POSTs that change nothing the second time. A hand-off that is dispatched twice runs once, by its key. */
const REPEATABLE_POST = /\/(reactions|labels|assignees|access_tokens|dispatches|git\/\w+)$/;
const SCOPES: [RegExp, string[]][] = [
  [/\/actions\//, ['actions']],
  [/\/pulls/, ['pull-requests']],
  // Pull requests share the issue endpoints, but not their permission.
  [/\/(issues|labels)/, ['issues', 'pull-requests']],
];

/** Speaks to one repository with one credential. */
export class Client {
  readonly owner: string;
  readonly name: string;

  constructor(
    readonly server: Server,
    readonly repo: string,
    readonly credential: Credential,
  ) {
    [this.owner = '', this.name = ''] = repo.split('/');
  }

  async rest<R extends Route>(route: R, given: Parameters<R>): Promise<Endpoints[R]['response']['data']> {
    const parameters = route.includes('{repo}') ? { owner: this.owner, repo: this.name, ...given } : given;
    const { data } = await persist(purposeOf(route, parameters), this.persistence(), (headers) =>
      this.server.transport(route, { ...parameters, headers }),
    );
    return data;
  }

  /** Every error fails the whole operation, except those that `tolerate` accepts. */
  async graphql<Data>(
    { text, needs, repeatable = true }: Operation,
    given: Record<string, unknown>,
    tolerate?: (error: GraphqlError) => boolean,
  ): Promise<Data> {
    const variables = text.includes('$owner') ? { owner: this.owner, name: this.name, ...given } : given;
    const label = `the ${/^\s*(\w+) (\w+)/.exec(text)?.slice(1).reverse().join(' ') ?? ''} on ${this.repo}`;
    let query = text;
    const { data } = await persist(
      { service: GITHUB, label, needs, repeatable },
      this.persistence(),
      async (headers) => {
        const { transport, graphqlUrl } = this.server;
        const answer = await transport(`POST ${graphqlUrl}`, { query, variables, headers });
        const failure =
          'failure' in answer ? answer.failure : failureIn(answer.response, repeatable, tolerate);
        if (!failure) return answer;
        if (wasTooHeavy(failure)) query = withShortPages(text);
        return { failure };
      },
    );
    return (data as { data: Data }).data;
  }

  private persistence() {
    return { credential: this.credential, log: this.server.log };
  }
}

function purposeOf(route: string, parameters: Record<string, unknown>): Purpose {
  const level = route.startsWith('GET') ? 'read' : 'write';
  const scopes = SCOPES.find(([pattern]) => pattern.test(route))?.[1] ?? ['contents'];
  return {
    service: GITHUB,
    label: route.replace(/\{(\w+)\}/g, (_, key: string) => String(parameters[key])),
    needs: scopes.map((scope) => `${scope}: ${level}`),
    repeatable: !route.startsWith('POST') || REPEATABLE_POST.test(route),
  };
}
