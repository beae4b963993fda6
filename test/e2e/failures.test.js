import { beforeAll, expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { cacheClaudeCode } from '../runtime/cache.js';
import { answer, CORRECT, ISSUE, playSample, runsOf } from './scene.js';
import { scenes } from './scenes.js';

const open = scenes();
beforeAll(cacheClaudeCode, 600_000);

const REACTIONS = { status_notifications: { reaction: { start: 'enabled', completion: 'enabled' } } };

test.each([
  ['dead [F17]', 'dummy-revoked-key-5d1e'],
  ['missing', ''],
])('a model key that is %s fails the job, and the status says that no review happened', async (_, key) => {
  const { repo, actions, status } = await open({ script: playSample(), config: REACTIONS });
  const pull = repo.openPull({ branch: 'paging', files: CORRECT });
  const [result] = await actions.drain({ secrets: { ANTHROPIC_API_KEY: key } });

  expect(result.errors).toEqual([expect.stringContaining('ANTHROPIC_API_KEY')]);
  expect(result.conclusion).toBe('failure');
  expect(status(pull)).toMatchObject([
    { body: expect.stringMatching(/❌ Failure \(The review did not happen.*ANTHROPIC_API_KEY/) },
  ]);
  expect(repo.thread(pull)).toMatchObject({ labels: [], reviews: [], reactions: [{ content: 'confused' }] });
  expect(JSON.stringify(repo.thread(pull)) + result.log).not.toContain('dummy-revoked');
});

test('a malformed payload or config gives one error that names it, and no write', async () => {
  const { github, repo, actions } = await open({ config: 'version: "1"\nroles: triage\n' });
  repo.openIssue(ISSUE);
  const event = actions.next();

  expect((await actions.run(event)).errors).toEqual([
    expect.stringMatching(/\.fullsend\/config\.yaml:2: .*must be a list/),
  ]);
  const malformed = await actions.run({ ...event, payload: { ...event.payload, issue: 7 } });
  expect(malformed.errors).toEqual([expect.stringMatching(/payload.*issue.*GITHUB_EVENT_PATH/)]);
  expect(malformed.outputs).toMatchObject({ stage: '', reason: expect.stringContaining('payload') });
  expect(github.writes()).toEqual([]);
});

test('a result that never fits its schema changes nothing but the status', async () => {
  const { repo, actions } = await open({
    files: { '.fullsend/dummy/triage.sh': answer({ action: 'duplicate' }) },
  });
  const issue = repo.openIssue(ISSUE);

  expect(runsOf(await actions.drain())).toEqual(['triage: failure']);
  expect(repo.thread(issue)).toMatchObject({
    state: 'open',
    labels: [],
    comments: [{ body: expect.stringMatching(/❌ Failure.*no valid result/) }],
  });
});

test('a saved outcome is published for its own agent alone, and not over a later one', async () => {
  const { github, repo, actions, status, sticky } = await open({ config: { roles: ['review'] } });
  const pull = repo.openPull({ branch: 'paging', files: CORRECT });
  github.fault(/POST .*\/issues\/\d+\/labels/, { status: 403 });
  await actions.drain();
  const [outcome, trace] = github.artifacts();
  expect(trace.name).toBe(`${outcome.name}-trace`);
  expect(strFromU8(unzipSync(trace.content)['trace.jsonl'])).toMatch(/run_start[^]*"plan"[^]*"apply"/);

  const [handoff] = /publish:\d+/.exec(status(pull).at(-1).body);
  const publish = (agent) => {
    repo.dispatch({ agent, number: String(pull), handoff });
    return actions.drain();
  };
  expect((await publish('triage'))[0].log).not.toContain('▸ apply');

  repo.comment(pull, '/fs-review');
  await actions.drain();
  const later = sticky(pull, 'review').body;
  expect(runsOf(await publish('review'))).toEqual(['review: skipped']);
  expect(status(pull).at(-1).body).toContain('a later review run replaced it');
  expect(sticky(pull, 'review').body).toBe(later);
});

test('a post-script runs again when it failed, and never once it has succeeded', async () => {
  const harness = { post_script: 'scripts/post.sh', env: { runner: { FAILS: '${FAILS}' } } };
  const { repo, actions, status } = await open({
    config: { roles: ['triage'], agents: [{ name: 'triage', harness }] },
    files: { '.fullsend/scripts/post.sh': '#!/bin/sh\necho "Posting."\nexit "$FAILS"\n' },
  });
  const issue = repo.openIssue(ISSUE);
  const results = await actions.drain({ env: { FAILS: '1' } });
  const [handoff] = /publish:\d+/.exec(status(issue).at(-1).body);
  for (let count = 0; count < 2; count++) repo.dispatch({ agent: 'triage', number: String(issue), handoff });
  results.push(...(await actions.drain({ env: { FAILS: '0' } })));

  expect(runsOf(results)).toEqual(['triage: failure', 'triage: success', 'triage: skipped']);
  expect(results.map(({ log }) => log.includes('Posting.'))).toEqual([true, true, false]);
});

test("an agent's own error is reported, although it left its checkout unreadable", async () => {
  const { repo, actions } = await open({
    config: { roles: ['coder'] },
    files: { '.fullsend/dummy/code.sh': 'echo broken > .git/index; echo "Out of ideas." >&2; exit 3' },
  });
  repo.comment(repo.openIssue(ISSUE), '/fs-code');
  const { errors, warnings } = (await actions.drain()).at(-1);

  expect(errors).toEqual([expect.stringContaining('Out of ideas.')]);
  expect(warnings).toContainEqual(expect.stringContaining('could not be brought back'));
});

test('an artifact that was never recorded as unpublished is refused', async () => {
  const { github, repo, actions } = await open();
  const pull = repo.openPull({ branch: 'paging', files: CORRECT });
  await actions.drain({ inputs: { 'dry-run': 'true' } });
  repo.dispatch({ agent: 'review', number: String(pull), handoff: `publish:${github.artifacts()[0].id}` });

  expect((await actions.drain())[0].errors).toEqual([
    expect.stringContaining('is not an unpublished outcome'),
  ]);
  expect(repo.thread(pull)).toMatchObject({ labels: [], reviews: [] });
});

test('a review that cannot even start takes back the approval of an earlier commit', async () => {
  const { github, repo, actions } = await open({ script: playSample(), config: { roles: ['review'] } });
  const pull = repo.openPull({ branch: 'paging', files: CORRECT, labels: ['ready-for-merge'] });
  github.takeEvents();
  repo.push('paging', { 'unseen.mjs': '' });

  expect(runsOf(await actions.drain({ secrets: { ANTHROPIC_API_KEY: '' } }))).toEqual(['review: failure']);
  expect(repo.thread(pull).labels).toEqual([]);
});
