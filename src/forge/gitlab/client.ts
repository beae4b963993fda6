import { LIMITS } from '../../domain/limits.js';
import type { Log } from '../../text/log.js';
import type { Service } from '../failures.js';
import { ForgeError } from '../forge.js';
import { fixedCredential, persist } from '../retry.js';
import { sendJson, type Reply } from '../send-json.js';
import type { Account, Project } from './shapes.js';

export interface GitLabOptions {
  serverUrl: string;
  /** The project's full path, with any subgroups. */
  repo: string;
  token: string;
  log: Log;
}

type Query = Record<string, string>;

const GITLAB: Service = { name: 'GitLab', grantedIn: 'to the token in use' };
const NEEDS = ['api', 'Developer'];
const PER_PAGE = 100;

/** Speaks to one project. A path counts from the project, unless it starts with a slash. */
export class Client {
  readonly repo: string;
  readonly webUrl: string;
  private knownProject: Promise<Project> | undefined;
  private knownSelf: Promise<Account> | undefined;

  constructor(readonly options: GitLabOptions) {
    this.repo = options.repo;
    this.webUrl = `${options.serverUrl}/${options.repo}`;
  }

  elsewhere(repo: string): Client {
    return repo === this.repo ? this : new Client({ ...this.options, repo });
  }

  project(): Promise<Project> {
    return (this.knownProject ??= this.get(''));
  }

  self(): Promise<Account> {
    return (this.knownSelf ??= this.get('/user'));
  }

  async get<Data>(path: string, query?: Query): Promise<Data> {
    return (await this.send('GET', path, { query })).data as Data;
  }

  async text(path: string, query?: Query): Promise<string> {
    return (await this.send('GET', path, { query, raw: true })).data as string;
  }

  async write<Data>(method: 'POST' | 'PUT' | 'DELETE', path: string, body?: object): Promise<Data> {
    return (await this.send(method, path, { body })).data as Data;
  }

  /** The first `most`, or else the whole list. */
  async list<Item>(path: string, query: Query = {}, most = Infinity): Promise<Item[]> {
    const items: Item[] = [];
    const per_page = String(Math.min(most, PER_PAGE));
    for (let page: string | undefined = '1'; page && items.length < most;) {
      this.checkLength(items, path);
      const { data, headers }: Reply = await this.send('GET', path, { query: { ...query, per_page, page } });
      items.push(...(data as Item[]));
      page = headers['x-next-page'];
    }
    return items.slice(0, most);
  }

  /** A list that is cut short could hide our state or a maintainer's objection, so a longer one is refused. */
  checkLength(items: unknown[], path: string): void {
    if (items.length < LIMITS.gitlabListItems) return;
    throw new ForgeError(
      'rejected',
      `fullsend reads at most ${LIMITS.gitlabListItems} entries of a list, and ${path} of ${this.repo} has more.`,
      'Close or delete those that are no longer needed, or continue in a new issue or merge request.',
    );
  }

  /** Only for operations that are safe to repeat. */
  async graphql<Data>(query: string, variables: object): Promise<Data> {
    const label = `${/\w+ \w+/.exec(query)?.[0] ?? ''} on ${this.repo}`;
    const { data } = await this.persist(label, true, async (headers) => {
      const request = { method: 'POST', headers, body: { query, variables } };
      const answer = await sendJson(`${this.options.serverUrl}/api/graphql`, request);
      if ('failure' in answer) return answer;
      const message = (answer.response.data as { errors?: { message: string }[] }).errors?.[0]?.message;
      return message ? { failure: { status: 200, message, type: errorType(message) } } : answer;
    });
    return (data as { data: Data }).data;
  }

  private send(
    method: string,
    path: string,
    { query, ...request }: { query?: Query; body?: object; raw?: boolean },
  ): Promise<Reply> {
    const project = `/projects/${encodeURIComponent(this.repo)}`;
    const target = path.startsWith('/') ? path : project + (path && `/${path}`);
    const url = new URL(`${this.options.serverUrl}/api/v4${target}`);
    url.search = new URLSearchParams(query).toString();
    const repeatable = method !== 'POST' || /(award_emoji|labels|unapprove)$/.test(path);
    return this.persist(`${method} ${target}`, repeatable, (headers) =>
      sendJson(url.href, { ...request, method, headers }),
    );
  }

  private persist(label: string, repeatable: boolean, attempt: Parameters<typeof persist<Reply>>[2]) {
    const { token, log } = this.options;
    const credential = fixedCredential(token);
    return persist({ service: GITLAB, label, needs: NEEDS, repeatable }, { credential, log }, attempt);
  }
}

/** GitLab's GraphQL errors carry no code. */
function errorType(message: string): string | undefined {
  if (message.includes('does not exist')) return 'NOT_FOUND';
  return /^(Timeout|Internal server error)/.test(message) ? 'INTERNAL' : undefined;
}
