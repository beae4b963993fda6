// Polls of a scene's repository: in this process, or through the bundled action.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parse } from 'yaml';
import { openScene, PROJECT } from '../e2e/scene.js';

/** The files of a shipped recipe, as `openScene` takes them. */
export function recipe(name, changes) {
  const folder = join(PROJECT, 'recipes', name);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'config.yaml')
    .map((entry) => join(entry.parentPath, entry.name));
  return {
    config: { ...parse(readFileSync(join(folder, 'config.yaml'), 'utf8')), ...changes },
    files: Object.fromEntries(
      paths.map((path) => [`.fullsend/${relative(folder, path)}`, readFileSync(path)]),
    ),
  };
}

/** Custom agents, by name, that polls may start. */
export function watching(harnesses, { config, policy, files } = {}) {
  const names = Object.keys(harnesses);
  const usual = {
    agent: 'agents/watcher.md',
    role: 'triage',
    post_script: 'builtin:effects',
    effects: { comment: true },
    entity_kinds: {},
  };
  return {
    config: {
      entity_discovery: { enabled: true, agents: names, ...policy },
      agents: names.map((name) => `harness/${name}.yaml`),
      ...config,
    },
    files: {
      '.fullsend/agents/watcher.md': 'Look.\n',
      ...Object.fromEntries(
        names.map((name) => [
          `.fullsend/harness/${name}.yaml`,
          JSON.stringify({ ...usual, ...harnesses[name] }),
        ]),
      ),
      ...files,
    },
  };
}

/** The variables of the scheduled job, whose OIDC token says what `changes` do not. */
export function origin(repo, changes) {
  const { url, token } = repo.oidc({
    repository_id: String(repo.state.id),
    ref: 'refs/heads/main',
    event_name: 'schedule',
    job_workflow_ref: `${repo.name}/.github/workflows/fullsend-poll.yml@refs/heads/main`,
    ...changes,
  });
  return { ACTIONS_ID_TOKEN_REQUEST_URL: url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: token };
}

export async function openPolling(options) {
  const scene = await openScene(options);
  const { repo, actions } = scene;
  const workflow = parse(readFileSync(join(PROJECT, 'workflows/fullsend-poll.yml'), 'utf8'));
  return {
    ...scene,
    pollAction: ({ env, inputs } = {}) =>
      actions.run(
        { name: 'schedule', payload: { repository: { full_name: repo.name } } },
        {
          inputs: { command: 'poll', ...inputs },
          permissions: workflow.jobs.poll.permissions,
          env: { ...origin(repo), ...env },
          post: false,
        },
      ),
  };
}
