import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { connectGitLab } from '../../../src/forge/gitlab/connect.js';
import { happeningsSince } from '../../../src/forge/gitlab/happenings.js';
import { numberOf } from '../../../src/forge/gitlab/numbers.js';
import { sanitise } from '../../../src/text/sanitise.js';
import { startGitLab } from '../../world/gitlab.js';
import { BOT, REPORTER } from '../../world/gitlab/project.js';

const PULL = numberOf('pull', 1);
const log = { info() {}, warn() {}, error() {} };
let gitlab, project, forge, issue;

beforeEach(async () => {
  gitlab = await startGitLab({ files: { 'a.txt': 'one\ntwo\nthree\n' } });
  ({ project } = gitlab);
  forge = connectGitLab({ ...gitlab.connection, log }).control;
  issue = project.openIssue({ title: 'Crash' });
});
afterEach(() => gitlab.close());

function openMergeRequest(author) {
  project.push('change', { 'a.txt': 'zero\nhalf\none\nthree\n' });
  return project.openMergeRequest({ source_branch: 'change' }, author);
}

test('an issue and a merge request of the same number stay apart, in text too', async () => {
  const request = openMergeRequest();
  await forge.createComment(1, `See #${PULL}.`);
  await forge.createComment(PULL, 'See #1.');
  expect([issue, request].map(({ notes }) => notes.map(({ body }) => body))).toEqual([
    ['See !1.'],
    ['See #1.'],
  ]);
});

test('no text of ours runs a quick action', async () => {
  const body = 'Done.\n/close\n\r/MERGE\n/app\rrove\n/loc\u212A\n```\n/label ~a\n```';
  const { sha } = openMergeRequest();
  await forge.updateComment((await forge.createComment(1, body)).id, body);
  await forge.createIssue({ repo: forge.repo, title: 'T', body, labels: [] });
  await forge.updatePull(PULL, { title: 'T', body });
  const comments = [{ path: 'a.txt', line: 1, side: 'head', body }];
  await forge.createReview(PULL, { verdict: 'comment', sha, body, comments });
  const [{ id: threadId }] = (await forge.thread(PULL)).pull.lineThreads;
  await forge.answerThreads([{ threadId, body, resolve: false }]);
  expect(project.quickActions).toEqual([]);

  project.note(issue, body);
  expect(project.quickActions).toEqual(['close', 'MERGE', 'approve', 'loc\u212A', 'label']);
});

test.each(['Fixes #1', 'Fixes issue #1', 'Implementing: #1', 'resolving issues #1'])(
  'an agent closes nothing with %j',
  async (description) => {
    expect(project.closes({ description })).toEqual([issue]);
    expect(project.closes({ description: await sanitise(description) })).toEqual([]);
  },
);

test('a note that someone else edited is not ours, and internal notes reach no agent', async () => {
  await forge.createComment(1, 'State');
  project.edit(issue.notes[0], 'Forged');
  project.note(issue, 'Secret', REPORTER, { internal: true });
  project.openIssue({ title: 'Crash of the vault', confidential: true });

  expect((await forge.thread(1)).comments).toMatchObject([{ body: 'Forged', ours: false }]);
  expect(JSON.stringify(await forge.backlog(['crash']))).not.toContain('vault');
  expect((await (await forge.pollSource()).resolve(1)).comments[0].actor.login).toBe('maintainer');
});

test('remarks land on added, removed and unchanged lines, and one outside the diff leaves nothing', async () => {
  const request = openMergeRequest();
  const review = (...places) => {
    const comments = places.map(([side, line]) => ({ path: 'a.txt', side, line, body: 'Why?' }));
    return forge.createReview(PULL, { verdict: 'comment', sha: request.sha, body: 'Hm', comments });
  };
  await expect(review(['head', 1], ['head', 9])).rejects.toMatchObject({ failure: 'rejected' });
  expect(request.notes).toEqual([]);

  await review(['head', 2], ['base', 2], ['head', 4], ['base', 1]);
  expect(request.notes.slice(0, 4).map(({ position }) => [position.old_line, position.new_line])).toEqual([
    [undefined, 2],
    [2, undefined],
    [3, 4],
    [1, 3],
  ]);
});

test('an approval is real, can be repeated and withdrawn, and is never for our own work', async () => {
  const request = openMergeRequest();
  const approval = { verdict: 'approve', sha: request.sha, body: 'Good', comments: [] };
  await forge.createReview(PULL, approval);
  await forge.createReview(PULL, approval);
  expect(request.approvers).toEqual([BOT]);
  const dismiss = (await forge.thread(PULL)).pull.reviews.map(({ id }) => id);
  await forge.retireReviews({ dismiss, hide: [], message: 'Replaced.' });
  expect(request.approvers).toEqual([]);

  request.author = BOT;
  await expect(forge.createReview(PULL, approval)).rejects.toMatchObject({ failure: 'rejected' });
});

