import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Faults } from './faults.js';
import { addCard, createProject } from './graphql/projects.js';
import { githubSchema } from './graphql/schema.js';
import { createApp } from './model/apps.js';
import { createLabel, findItem } from './model/issues.js';
import { createRepo } from './model/repos.js';
import { WORKFLOWS } from './model/runs.js';
import { ACTIONS_BOT, Site } from './model/site.js';
import { issueToken } from './model/tokens.js';
import { CALLER_FILE, Repository } from './people.js';
import { listen } from './server.js';
import { artifactsOf } from './services/artifacts.js';
import { createMint } from './services/mint.js';
import { boardState, snapshot } from './snapshot.js';

const CALLER = new URL(`../../../workflows/${CALLER_FILE}`, import.meta.url);

/** A fake GitHub on loopback. ../README.md is its guide. */
export async function startGitHub() {
  githubSchema();
  const site = new Site(await mkdtemp(join(tmpdir(), 'fake-github-')));
  const faults = new Faults();
  const server = await listen(site, faults);
  site.url = `http://127.0.0.1:${server.address().port}`;
  // @actions/artifact accepts no other private name, and git resolves this one to loopback.
  site.serverUrl = `http://github.localhost:${server.address().port}`;
  site.account(ACTIONS_BOT);

  return {
    site,
    url: site.url,
    serverUrl: site.serverUrl,
    settings: site.settings,
    requests: site.requests,
    events: site.events,

    addRepo(
      name = 'acme/widgets',
      { files = { 'README.md': '# Widgets\n' }, labels = [], ...settings } = {},
    ) {
      const repo = new Repository(createRepo(site, name, settings));
      for (const login of Object.keys(repo.state.collaborators)) site.account(login);
      for (const label of labels) createLabel(repo.state, label.name ? label : { name: label });
      const workflow = { [`${WORKFLOWS}/${CALLER_FILE}`]: readFileSync(CALLER) };
      repo.push(repo.state.defaultBranch, { ...workflow, ...files }, { by: ACTIONS_BOT, message: 'Start' });
      return repo;
    },
    addAccount(login, type) {
      site.account(login, type);
    },
    userToken: (login = 'maintainer') => issueToken(site, { actor: site.account(login) }).value,
    addApp(options = {}) {
      const { id, privateKey, bot } = createApp(site, { slug: 'acme-agents', ...options });
      return { appId: String(id), privateKey, login: bot.login };
    },
    /** What a person does on GitHub's page for an App manifest. Gives the address that their browser returns to. */
    acceptManifest({ name, default_permissions: permissions, redirect_url }, state) {
      const app = createApp(site, { slug: name, permissions });
      app.manifestCode = `code${app.id}`;
      return `${redirect_url}?code=${app.manifestCode}&state=${state}`;
    },
    addMint: (options) => createMint(site, options),
    addProject({ owner = 'acme', number = 1, fields }) {
      const project = createProject(site, { owner, number, fields });
      return {
        add(repo, item) {
          addCard(project, findItem(repo.state, item));
        },
        values: () => boardState(project),
      };
    },
    expireTokens() {
      for (const token of site.tokens.values()) if (token.expiresAt !== Infinity) token.expiresAt = 0;
    },

    apiRequests: () => site.requests.filter(({ kind }) => kind === 'rest' || kind === 'graphql'),
    writes: () => site.requests.filter(({ write }) => write),
    heldEvents: () => site.heldEvents,
    takeEvents: () => site.events.splice(0),
    artifacts: () =>
      artifactsOf(site).map(({ id, name, digest, content, run }) => ({
        id,
        name,
        digest,
        content,
        runId: run.id,
      })),
    snapshot: () => snapshot(site),

    fault: (match, fault) => faults.add(match, fault),
    atWrite: (count, run, { applied = true } = {}) =>
      faults.add(({ write }) => write, { after: count - 1, run, applied, reset: true }),
    clearFaults: () => faults.clear(),

    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
      await rm(site.directory, { recursive: true, force: true, maxRetries: 3 });
      if (site.unknown.length > 0)
        throw new Error(`The fake GitHub could not serve:\n${site.unknown.join('\n')}`);
    },
  };
}
