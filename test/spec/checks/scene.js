import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { connectGitHub } from '../../../src/forge/github/connect.js';
import { Git } from '../../../src/git/git.js';
import { runChecks } from '../../../src/spec/checks/check.js';
import { specMarker } from '../../../src/spec/markers/markers.js';
import { startGitHub } from '../../world/github.js';
import { id, records } from '../records/files.js';

const BOT = 'shop-agents[bot]';
export const BY_AUTHOR = 'Add tests\n\nRole: test-author';
const log = { info() {}, warn() {}, error() {} };

export const SETTINGS = {
  enabled: true,
  test_command:
    'mkdir -p reports && node --test --test-reporter=junit --test-reporter-destination=reports/a.xml tests/*.mjs',
  timeout_minutes: 1,
  junit: ['reports/*.xml'],
  test_paths: ['tests/**'],
  paths: ['src/**', 'tests/**'],
  vague_words: [],
};

/** A test file for Node's runner, with one test for each `title: condition`. */
export function testFile(conditions, from = 'cart') {
  const tests = Object.entries(conditions).map(
    ([title, condition]) => `test('${title}', () => ok(${condition}));\n`,
  );
  return `import { ok } from 'node:assert';\nimport { test } from 'node:test';\nimport { total } from '../src/${from}.mjs';\n${tests.join('')}`;
}

export const tag = (number) => `@req:${id(number)}`;
export const cart = (total) => ({ 'src/cart.mjs': `export const total = ${total};\n` });

/** A repository on the fake GitHub in which requirement 1 is proven and 2 and 3 are untested, and a clone of it. */
export async function openShop() {
  const github = await startGitHub();
  const repo = github.addRepo('acme/shop', {
    files: {
      ...records(1, 2, 3),
      ...cart(1),
      'tests/old.mjs': testFile({ [`is positive ${tag(1)}`]: 'total > 0' }),
      '.fullsend/config.yaml': stringify({ spec_loop: SETTINGS }),
    },
  });
  repo.openIssue({ title: 'The source of the first three' });
  const folder = mkdtempSync(join(tmpdir(), 'fullsend-shop-'));
  const environment = { PATH: process.env.PATH };
  const git = new Git(folder, environment);
  const connect = (token) =>
    connectGitHub({ ...repo.connection(token), self: [BOT], onSecret() {}, log }).control;
  const forge = connect();
  await git.run(['init', '-q']);
  await git.run(['remote', 'add', 'origin', repo.remote().url]);
  let branches = 0;

  async function checkOut(sha) {
    await git.run(['fetch', '-q', 'origin'], { remote: repo.remote() });
    await git.run(['checkout', '-q', sha]);
  }

  /** With `duty`, it is the pull request of a managed issue. */
  async function propose(files, { message, duty, ...fields } = {}) {
    const branch = duty ? `agent/${manage(duty)}-work` : `change-${++branches}`;
    const sha = repo.push(branch, files, { message });
    await checkOut(sha);
    return { sha, branch, pull: repo.openPull({ branch, ...fields, by: duty ? BOT : 'maintainer' }) };
  }

  function manage({ kind = 'feature', scope, alreadyMet }) {
    const plan = { source: 1, paths: [], depends_on: [], order: 1, spec_merged_at: '', plan: 1, key: 'a' };
    const managed = specMarker('managed', { ...plan, kind, requirements: scope.map(id) });
    const issue = repo.openIssue({ body: `<!-- ${managed} -->\n`, by: BOT });
    const result = specMarker('result', { seq: 1, outcome: 'pushed', already_met: alreadyMet?.map(id) });
    repo.comment(issue, `<!-- ${result} -->\nPushed.`, { by: BOT });
    return issue;
  }

  function check({ settings, ...options } = {}) {
    const base = repo.sha('main');
    return runChecks({
      git,
      forge,
      environment,
      log,
      base,
      event: 'pull',
      settings: { ...SETTINGS, ...settings },
      ...options,
    });
  }

  async function close() {
    rmSync(folder, { recursive: true });
    await github.close();
  }
  return { github, repo, folder, git, checkOut, propose, check, close };
}
