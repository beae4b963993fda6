import { afterEach, expect, test } from '@jest/globals';
import { closeWorlds, finding, PULL, review, startWorld } from './publishing.js';

afterEach(closeWorlds);

const toFix = { kind: 'handoff', to: 'fix', event: { kind: 'changes-requested' } };
const reviewsIn = (repo) =>
  repo.thread(PULL).reviews.map(({ state, hidden }) => state + (hidden ? ' hidden' : ''));

test('a review is pinned to its commit, and a finding is posted once', async () => {
  const { repo, head, publish } = await startWorld();
  await publish(PULL, [review('request-changes', head, [finding('f1', 1)])], { id: 'a' });
  repo.push('change', { 'b.js': 'later\n' });
  await publish(PULL, [review('request-changes', head, [finding('f1', 1), finding('f2', 2)])], { id: 'b' });
  const { reviews, lineThreads } = repo.thread(PULL);
  expect(reviews.map(({ sha }) => sha)).toEqual([head, head]);
  expect(reviewsIn(repo)).toEqual(['CHANGES_REQUESTED hidden', 'CHANGES_REQUESTED']);
  expect(lineThreads.map(({ comments }) => comments[0].body)).toEqual([
    '<!-- finding:f1 -->\nAbout f1.',
    '<!-- finding:f2 -->\nAbout f2.',
  ]);
});

test.each([
  ['request-changes', 'approve', ['DISMISSED hidden', 'APPROVED']],
  ['request-changes', 'comment', ['DISMISSED hidden']],
  ['approve', 'comment', ['DISMISSED hidden']],
  ['approve', 'request-changes', ['DISMISSED hidden', 'CHANGES_REQUESTED']],
])('%s, then %s', async (first, second, expected) => {
  const { repo, head, publish } = await startWorld();
  await publish(PULL, [review(first, head)], { id: 'a' });
  await publish(PULL, [review(second, head)], { id: 'b' });
  expect(reviewsIn(repo)).toEqual(expected);
});

test("people's and other workflows' reviews are left alone", async () => {
  const { repo, head, publish } = await startWorld();
  for (const by of ['colleague', 'github-actions[bot]'])
    repo.review(PULL, { by, event: 'REQUEST_CHANGES', body: 'No.' });
  expect((await publish(PULL, [review('comment', head)])).requests).toEqual([]);
});

test.each([
  ['our own pull request', { ownPull: true }, 'request-changes', 'changes requested', 1],
  ["an App's own pull request", { ownPull: true, app: true }, 'request-changes', 'changes requested', 2],
  ['a repository where Actions may not approve', { actionsMayOpenPulls: false }, 'approve', 'approve', 2],
])('on %s the verdict is stated in a comment review', async (_, options, verdict, stated, tries) => {
  const { repo, head, publish } = await startWorld(options);
  const { requests } = await publish(PULL, [review(verdict, head, [finding('f1', 1)])]);
  const { reviews, lineThreads } = repo.thread(PULL);
  expect(reviews).toMatchObject([
    { state: 'COMMENTED', body: expect.stringContaining(`Verdict: ${stated}.`) },
  ]);
  expect(lineThreads).toHaveLength(1);
  expect(requests.filter(({ path }) => path.endsWith('/reviews'))).toHaveLength(tries);
});

test.each([
  [{}, 1],
  [{ app: true }, 0],
  [{ app: true, ownPull: true }, 1],
])('with %j a change request is followed by %i dispatches', async (options, count) => {
  const { head, publish, dispatched } = await startWorld(options);
  await publish(PULL, [review('request-changes', head), { ...toFix, head }]);
  const handoff = { event: toFix.event, head, key: 'aaaa-fix-2' };
  expect(dispatched()).toMatchObject(Array(count).fill({ agent: 'fix', number: '2', handoff }));
});

test('when GitHub rejects a position, one review keeps the verdict and shows each finding once [F14]', async () => {
  const { repo, head, publish } = await startWorld();
  const findings = [finding('f1', 1), finding('f2', 99), finding('f3', 1, 'README.md')];
  await publish(PULL, [review('request-changes', head, findings)]);
  const { reviews, lineThreads } = repo.thread(PULL);
  expect([reviewsIn(repo), lineThreads]).toEqual([['CHANGES_REQUESTED'], []]);
  expect(reviews[0].body).toMatch(
    /`a.js:1`\n\nAbout f1.\n\n`a.js:99`\n\nAbout f2.\n\n`README.md:1`\n\nAbout f3.$/,
  );
});

test('a token that may not review fails after two tries', async () => {
  const { github, head, publish } = await startWorld();
  const fault = github.fault(/POST .*reviews/, { status: 403, times: 9 });
  await expect(publish(PULL, [review('approve', head, [finding('f1', 1)])])).rejects.toThrow(
    'pull-requests: write',
  );
  expect(fault.hits).toBe(2);
});

test('replies go in one request, and a thread that is gone is only a warning', async () => {
  const { repo, forge, head, publish, warnings } = await startWorld();
  await publish(PULL, [review('comment', head, [finding('f1', 1), finding('f2', 2)])]);
  const ids = [...(await forge.thread(PULL)).pull.lineThreads.map(({ id }) => id), 'gone'];
  const replies = ids.map((threadId, index) => ({
    kind: 'reply',
    threadId,
    body: ['Done.'],
    resolve: index === 0,
  }));
  expect((await publish(PULL, replies, { agent: 'fix', id: 'b' })).requests).toHaveLength(1);
  expect(repo.thread(PULL).lineThreads.map(({ resolved, comments }) => [resolved, comments.length])).toEqual([
    [true, 2],
    [false, 2],
  ]);
  expect(warnings).toEqual([expect.stringContaining('(gone)')]);
});
