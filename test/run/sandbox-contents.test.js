import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { treeHash } from '../config/upstream.js';
import { startGitHub } from '../world/github.js';
import { MODEL_KEY, reporting, script, setUp } from './probe.js';

let github;
beforeAll(async () => {
  github = await startGitHub();
});
afterAll(() => github.close());

const BIN = '/sandbox/workspace/bin';
const ENV_D = '/sandbox/workspace/.env.d';
const SKILL = { 'SKILL.md': 'Be brief.\n', 'notes/more.md': 'Briefer.\n' };

describe('a harness with files and variables', () => {
  let probe, seen;
  beforeAll(async () => {
    const shelf = github.addRepo('acme/shelf', {
      files: Object.fromEntries(Object.entries(SKILL).map(([path, text]) => [`brief/${path}`, text])),
    });
    const prefix = `${github.serverUrl}/acme/shelf/`;
    const skill = `${prefix}tree/${shelf.sha('main')}/brief#sha256=`;
    probe = await setUp(github, {
      config: { allowed_remote_resources: [prefix] },
      env: { TEAM: 'a "b" $c', TRACKER_TOKEN: 'tracker-secret-1', FULLSEND_CANARY_TOKEN: 'canary-bird-1' },
      harness: {
        slug: 'acme-probe',
        // The probe reports its whole environment, canary and all.
        security: { fail_mode: 'open' },
        readonly_repo: true,
        agent_input: 'input',
        ...{ allow_runtime_fetch: true, max_runtime_fetches: 3, allowed_remote_resources: [prefix] },
        validation_loop: { schema: 'schema.json' },
        host_files: [
          { src: 'greet', dest: `${BIN}/greet` },
          { src: 'greet', dest: `${BIN}/git` },
          { src: 'greet', dest: '/tmp/kit/bin/kit' },
          { src: 'kit.env', dest: `${ENV_D}/kit.env` },
          { src: 'team.env', dest: `${ENV_D}/team.env`, expand: true },
          { src: 'npmrc', dest: '/sandbox/workspace/.npmrc', expand: false },
          { src: 'tracker', dest: '/sandbox/tracker', expand: true, allow_durable: true },
          { src: '${UNSET}', dest: '/sandbox/unset', optional: true },
          { src: 'absent', dest: '/sandbox/absent', optional: true },
          { src: '${GOOGLE_APPLICATION_CREDENTIALS}', dest: '/tmp/cloud.json' },
        ],
        env: {
          runner: { FULLSEND_OUTPUT_FILE: 'report.json', HOST_ONLY: 'yes' },
          sandbox: {
            BOTH: 'harness',
            LINK: '${GITHUB_ISSUE_URL}',
            TRACKER: '${TRACKER_TOKEN}',
            FULLSEND_CANARY_TOKEN: '${FULLSEND_CANARY_TOKEN}',
            node_options: '--bad',
          },
        },
      },
      files: {
        greet: script('echo "hello from $0"'),
        'kit.env': 'PATH=/tmp/kit/bin:$PATH\nexport BOTH=file\nRAN=$(id)\nLD_PRELOAD=/x.so\n',
        'team.env': 'export TEAM="${TEAM}"\n',
        npmrc: 'token=${GITHUB_TOKEN}\n',
        tracker: '${TRACKER_TOKEN}',
        'input/deep/notes.md': 'Read me.',
        'schema.json': '{"type":"object","required":["env"]}',
      },
      agent: reporting({
        commands: 'greet; kit; git --version',
        env: 'env',
        sourced: `unset TEAM; . ${ENV_D}/team.env; echo "$TEAM"; unset TEAM; . /sandbox/workspace/.env; echo "$TEAM"`,
        files:
          'cat ../.npmrc ../agent-input/deep/notes.md /sandbox/tracker; ls /sandbox/unset /sandbox/absent /tmp/cloud.json',
        readonly: 'touch new.txt; git switch -qc side && git branch --show-current',
        wrong: 'echo {} >/tmp/report.json; fullsend-check-output /tmp/report.json || echo "exit $?"',
        misnamed: 'echo {} >/tmp/other.json; fullsend-check-output /tmp/other.json',
        right: `echo '{"env":1}' >/tmp/report.json; fullsend-check-output /tmp/report.json`,
        fetched: `cat "$(fullsend fetch-skill '${skill}${treeHash(SKILL)}')/notes/more.md"`,
        tampered: `fullsend fetch-skill '${skill}${'0'.repeat(64)}' || echo "exit $?"`,
        foreign: `fullsend fetch-skill '${skill.replace('/shelf/', '/other/')}${treeHash(SKILL)}'`,
        fourth: `fullsend fetch-skill '${skill}${treeHash(SKILL)}'`,
      }),
    });
    const outcome = await probe.run();
    expect(outcome.ending).toEqual({ status: 'completed' });
    seen = {
      ...outcome.result,
      env: Object.fromEntries(outcome.result.env.split('\n').map((line) => line.split(/=(.*)/))),
    };
  }, 60_000);

  test('files in bin and folders from .env.d add commands, and replace none', () => {
    expect(seen.commands).toMatch(
      /^hello from \/sandbox\/workspace\/bin\/greet\nhello from \/tmp\/kit\/bin\/kit\ngit version/,
    );
  });

  test('.env.d is data, and env.sandbox beats it', () => {
    expect(seen.env).toMatchObject({
      BOTH: 'harness',
      TEAM: 'a "b" $c',
      LINK: expect.stringMatching(/issues\/1$/),
    });
    expect(seen.sourced).toBe('a "b" $c\na "b" $c');
    expect(probe.log()).toMatch(/kit\.env is read as data.*: 3\./);
  });

  test("reserved names, credentials and the host's variables stay out, with a warning", () => {
    for (const name of ['RAN', 'LD_PRELOAD', 'node_options', 'TRACKER', 'HOST_ONLY', 'TRACKER_TOKEN'])
      expect(seen.env).not.toHaveProperty(name);
    expect(seen.env).toHaveProperty('FULLSEND_CANARY_TOKEN');
    for (const name of ['LD_PRELOAD', 'node_options', 'TRACKER'])
      expect(probe.log()).toMatch(new RegExp(`^warn: .*${name}`, 'm'));
  });

  test('the documented variables are set', () => {
    expect(seen.env).toMatchObject({
      FULLSEND_ROLE: 'coder',
      FULLSEND_SLUG: 'acme-probe',
      FULLSEND_OUTPUT_FILE: 'report.json',
      FULLSEND_OUTPUT_SCHEMA: '/sandbox/workspace/.fullsend/output-schema.json',
      FULLSEND_TIMEOUT_MINUTES: '30',
      FULLSEND_TRACE_ID: expect.stringMatching(/^\w{16}$/),
      TRACEPARENT: expect.stringMatching(/^00-\w{32}-\w{16}-01$/),
    });
    expect(Number(seen.env.FULLSEND_ITERATION_DEADLINE)).toBeGreaterThan(Date.now() / 1000);
  });

  test('files arrive as written, and missing optional ones and cloud credentials do not', () => {
    expect(seen.files).toMatch(/^token=\$\{GITHUB_TOKEN\}\nRead me\.\[REDACTED\]/);
    expect(seen.files.match(/No such file/g)).toHaveLength(3);
  });

  test('a read-only checkout has a writable .git', () => {
    expect(seen.readonly).toMatch(/Read-only file system\nside$/);
  });

  test('fullsend-check-output judges a file as the host will', () => {
    expect(seen.wrong).toMatch(/^FAIL: .*env.*\nexit 1$/s);
    expect(seen.misnamed).toMatch(/^FAIL: .*report\.json/);
    expect(seen.right).toMatch(/^PASS/);
  });

  test('fetch-skill brings verified skills from allowed places, up to the limit', () => {
    expect(seen.fetched).toBe('Briefer.');
    expect(seen.tampered).toMatch(/has the hash .*\nexit 1$/);
    expect(seen.foreign).toMatch(/not under any prefix/);
    expect(seen.fourth).toMatch(/used the 3 fetches/);
  });
});