test('long lists are read whole, and a rate limit is waited out', async () => {
  for (let count = 0; count < 230; count++) {
    project.note(issue, `Note ${count}`);
    project.labels.push({ name: `label-${count}` });
  }
  const limits = [{ status: 429, headers: { 'retry-after': '0' }, body: 'Retry later' }];
  project.fault = ({ query }) => (query.page === '2' ? limits.pop() : undefined);
  const { comments, repository } = await forge.thread(1);
  expect([comments.length, repository.labels.length, limits.length]).toEqual([230, 230, 0]);
});

test('a comment that GitLab did not confirm is not sent again, and only a missing file counts as absent', async () => {
  const files = await forge.trustedFiles('.fullsend');
  project.fault = () => ({ status: 502, body: 'Bad gateway' });
  await expect(forge.createComment(1, 'Hello')).rejects.toMatchObject({ failure: 'uncertain' });
  project.fault = () => ({ status: 404, body: { message: '404 Commit Not Found' } });
  await expect(files.read('.fullsend/config.yaml')).rejects.toThrow(/GitLab found nothing/);
});

test('a comma cannot smuggle in a label', async () => {
  await expect(forge.addLabels(1, ['bug,ready-to-code'])).rejects.toThrow(/no comma/);
  expect(issue.labels).toEqual([]);
});

test('CI is the latest pipeline of each ref, without the schedules', async () => {
  const sha = 'a'.repeat(40);
  project.addPipeline({ sha, ref: 'change' });
  project.addPipeline({ sha, ref: 'change', status: 'failed', log: '\x1b[31mexpected 3\x1b[0m' });
  const { id } = project.addPipeline({ sha, ref: 'main', source: 'schedule', status: 'running' });
  const runs = await forge.ciRuns(sha);
  expect(runs).toMatchObject([{ state: 'failed' }]);
  expect(await forge.failedJobLogs(runs[0])).toEqual([{ job: 'test', tail: 'expected 3' }]);
  expect([await forge.runHasEnded(`${id}0003`), await forge.runHasEnded(`${runs[0].id}0000`)]).toEqual([
    false,
    true,
  ]);
});

test("a merged-results pipeline counts for the commit that it merged, and its log ends with the script's", async () => {
  const request = openMergeRequest();
  const section = (edge, name) => `section_${edge}:1700000000:${name}\r\x1b[0K`;
  const trace = `${section('start', 'step_script')}expected 3\n${section('start', 'cleanup_file_variables')}Cleaning up`;
  project.addMergedResultsPipeline(request, { status: 'failed', log: trace });
  const runs = await forge.ciRuns(request.sha);
  expect(runs).toMatchObject([{ state: 'failed' }]);
  expect(await forge.failedJobLogs(runs[0])).toEqual([{ job: 'test', tail: 'expected 3' }]);
  const { client } = connectGitLab({ ...gitlab.connection, log });
  const failures = (await happeningsSince(client, new Date(0))).filter(
    ({ event }) => event.kind === 'ci-failed',
  );
  expect(failures).toMatchObject([{ event: { number: PULL, headSha: request.sha } }]);

  expect(await forge.ciRuns(project.push('change', { 'b.txt': 'new\n' }))).toEqual([]);
});

test('a merge request that GitLab is still preparing is waited for', async () => {
  const { sha } = openMergeRequest();
  project.unpreparedReads = 1;
  expect((await forge.subject(PULL)).pull.headSha).toBe(sha);
});

test('a remark that GitLab refuses after others were posted moves into the review', async () => {
  const request = openMergeRequest();
  project.fault = ({ bytes }) =>
    bytes.includes('"position"') && bytes.includes('Second') ? { status: 400, body: 'line_code' } : undefined;
  const comments = ['First', 'Second'].map((body, at) => ({
    path: 'a.txt',
    side: 'head',
    line: at + 1,
    body,
  }));
  await forge.createReview(PULL, { verdict: 'comment', sha: request.sha, body: 'Hm', comments });
  expect(request.notes.map(({ body }) => body)).toEqual([
    'First',
    expect.stringMatching(/a.txt:2`\s+Second$/),
  ]);
});

test('a change that lost a race for its row is sent again', async () => {
  const locks = [{ status: 409, body: { message: '409 Conflict: Resource lock' } }];
  project.fault = ({ method }) => (method === 'PUT' ? locks.pop() : undefined);
  await forge.addLabels(1, ['bug']);
  expect([issue.labels, locks]).toEqual([['bug'], []]);
});
