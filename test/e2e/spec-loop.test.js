import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { answer, cli } from './scene.js';
import { app } from './scenes.js';
import { openSpecScene, SPEC_CHANGE } from './spec-scene.js';

jest.setTimeout(400_000);
const [SOURCE, SPEC_PULL, MANAGED, PULL] = [1, 2, 3, 4];
const ISSUE = { title: 'The health check should say "healthy" instead of "ok"' };

let scene;
afterEach(() => scene?.github.close().finally(() => (scene = undefined)));

function expectProven({ repo }) {
  for (const number of [MANAGED, SOURCE]) {
    const { state, comments } = repo.thread(number);
    expect(state).toBe('closed');
    expect(comments.map(({ body }) => body).join()).toContain(`"final_sha":"${repo.sha('main')}"`);
  }
  expect(repo.file('main', 'health.mjs')).toContain('healthy');
}

test("with GITHUB_TOKEN, a wish becomes a requirement, red tests and code, and closes on main's evidence", async () => {
  const { repo, settle, history } = (scene = await openSpecScene({ merge: 'strict' }));
  repo.openIssue(ISSUE);
  await settle();
  expect(repo.thread(SOURCE).labels).toEqual(['feature', 'priority:p3', 'size-S', 'triaged']);

  repo.openPull(SPEC_CHANGE);
  await settle();
  expect(repo.thread(SOURCE).labels).toContain('spec-review');
  // The review agent stood aside without a word.
  expect(repo.thread(SPEC_PULL).comments.map(({ body }) => body)).toEqual([
    expect.stringContaining('agent-status'),
    expect.stringContaining('Replaced on purpose'),
  ]);

  repo.merge(SPEC_PULL, { method: 'squash' });
  await settle();
  expect(repo.thread(SOURCE).labels).toContain('implementing');
  expect(repo.thread(PULL)).toMatchObject({
    body: expect.stringMatching(/Refs #3$/),
    labels: expect.arrayContaining(['ready-for-merge']),
    assignees: [],
  });

  repo.merge(PULL, { method: 'squash' });
  expect(repo.thread(MANAGED).state).toBe('open');
  await settle();
  expectProven(scene);
  expect(history).toEqual(
    [
      ...['checks on push', 'triage', 'checks on pull_request', 'conflict-check', 'checks on push', 'plan'],
      ...[
        'test-author',
        'checks on pull_request',
        'code',
        'checks on pull_request',
        'review',
        'checks on push',
      ],
    ].map((name) => `${name}: success`),
  );
});

test("with an App, a conflict in the queue gets one rebase and a new review, and the queue's report closes the source", async () => {
  const fix = [
    'git merge -q origin/main || true',
    "git show origin/main:health.mjs | sed s/ok/healthy/ > health.mjs; git commit -qam 'Merge main'",
    answer({ summary: 'Merged.', actions: [{ finding: 'rebase', type: 'fix', description: 'Kept both.' }] }),
  ].join('\n');
  // A review that follows a fix starts before the checks have a report, which the demo's reviewer insists on.
  const files = { '.fullsend/dummy/fix.sh': fix, '.fullsend/dummy/review.sh': answer({ action: 'approve' }) };
  const { github, repo, settle, history, mergeFromQueue } = (scene = await openSpecScene({
    action: app,
    merge: 'queue',
    files,
  }));
  repo.openIssue(ISSUE);
  repo.merge(repo.openPull(SPEC_CHANGE), { method: 'squash' });
  github.takeEvents();
  await settle();
  const queued = repo.state.items[PULL - 1];
  expect(history.filter((line) => !line.endsWith(': success'))).toEqual([]);
  expect(queued.enqueued).toBe(true);

  repo.push('main', {
    'health.mjs': "export function health() {\n  return { status: 'ok', version: 2 };\n}\n",
  });
  queued.enqueued = false;
  history.length = 0;
  await settle();
  expect(history.filter((line) => !line.startsWith('checks'))).toEqual(['fix: success', 'review: success']);
  expect(queued.enqueued).toBe(true);

  await mergeFromQueue(PULL);
  await settle();
  expect(history.at(-1)).toBe('checks on merge_group: success');
  expectProven(scene);
  expect(repo.file('main', 'health.mjs')).toContain('version: 2');
});

test('demo --spec plays it all offline', async () => {
  const home = mkdtempSync(join(tmpdir(), 'home-'));
  const { code, stdout, stderr } = await cli(['demo', '--spec'], { cwd: home, env: { HOME: home } });
  rmSync(home, { recursive: true });

  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.not.stringMatching(/warning|error/) });
  expect(stdout).toMatch(/red-first checks on #4 .* green\n {2}REQ-HEALTH-48213: fail/);
  expect(stdout).toMatch(/#1 is closed, on the evidence of main at \w{7}/);
});
