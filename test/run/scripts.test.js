import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { loadOutcome } from '../../src/run/outcome.js';
import { startGitHub } from '../world/github.js';
import { MODEL_KEY, reporting, script, setUp } from './probe.js';

jest.setTimeout(60_000);

let github;
beforeAll(async () => {
  github = await startGitHub();
});
afterAll(() => github.close());

const PRE = { pre_script: 'pre.sh' };
const POST = { post_script: 'post.sh' };
const RESULT = '"$FULLSEND_OUTPUT_DIR/agent-result.json"';

const note = (probe, name) => readFileSync(join(probe.home, name), 'utf8').trim();
const noteEnv = (name) => `node -p 'JSON.stringify({ ...process.env, cwd: process.cwd() })' >"$HOME/${name}"`;
const envOf = (probe, name) => JSON.parse(note(probe, name));

describe('a run with all three scripts', () => {
  let probe, outcome;
  beforeAll(async () => {
    probe = await setUp(github, {
      app: true,
      env: {
        TRACKER_TOKEN: 'tracker-secret-1',
        STRAY: 'x',
        GH_WORKFLOW_TOKEN: 'workflow-token-1',
        FULLSEND_GITHUB_RUNNER_SECRETS: '{"WIKI":"wiki-secret-1"}',
      },
      pull: { files: { 'b.txt': 'two\n' } },
      harness: {
        ...PRE,
        ...POST,
        privilege_levels: { pre_script: 'read', runtime: 'read' },
        validation_loop: {
          script: 'check.sh',
          schema: 'schema.json',
          max_iterations: 2,
          preflight_check: noteEnv('preflight'),
        },
        host_files: [{ src: 'made/facts.txt', dest: '/sandbox/facts.txt' }],
        env: { runner: { TRACKER: '${TRACKER_TOKEN}', WIKI: '$WIKI', PLAIN: 'yes', ALIAS: '${GH_TOKEN}' } },
      },
      files: {
        'schema.json': '{"type":"object"}',
        'pre.sh': script(`${noteEnv('pre')}
          cp .fullsend/dispatch/event-payload.json "$HOME/payload"
          mkdir .fullsend/made; echo fact >.fullsend/made/facts.txt; echo seed >target-repo/seed.txt
          echo "::add-mask::late-secret-1"; echo "using late-secret-1 and $TRACKER" >/dev/stderr; echo "::error::forged"
          echo ticket=T-1 >>"$FULLSEND_PRESCRIPT_OUTPUT"`),
        'check.sh': script(`${noteEnv('check')}
          grep -q second output/agent-result.json || { echo "say second, not $TRACKER"; exit 1; }`),
        'post.sh': script(`${noteEnv('post')}
          find . -path './iteration*' ! -type d | sort >"$HOME/layout"
          cd "$REPO_DIR"
          { git branch --show-current; git log --format=%s origin/main..HEAD | head -1; git status --short; } >"$HOME/repo"
          { stat -c %F way-out; git config core.fsmonitor || echo clean; } >"$HOME/planted"
          git -c user.name=s -c user.email=s@example.com commit -qm more --allow-empty`),
      },
      agent: `if [ $FULLSEND_TURN = 1 ]; then
          git switch -qc agent/side; echo three >c.txt; ln -s /etc/passwd way-out; git add c.txt way-out; git commit -qm 'Add c'
          echo loose >>a.txt; mkdir -p .git/hooks; printf '#!/bin/sh\\ntouch "$HOME/hooked"' >.git/hooks/post-commit; chmod +x .git/hooks/*
          git config core.fsmonitor .git/hooks/post-commit
          ln -s /etc/passwd "$FULLSEND_OUTPUT_DIR/link"; echo extra >"$FULLSEND_OUTPUT_DIR/extra.txt"; echo {} >${RESULT}
        else cat >/tmp/message
          ${reporting({ second: 'cat /tmp/message', given: 'cat /sandbox/facts.txt seed.txt' })}
        fi`,
    });
    const commentId = probe.repo.comment(probe.number, '/fs-probe now');
    outcome = await probe.run({ commentId, instruction: 'now' });
    expect(outcome.ending).toEqual({ status: 'completed' });
    expect(existsSync(join(probe.home, 'post'))).toBe(false);
    expect(await probe.publish(outcome)).toEqual([{ kind: 'script', name: '.fullsend/post.sh' }]);
  });

  test('they are told what the run is about', () => {
    const url = expect.stringMatching(/\/pull\/1$/);
    for (const name of ['pre', 'check', 'post']) {
      expect(envOf(probe, name)).toMatchObject({
        ...{
          ISSUE_URL: url,
          GITHUB_ISSUE_URL: url,
          GITHUB_PR_URL: url,
          PR_NUMBER: '1',
          TARGET_BRANCH: 'main',
        },
        ...{ REPO_FULL_NAME: outcome.repo, HUMAN_INSTRUCTION: 'now', COMMENT_BODY: '/fs-probe now' },
        ...{ PRE_AGENT_HEAD: probe.repo.sha('topic'), TRACKER: 'tracker-secret-1', WIKI: 'wiki-secret-1' },
      });
    }
    expect(envOf(probe, 'payload')).toMatchObject({
      pull_request: { number: 1, head: { ref: 'topic' } },
      comment: { body: '/fs-probe now' },
    });
  });

  test('they inherit nothing else, and the preflight check no credential at all', () => {
    for (const name of ['pre', 'check', 'post'])
      expect(note(probe, name)).not.toMatch(
        new RegExp(`${MODEL_KEY}|workflow-token|STRAY|TRACKER_TOKEN|${probe.token}`),
      );
    expect(envOf(probe, 'preflight').PLAIN).toBe('yes');
    expect(note(probe, 'preflight')).not.toMatch(/secret-1|TOKEN|ALIAS/);
  });

  test('each has a token of its own level', async () => {
    async function mayWrite(name) {
      const { GH_TOKEN, ALIAS } = envOf(probe, name);
      expect(ALIAS).toBe(GH_TOKEN);
      const url = `${github.url}/repos/${outcome.repo}/issues/1/comments`;
      const headers = { authorization: `Bearer ${GH_TOKEN}` };
      return (await fetch(url, { method: 'POST', headers, body: '{"body":"Hi"}' })).status;
    }
    expect([await mayWrite('pre'), await mayWrite('check'), await mayWrite('post')]).toEqual([403, 403, 201]);
  });

  test('the run directory has each attempt, without links', () => {
    const { cwd, FULLSEND_VALIDATED_ITERATION_DIR: validated } = envOf(probe, 'post');
    expect(cwd).toMatch(/\/fs-pro-[0-9a-f]{12}$/);
    expect([envOf(probe, 'check').cwd, validated]).toEqual([
      `${cwd}/iteration-2`,
      `${cwd}/iteration-2/output`,
    ]);
    const each = ['output.jsonl', 'output/agent-result.json', 'output/extra.txt'];
    expect(note(probe, 'layout').split('\n').sort()).toEqual(
      [
        ...each.map((name) => `./iteration-1/${name}`),
        './iteration-1/validation-feedback.txt',
        ...each.map((name) => `./iteration-2/${name}`),
      ].sort(),
    );
  });

  test("the agent gets the pre-script's files, and the validator's words without secrets", () => {
    expect(outcome.result.given).toBe('fact\nseed');
    expect(outcome.result.second).toContain('say second, not [REDACTED]');
    expect(outcome.outputs).toEqual({ ticket: 'T-1' });
  });

  test("REPO_DIR has the agent's branch, commits and files, and nothing of its .git", () => {
    expect(note(probe, 'repo')).toBe('agent/side\nAdd c\n M a.txt\n?? seed.txt');
    expect(note(probe, 'planted')).toBe('regular file\nclean');
    expect(existsSync(join(probe.home, 'hooked'))).toBe(false);
  });

  test('their output is logged as text, without secrets', () => {
    expect(probe.log()).toContain('using [REDACTED] and [REDACTED]');
    expect(probe.log()).not.toMatch(/late-secret|^(info: )?::error/m);
  });

  test('on another machine the post-script gets the saved result and commits', async () => {
    const folder = join(probe.home, 'elsewhere/outcome');
    cpSync(outcome.folder, folder, { recursive: true });
    await probe.publish(await loadOutcome(folder), await probe.open());
    expect(note(probe, 'layout')).toBe('./iteration-1/output/agent-result.json');
    expect(note(probe, 'repo')).toBe('topic\nAdd c');
  });
});

