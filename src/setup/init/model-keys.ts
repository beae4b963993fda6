import { agrees } from './choices.js';
import { promptForSecret, store } from './gh.js';
import { attempt, ownerOf, type Progress, type Sequel } from './sequel.js';

/** A key leaves this machine only on a yes to that very question, or with --set-secret. */
export async function storeModelKeys(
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
