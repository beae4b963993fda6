// One custom agent, `probe`, on the fake GitHub. The dummy runtime runs `agent` in the real sandbox.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { openJob } from '../../src/pipeline/job.js';
import { hasWorkToPublish, propose, publish } from '../../src/pipeline/publish.js';
import { run } from '../../src/pipeline/run.js';
import { secretsIn } from '../../src/run/host.js';
import { plainLog } from '../../src/text/log.js';
import { PATH } from '../world/machine.js';

const installRoot = join(import.meta.dirname, '../..');
export const MODEL_KEY = 'dummy-model-key-0123';

/** The agent hands in these shell expressions' output, by name. */
export function reporting(commands) {
  const lines = Object.entries(commands).map(
    ([name, command]) => `(${command}) >/tmp/seen/${name} 2>&1 || true`,
  );
  const gather = `const fs = require("fs"); console.log(JSON.stringify(Object.fromEntries(fs.readdirSync("/tmp/seen").map((name) => [name, fs.readFileSync("/tmp/seen/" + name, "utf8").trim()]))))`;
  return [
    'mkdir -p /tmp/seen',
    ...lines,
    `node -e '${gather}' >"$FULLSEND_OUTPUT_DIR/$FULLSEND_OUTPUT_FILE"`,
  ].join('\n');
}

export function script(body) {
  return `#!/bin/bash\nset -eu\n${body}\n`;
}

let made = 0;

/** `files` are in `.fullsend/`, and `tree` in the repository's root. */
export async function setUp(
  github,
  { harness, agent = reporting({}), files, tree, config, env, app, pull, name = `acme/probe${++made}` },
) {
  const own = {
    'config.yaml': JSON.stringify({ runtime: 'dummy', agents: ['harness/probe.yaml'], ...config }),
    'harness/probe.yaml': JSON.stringify({ agent: 'agents/probe.md', role: 'coder', ...harness }),
    'agents/probe.md': 'Look around.\n',
    'dummy/probe.sh': agent,
    ...files,
  };
  const repo = github.addRepo(name, {
    files: {
      'a.txt': 'one\n',
      ...Object.fromEntries(Object.entries(own).map(([path, text]) => [`.fullsend/${path}`, text])),
      ...tree,
    },
  });
  const number = pull ? repo.openPull({ branch: 'topic', ...pull }) : repo.openIssue();
  const home = mkdtempSync(join(github.site.directory, 'probe-'));
  const connection = repo.connection();
  const identity = app ? github.addApp({ slug: `app${made}` }) : {};
  const lines = [];
  const log = plainLog((message, level) => lines.push(`${level}: ${message}`));
  const environment = {
    PATH,
    HOME: home,
    FULLSEND_CACHE_DIR: join(home, 'cache'),
    GITHUB_API_URL: connection.apiUrl,
    GITHUB_SERVER_URL: connection.serverUrl,
    ANTHROPIC_API_KEY: MODEL_KEY,
    ...env,
  };

  function open() {
    const secrets = [connection.token, ...secretsIn(environment)];
    const forges = connectGitHub({
      ...connection,
      ...identity,
      log,
      onSecret: (secret) => secrets.push(secret),
    });
    return openJob({
      ...{ forges, environment, installRoot, secrets, log },
      scratch: mkdtempSync(join(home, 'scratch-')),
      signal: new AbortController().signal,
      token: connection.token,
      role: 'triage',
      trustedSha: repo.sha('main'),
      fullsendDir: '.fullsend',
    });
  }
  const job = await open();
  return {
    ...{ repo, number, job, home, open },
    token: connection.token,
    log: () => lines.join('\n'),
    run({ dryRun = false, ...request } = {}) {
      const actor = { login: 'maintainer', bot: false };
      const folder = mkdtempSync(join(home, 'outcome-'));
      return run({ agent: 'probe', role: 'coder', number, cause: 'command', actor, ...request }, job, {
        folder,
        uploaded: false,
        dryRun,
      });
    },
    /** Returns the effects. */
    async publish(outcome, on = job) {
      if (!hasWorkToPublish(outcome)) return [];
      const proposal = await propose(outcome, on);
      await publish(proposal, on);
      return proposal.plan.effects;
    },
  };
}
