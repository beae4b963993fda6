// A checkout of a repository on the fake GitHub, with the bundled CLI and a stand-in for `gh`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sourcesOnDisk } from '../../src/config/files.js';
import { RepositoryAdmin } from '../../src/forge/github/admin.js';
import { githubHosts } from '../../src/forge/github/hosts.js';
import { Draft, saveChanges, treeOnDisk } from '../../src/setup/edit/draft.js';
import { installRoot, writeFiles } from '../config/upstream.js';
import { cli } from '../e2e/scene.js';

export { installRoot };
export const CALLER = '.github/workflows/fullsend.yml';
export const CONFIG = '.fullsend/config.yaml';
export const log = { info() {}, warn() {}, error() {} };
const unattended = { attended: false, ask: async (_, usual) => usual };

// It notes its arguments and its input, and fails for a repository named in GH_REFUSES.
const GH = `#!/bin/sh
case "$*" in *"\${GH_REFUSES:-none}") echo 'HTTP 403' >&2; exit 1;; esac
echo "$*" >> "$HOME/gh-calls"
[ "$2" = set ] && cat > "$HOME/gh-$3"
exit 0
`;

export function openCheckout(github, files = {}, env = {}) {
  const home = mkdtempSync(join(github.site.directory, 'home-'));
  const top = join(home, 'work');
  writeFiles(top, { 'README.md': '', ...files });
  writeFileSync(join(home, 'gh'), GH, { mode: 0o755 });
  const environment = {
    HOME: home,
    PATH: `${home}:${dirname(process.execPath)}:/usr/bin:/bin`,
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: github.serverUrl,
    GH_TOKEN: github.userToken('owner'),
    FULLSEND_CACHE_DIR: join(home, 'cache'),
    ...env,
  };
  const read = (path) => (existsSync(join(top, path)) ? readFileSync(join(top, path), 'utf8') : undefined);
  const token = environment.GH_TOKEN;

  function draft() {
    const fullsendDir = join(top, '.fullsend');
    return new Draft(
      treeOnDisk(top),
      '.fullsend',
      sourcesOnDisk({ fullsendDir, installRoot, environment, token: () => token }),
    );
  }
  return {
    top,
    read,
    draft,
    environment,
    ghCalls: () => read('../gh-calls')?.trim().split('\n') ?? [],
    ghInput: (name) => read(`../gh-${name}`),
    surroundings: {
      ...{ environment, installRoot, log, dialogue: unattended },
      openAdmin: async (repo) => new RepositoryAdmin(repo, { ...githubHosts(environment), token, log }),
    },
    async edit(change) {
      const pending = draft();
      const result = await change(pending);
      await saveChanges(pending.changes, top);
      return result;
    },
    cli(...args) {
      const git = (...words) => execFileSync('git', words, { cwd: top, env: environment, stdio: 'ignore' });
      if (!existsSync(join(top, '.git'))) {
        git('init');
        git('remote', 'add', 'origin', `${github.serverUrl}/acme/widgets.git`);
      }
      return cli(args, { cwd: top, env: environment });
    },
  };
}
