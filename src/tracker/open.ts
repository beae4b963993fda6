import type { Config } from '../config/config.js';
import { atLeast, type Access } from '../domain/access.js';
import type { Environment } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';
import type { Activity } from '../domain/event.js';
import { Jira, type JiraOptions } from '../forge/jira/client.js';
import { accountOf, projectAccess } from '../forge/jira/people.js';
import { jiraSettings } from './settings.js';

/** Jira as one repository's configuration sees it. */
export interface Tracker {
  jira: Jira;
  /** For a login from Jira. A failed look-up throws. */
  access: (login: string) => Promise<Access>;
  /** Routing takes a label for permission, as a forge guards its labels. In Jira, whoever can edit an issue sets them. */
  counts: (event: Activity) => Promise<boolean>;
}

export interface TrackerOptions extends Pick<JiraOptions, 'log' | 'onSecret'> {
  environment: Environment;
  /** These come before the configuration. */
  baseUrl?: string | undefined;
  project?: string | undefined;
}

/** Makes no request. */
export function openTracker(config: Config, { environment, ...options }: TrackerOptions): Tracker {
  const settings = jiraSettings(config);
  const baseUrl = required(
    options.baseUrl ?? settings.base_url ?? environment.JIRA_BASE_URL,
    "Jira's address",
    'Set `tracker.jira.base_url` in config.yaml.',
  );
  const secret = (name: string) =>
    required(environment[name], name, "Pass it in the step's `env:`, from a secret.");
  const jira = new Jira({
    ...options,
    baseUrl,
    apiUrl: settings.api_url ?? baseUrl,
    project: required(
      options.project ?? settings.project,
      'The Jira project',
      'Set `tracker.jira.project` in config.yaml.',
    ),
    email: secret('JIRA_USER_EMAIL'),
    token: secret('JIRA_TOKEN'),
  });
  const rules = config.authorization.filter(({ provider }) => provider === 'jira');
  const byRole = projectAccess(jira);

  function listed(login: string): Access {
    const levels = ['write', 'triage'] as const;
    const account = accountOf(login) ?? '';
    return levels.find((level) => rules.some((rule) => rule[level]?.accounts?.includes(account))) ?? 'none';
  }
  async function access(login: string): Promise<Access> {
    const granted = listed(login);
    if (granted === 'write') return granted;
    const held = await byRole(accountOf(login) ?? '');
    return atLeast(held, granted) ? held : granted;
  }
  async function counts({ change, actor: { login } }: Activity): Promise<boolean> {
    if (change.kind !== 'label_changed') return true;
    // Whatever the key says, so that a misspelt `allowlist` restricts all the same.
    const onlyListed = rules.some(({ labels }) => labels !== undefined);
    return atLeast(onlyListed ? listed(login) : await access(login), 'triage');
  }
  return { jira, access, counts };
}

function required(value: string | undefined, name: string, remedy: string): string {
  if (value?.trim()) return value.trim();
  throw new FullsendError(`${name} is not set.`, remedy);
}