const file = (more) => ({ host_files: [{ src: 'file', dest: '/sandbox/file', expand: true, ...more }] });

test.each([
  [
    'the model key, even if allowed',
    file({ allow_durable: true }),
    '${ANTHROPIC_API_KEY}',
    /never enter the sandbox/,
  ],
  [
    'the model key by another name',
    file({ allow_durable: true }),
    '${OTHER_TOKEN}',
    /never enter the sandbox/,
  ],
  ['a service account', file(), '{"type": "service_account"}', /allow_durable/],
  ['the workflow token in a file', file(), '$GH_WORKFLOW_TOKEN', /may not read GH_WORKFLOW_TOKEN/],
  [
    'the workflow token for a script',
    { env: { runner: { T: '${GH_WORKFLOW_TOKEN}' } } },
    '',
    /probe\.yaml:1: .*GH_WORKFLOW_TOKEN/,
  ],
  ['a missing file', file({ src: 'gone' }), '', /\.fullsend\/gone does not exist/],
  ['an unset variable', { env: { sandbox: { A: '${NOPE}' } } }, '', /sets A from NOPE, which is not set/],
  [
    'a sandbox that writes',
    { privilege_levels: { runtime: 'write' } },
    '',
    /probe\.yaml:1: .*a sandbox can only read/,
  ],
  ['an unknown level', { privilege_levels: { default: 'admin' } }, '', /"admin", which does not exist/],
])(
  '%s is refused before the agent starts',
  async (_, harness, text, message) => {
    const env = { OTHER_TOKEN: MODEL_KEY, GH_WORKFLOW_TOKEN: 'workflow-token-1' };
    const { ending, metrics } = await (await setUp(github, { harness, env, files: { file: text } })).run();
    expect(ending).toEqual({ status: 'failed', reason: expect.stringMatching(message) });
    expect(metrics.runtime).toBeUndefined();
  },
  30_000,
);

test('a host file is not written through a link that a pull request put in its way', async () => {
  const outside = mkdtempSync(join(github.site.directory, 'outside-'));
  const probe = await setUp(github, {
    name: 'acme/linked',
    harness: file({ dest: '/sandbox/workspace/linked/conf/file' }),
    files: { file: 'text' },
    pull: { files: { conf: { mode: '120000', content: outside } } },
  });
  expect((await probe.run()).ending.reason).toMatch(/leads through a link/);
  expect(readdirSync(outside)).toEqual([]);
}, 30_000);