test.each([
  ['printf "skipped=true\\nreason=Seen before\\n" >"$FULLSEND_PRESCRIPT_OUTPUT"', 'skipped', /^Seen before$/],
  [
    'echo junk >"$FULLSEND_PRESCRIPT_OUTPUT"; echo first; echo Nothing to do; echo; echo aside >&2; exit 78',
    'skipped',
    /^Nothing to do$/,
  ],
  [
    'echo skipped=true >"$FULLSEND_PRESCRIPT_OUTPUT"; echo No ticket; exit 3',
    'failed',
    /pre\.sh exited with code 3: No ticket/,
  ],
  ['rm "$FULLSEND_PRESCRIPT_OUTPUT"', 'failed', /removed FULLSEND_PRESCRIPT_OUTPUT/],
])('the pre-script `%s` ends the run as %s', async (body, status, reason) => {
  const probe = await setUp(github, {
    harness: { ...PRE, ...POST },
    files: { 'pre.sh': script(body), 'post.sh': script('exit 1') },
  });
  const outcome = await probe.run();
  expect(outcome.ending).toEqual({ status, reason: expect.stringMatching(reason) });
  expect(await probe.publish(outcome)).toEqual([]);
});

test.each([
  [POST, {}, /\.fullsend\/post\.sh does not exist/],
  [POST, { 'post.sh': '#!/bin/sh\r\ntrue\r\n' }, /post\.sh was saved with CRLF/],
  [{ ...PRE, timeout_minutes: 4.1 }, { 'pre.sh': script('exit 3') }, /pre\.sh exited with code 3/],
  [
    { validation_loop: { preflight_check: 'echo No linter; false' } },
    {},
    /preflight_check` exited with code 1: No linter/,
  ],
])('%j with %j fails before the agent starts', async (harness, files, reason) => {
  const { ending, metrics } = await (await setUp(github, { harness, files })).run();
  expect(ending.reason).toMatch(reason);
  expect(metrics.runtime).toBeUndefined();
});

test('in a dry run the pre-script gets no token that can write, and external input asks scripts not to write', async () => {
  const files = { 'pre.sh': script(`${noteEnv('pre')}; exit 78`) };
  const [dry, external] = await Promise.all(
    [PRE, { ...PRE, input_source: 'external' }].map((harness) => setUp(github, { harness, files })),
  );
  await Promise.all([dry.run({ dryRun: true }), external.run()]);
  expect(note(dry, 'pre')).not.toContain(dry.token);
  expect(envOf(dry, 'pre').FULLSEND_DRY_RUN).toBe('1');
  expect(envOf(external, 'pre')).toMatchObject({ FULLSEND_DRY_RUN: '1', GH_TOKEN: external.token });
});

test('a result that is never accepted fails the run without the post-script, and `none` keeps the reason from the agent', async () => {
  const probe = await setUp(github, {
    harness: {
      ...POST,
      readonly_repo: true,
      validation_loop: { script: 'check.sh', max_iterations: 2, feedback_mode: 'none' },
    },
    files: {
      'check.sh': script('cp output/message "$HOME"; echo Hidden rule; false'),
      'post.sh': script('exit 1'),
    },
    agent: 'cat >"$FULLSEND_OUTPUT_DIR/message"',
  });
  const outcome = await probe.run();
  expect(outcome.ending.reason).toMatch(/2 attempts .*Hidden rule/);
  expect(note(probe, 'message')).toMatch(/did not accept/);
  expect(note(probe, 'message')).not.toContain('Hidden rule');
  expect(await probe.publish(outcome)).toEqual([]);
});

test.each([
  [undefined, 'failed', '1'],
  [{ script: 'post.sh' }, 'completed', '0'],
])(
  'with the loop %j, an agent that fails after writing its result is %s and still reported',
  async (loop, status, code) => {
    const probe = await setUp(github, {
      harness: { ...POST, readonly_repo: true, validation_loop: loop },
      files: { 'post.sh': script(noteEnv('post')) },
      agent: `echo {} >${RESULT}; exit 1`,
    });
    const outcome = await probe.run();
    await probe.publish(outcome);
    expect([outcome.ending.status, envOf(probe, 'post').FULLSEND_AGENT_EXIT_CODE]).toEqual([status, code]);
  },
);

test('work that touches a protected file reaches no script, even uncommitted', async () => {
  const probe = await setUp(github, {
    harness: POST,
    files: { 'post.sh': script(noteEnv('post')) },
    agent: 'echo x >.fullsend/new.yaml',
  });
  await expect(probe.publish(await probe.run())).rejects.toThrow(/protected_files.*new\.yaml/);
  expect(existsSync(join(probe.home, 'post'))).toBe(false);
});
