import { FullsendError } from '../../domain/errors.js';
import { Fields } from '../../domain/fields.js';
import type { Log } from '../../text/log.js';
import { fixedCredential, persist } from '../retry.js';
import { sendJson } from '../send-json.js';

export interface JiraOptions {
  /** Where people see the site. */
  baseUrl: string;
  apiUrl: string;
  project: string;
  email: string;
  token: string;
  onSecret(secret: string): void;
  log: Log;
}

interface Call {
  body?: unknown;
  /** The project permission that it takes. */
  needs?: string;
  /** Sending it twice would do it twice. */
  once?: boolean;
}

const SERVICE = { name: 'Jira', grantedIn: "to the account of JIRA_TOKEN in the project's permissions" };
const ANSWER = { name: "Jira's answer", remedy: 'Check that the address is that of a Jira Cloud site.' };
export const PAGE_SIZE = 100;

/** One project of a Jira Cloud site, through REST v3. */
export class Jira {
  readonly baseUrl: string;
  readonly project: string;
  private readonly apiUrl: string;
  private readonly basic: string;
  private readonly log: Log;
  private account: Promise<string> | undefined;

  constructor(options: JiraOptions) {
    this.baseUrl = checkedUrl(options.baseUrl);
    this.apiUrl = checkedUrl(options.apiUrl);
    this.project = options.project.trim().toUpperCase();
    if (!/^[A-Z]\w*$/.test(this.project))
      throw new FullsendError(`"${options.project}" is not a Jira project's key.`, 'Give one such as PROJ.');
    this.basic = Buffer.from(`${options.email}:${options.token}`).toString('base64');
    this.log = options.log;
    options.onSecret(this.basic);
  }

  /** Our own account's id. Jira serves a bad token as an anonymous visitor elsewhere, and only this refuses it. */
  self(): Promise<string> {
    return (this.account ??= this.send('GET', 'myself').then((user) => user.at('accountId').text()));
  }

  async send(method: string, path: string, call: Call = {}): Promise<Fields> {
    const { body, needs = 'Browse projects', once = false } = call;
    const { data } = await persist(
      { service: SERVICE, label: `${method} ${path.replace(/\?.*/, '')}`, needs: [needs], repeatable: !once },
      { credential: fixedCredential(this.basic), log: this.log },
      () =>
        sendJson(`${this.apiUrl}/rest/api/3/${path}`, {
          method,
          headers: { authorization: `Basic ${this.basic}`, accept: 'application/json' },
          body,
          raw: true,
        }),
    );
    // Some writes are answered with 200 or 201 and no body.
    return new Fields(typeof data === 'string' && data ? parse(data) : undefined, ANSWER);
  }

  /** The whole of a list that is paged by offset. Jira may give shorter pages than it was asked for. */
  async all(path: string, list: string): Promise<Fields[]> {
    const items: Fields[] = [];
    for (;;) {
      const page = await this.send('GET', `${path}?startAt=${items.length}&maxResults=${PAGE_SIZE}`);
      const found = page.at(list).items();
      items.push(...found);
      if (found.length === 0 || items.length >= page.at('total').id()) return items;
    }
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new FullsendError(`${ANSWER.name} is not JSON.`, ANSWER.remedy);
  }
}

function checkedUrl(written: string): string {
  const url = written.trim().replace(/\/+$/, '');
  if (/^(https:\/\/[^\s@?#]+|http:\/\/(127\.0\.0\.1|localhost)(:\d+)?)$/.test(url)) return url;
  throw new FullsendError(
    "Jira's address is not a plain https:// address.",
    'Write it as https://example.atlassian.net.',
  );
}
