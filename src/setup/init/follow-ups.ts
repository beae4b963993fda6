import type { Environment } from '../../domain/environment.js';
import { FullsendError, messageOf } from '../../domain/errors.js';
import type { RepositoryAdmin } from '../../forge/github/admin.js';
import { SPEC_LABELS } from '../../spec/markers/labels.js';
import type { Log } from '../../text/log.js';
import { APP_ID, APP_KEY } from './caller-text.js';
import { agrees, type Choices, type Dialogue } from './choices.js';
import { checkMayStore, promptForSecret, store } from './gh.js';
import type { ModelAccess } from './model-access.js';
import { registerApp } from './register-app.js';
import { REQUIRED_CHECK } from './spec-loop.js';

/** What init has to work with beyond the files. */
export interface Surroundings {
  dialogue: Dialogue;
  environment: Environment;
  installRoot: string;
  log: Log;
  /** Throws if there is no token. */
  openAdmin: (repo: string) => Promise<RepositoryAdmin>;
}

export interface Sequel extends Surroundings {
  choices: Choices;
  /** A checkout with no `origin` has no name. */
  targets: { repo: string | undefined; access: ModelAccess }[];
}

export interface Progress {
  done: string[];
  todo: string[];
  /** Something that was asked for did not work. `todo` says what. */
  failed: boolean;
}

export const ALLOW_PULLS =
  'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings → Actions → General.';

const FOLLOW_UPS: ((sequel: Sequel, progress: Progress) => Promise<void> | void)[] = [
  storeModelKeys,
  createApp,
  nameSettings,
  prepareSpecLoop,
];

/** Does what lies outside the files, or says how to. One failure does not stop the rest. */
export async function followUp(sequel: Sequel): Promise<Progress> {
  const progress: Progress = { done: [], todo: [], failed: false };
  for (const step of FOLLOW_UPS) await attempt(progress, () => step(sequel, progress));
  return { ...progress, todo: [...new Set(progress.todo)] };
}

async function attempt(progress: Progress, work: () => Promise<void> | void): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof FullsendError)) throw error;
    progress.failed = true;
    progress.todo.push(messageOf(error));
  }
}

/** A key leaves this machine only on a yes to that very question, or with --set-secret. */
async function storeModelKeys(
  { targets, choices, dialogue, environment }: Sequel,
  progress: Progress,
): Promise<void> {
  for (const name of new Set(targets.flatMap(({ access }) => access.secrets))) {
    const repos = targets.flatMap(({ repo, access }) => (repo && access.secrets.includes(name) ? repo : []));
    const value = environment[name]?.trim();
    const possible =
      repos.length > 0 && !choices.dryRun && (value || (dialogue.attended && repos.length === 1));
    const question = `Set the secret ${name} of ${repos.join(', ')} ${value ? 'to its value in this shell' : 'now'}?`;
    if (!possible || !(choices.setSecret ?? (await agrees(dialogue, question, dialogue.attended)))) {
      const owner =
        repos.length > 1
          ? ` --org ${ownerOf(repos)} --repos ${repos.map((repo) => repo.split('/')[1]).join(',')}`
          : '';
      progress.todo.push(`Set the secret: gh secret set ${name}${owner}`);
      progress.failed ||= choices.setSecret === true && !choices.dryRun;
      continue;
    }
    for (const repo of repos) {
      await attempt(progress, async () => {
        await (value
          ? store('secret', name, { repo, environment, value })
          : promptForSecret(name, { repo, environment }));
        progress.done.push(`Set the secret ${name} of ${repo}.`);
      });
    }
  }
}

async function createApp(sequel: Sequel, progress: Progress): Promise<void> {
  const { choices, targets, environment, openAdmin } = sequel;
  if (!choices.app || choices.dryRun) return;
  if (targets.some(({ repo }) => !repo))
    throw new FullsendError(
      'There is no `origin` remote to create an App for.',
      'Add one, and run `fullsend init --app` again.',
    );
  // GitHub shows an App's key once, so none is made for a repository that cannot take it.
  const lacking: RepositoryAdmin[] = [];
  for (const repo of targets.flatMap((target) => target.repo ?? [])) {
    await attempt(progress, async () => {
      await checkMayStore({ repo, environment });
      const admin = await openAdmin(repo);
      if (!(await admin.variables()).has(APP_ID)) lacking.push(admin);
    });
  }
  const [first] = lacking;
  if (!first) return;
  const owner = { login: ownerOf([first.repo]), isOrganization: (await first.profile()).inOrganization };
  const app = await registerApp(owner, sequel);
  progress.done.push(`Created the App ${app.slug}.`);
  progress.todo.push(
    `Install the App on ${lacking.map(({ repo }) => repo).join(', ')}: ${app.url}/installations/new`,
  );
  for (const { repo } of lacking) {
    await attempt(progress, async () => {
      try {
        await store('secret', APP_KEY, { repo, environment, value: app.privateKey });
        await store('variable', APP_ID, { repo, environment, value: app.id });
      } catch (cause) {
        const remedy = `Generate a key in the App's settings, store it as the secret ${APP_KEY}, and set the variable ${APP_ID} to ${app.id}.`;
        throw new FullsendError(cause instanceof FullsendError ? cause.problem : messageOf(cause), remedy, {
          cause,
        });
      }
      progress.done.push(`Set the secret ${APP_KEY} and the variable ${APP_ID} of ${repo}.`);
    });
  }
}

async function prepareSpecLoop(
  { choices, targets, openAdmin }: Sequel,
  { done, todo }: Progress,
): Promise<void> {
  if (!choices.spec || choices.dryRun) return;
  todo.push(
    'See that `spec_loop.test_command` writes JUnit XML where `spec_loop.junit` looks for it.',
    `Give the default branch a ruleset that requires a pull request, squash merges, and the check ${REQUIRED_CHECK} on an up-to-date branch.`,
  );
  for (const repo of targets.flatMap((target) => target.repo ?? [])) {
    try {
      const admin = await openAdmin(repo);
      for (const [name, look] of Object.entries(SPEC_LABELS)) await admin.createLabel({ name, ...look });
      done.push(`Created the spec loop's labels in ${repo}.`);
    } catch (error) {
      if (!(error instanceof FullsendError)) throw error;
      todo.push(
        `The labels were not created in ${repo}; each will be when it is first needed. ${error.message}`,
      );
    }
  }
}

function nameSettings({ choices: { app, agents, preset }, targets }: Sequel, { todo }: Progress): void {
  if (!app && (agents?.includes('code') ?? true)) todo.push(ALLOW_PULLS);
  if (preset === undefined && targets.some(({ access }) => access.provider === 'gateway'))
    todo.push('See that `inference.gateway.url` in config.yaml is the address of your gateway.');
}

function ownerOf([repo = '']: string[]): string {
  return repo.replace(/\/.*/, '');
}
