import { beforeAll, expect, test } from '@jest/globals';
import { cacheClaudeCode } from '../runtime/cache.js';
import { hang } from '../world/model.js';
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

test.each([
  ['cancel', '⚠️ Cancelled'],
  ['kill', '❌ Terminated'],
])('after a %s while the model works, the status and reactions are final', async (stop, shown) => {
  const script = () => {
    job[stop]();
    return hang();
  };
  const { repo, actions, status } = await open({ script, config: REACTIONS });
  const issue = repo.openIssue(ISSUE);
  const job = actions.start(actions.next());
  await job.done;

  expect(status(issue)).toMatchObject([{ body: expect.stringContaining(shown) }]);
  expect(repo.thread(issue).reactions).toMatchObject([{ content: 'confused' }]);
});

test.each([
  ['is refused', () => ({ status: 403, body: { message: 'Resource not accessible by integration' } })],
  ['is killed', (job) => ({ run: () => job().kill(), reset: true })],
])('when publishing %s, the status says how to publish again, and that needs no agent', async (_, fault) => {
  const { github, repo, actions, status, sticky } = await open({ config: { roles: ['review'] } });
  const pull = repo.openPull({ branch: 'paging', files: CORRECT });
  github.fault(
    /POST .*\/issues\/\d+\/labels/,
    fault(() => job),
  );
  const job = actions.start(actions.next());
  expect((await job.done).conclusion).toBe('failure');
  const [handoff] = /publish:\d+/.exec(status(pull).at(-1).body);

  repo.dispatch({ agent: 'triage', number: String(pull), handoff });
  expect((await actions.drain())[0].log).not.toContain('▸ apply');
  repo.dispatch({ agent: 'review', number: String(pull), handoff });
  const [again] = await actions.drain();

  expect(runsOf([again])).toEqual(['review: success']);
  expect(again.log).not.toContain('▸ sandbox');
  expect(repo.thread(pull)).toMatchObject({ labels: ['ready-for-merge'], reviews: [{ state: 'APPROVED' }] });
  expect(sticky(pull, 'review').body).not.toContain('Previous run');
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
