import { FullsendError, messageOf } from '../../domain/errors.js';
import type { RepositoryAdmin } from '../../forge/github/admin.js';
import { APP_ID, APP_KEY } from './caller-text.js';
import { checkMayStore, store } from './gh.js';
import { registerApp } from './register-app.js';
import { attempt, ownerOf, type Progress, type Sequel } from './sequel.js';

export async function createApp(sequel: Sequel, progress: Progress): Promise<void> {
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
