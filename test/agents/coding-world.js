import { generateKeyPairSync } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { openJob } from '../../src/pipeline/job.js';
import { propose, publish } from '../../src/pipeline/publish.js';
import { run } from '../../src/pipeline/run.js';
import { afterTest, folderWith, INSTALL_ROOT, never, PATH, quietLog } from '../sandbox/fixture.js';
import { startGitHub } from '../world/github.js';

const COMMAND = { cause: 'command', actor: { login: 'maintainer', bot: false } };
export const AUTOMATIC = { cause: 'event' };

export function privateKey() {
  return generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({
    type: 'pkcs1',
    format: 'pem',
  });
}

const PRELUDE = `
out() { printf '%s' "$1" >"$FULLSEND_OUTPUT_DIR/agent-result.json"; }
commit() { git add --all; git commit --quiet --message "$1"; }
cat >~/message
echo "SAID $(cat ~/message)"
`;
const RESULTS = { code: { pr_body: 'It was off by one.' }, fix: { summary: 'Done.', actions: [] } };

/**
 * Runs code and fix as scripts in the real sandbox, against the fake GitHub. Each publish has a fresh clone, as a
 * Publish job does. `$FULLSEND_TURN` counts a script's messages; `script` gets the first and `later` the others.
 */
export async function codingWorld(repoOptions) {
  const github = await startGitHub();
  afterTest(() => github.close());
  const repo = github.addRepo('acme/widgets', repoOptions);
  const world = { github, repo, connection: repo.connection(), config: {}, harness: {}, settings: {} };

  async function open(agent, script = '') {
    const harness = { ...world.harness, env: { runner: world.settings } };
    const config = { runtime: 'dummy', ...world.config, agents: [{ name: agent, harness }] };
    const fullsendDir = await folderWith({ 'config.yaml': stringify(config), [`dummy/${agent}.sh`]: script });
    return openJob({
      forges:
        world.forges ??
        connectGitHub({ ...world.connection, workflowFile: 'fullsend.yml', onSecret() {}, log: quietLog }),
      role: 'coder',
      trustedSha: world.trustedSha ?? repo.sha('main'),
      fullsendDir,
      fromDisk: true,
      environment: { PATH, ...world.environment },
      installRoot: INSTALL_ROOT,
      scratch: await folderWith(),
      secrets: [],
      log: quietLog,
      onEvent: world.onEvent,
      signal: world.signal ?? never,
    });
  }

  world.run = async (agent, number, script, { later = ':', result = RESULTS[agent], ...request } = {}) => {
    const quotedResult = JSON.stringify(result).replaceAll("'", "'\\''");
    const whole = `${PRELUDE}out '${quotedResult}'\nif [ $FULLSEND_TURN = 1 ]; then\n${script}\nelse\n${later}\nfi`;
    const options = { folder: await folderWith(), uploaded: false };
    return run({ agent, role: 'coder', number, ...COMMAND, ...request }, await open(agent, whole), options);
  };

  world.publish = async (outcome) => {
    const job = await open(outcome.request.agent);
    const proposal = await propose(outcome, job);
    await publish(proposal, job);
    return proposal.plan;
  };

  world.play = async (...args) => {
    const outcome = await world.run(...args);
    return { outcome, ...(await world.publish(outcome)) };
  };
  return world;
}

/** Every message that the script was sent, and all that it printed. */
export function transcript({ folder }) {
  const lines = readFileSync(join(folder, 'transcript.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line).text).join('\n');
}

export function outcomeFiles({ folder }) {
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  );
}

export function lastComment(repo, number) {
  return repo.thread(number).comments.at(-1).body;
}
