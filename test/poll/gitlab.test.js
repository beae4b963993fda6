import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { connectGitLab } from '../../src/forge/gitlab/connect.js';
import { numberOf } from '../../src/forge/gitlab/numbers.js';
import { watchGitLab } from '../../src/poll/gitlab.js';
import { startGitLab } from '../world/gitlab.js';
import { MAINTAINER, REPORTER, STRANGER } from '../world/gitlab/project.js';

const log = { info() {}, warn() {}, error() {} };
let world, project, issue;

beforeEach(async () => {
  world = await startGitLab();
  ({ project } = world);
  issue = project.openIssue({ title: 'Crash', created_at: '2020-01-01T00:00:00.000Z' });
});
afterEach(() => world.close());

const connect = () => connectGitLab({ ...world.connection, log });

/** What one poll answered, in words, and then its problems. */
async function poll({ act, ...options } = {}) {
  const answered = [];
  const problems = await watchGitLab({
    ...{ gitlab: connect(), modes: ['slash', 'events'], dryRun: false, log },
    signal: new AbortController().signal,
    async answer(event) {
      await act?.(event);
      answered.push(`${event.change?.kind ?? event.kind} by ${event.actor.login}`);
    },
    ...options,
  });
  return [...answered.sort(), ...problems];
}

test('each thing that happened is answered once, as the act of whoever last had a hand in it', async () => {
  project.note(issue, 'Just a remark');
  project.edit(project.note(issue, 'Thanks', MAINTAINER), '/fs-code', REPORTER);
  project.note(issue, 'changed the description', STRANGER, { system: true });
  project.note(issue, 'changed the description', MAINTAINER);
  project.label(issue, ['ready-to-code'], REPORTER);
  project.push('change', { a: '1' });
  const request = project.openMergeRequest({ source_branch: 'change' });
  const sha = project.push('change', { a: '2' });
  project.note(request, 'requested changes', MAINTAINER, { system: true });
  project.addPipeline({ sha, ref: 'change', status: 'failed' });

  expect(await poll()).toEqual([
    'ci-failed by project_7_bot_0a1b',
    'comment_added by reporter',
    'edited by stranger',
    'label_changed by reporter',
    'opened by maintainer',
    'review_submitted by maintainer',
    'synchronized by maintainer',
  ]);
  expect(await poll()).toEqual([]);
  project.merge(request);
  expect(await poll()).toEqual(['merged by maintainer']);
});

test('the modes share the work, and a dry run uses none of it up', async () => {
  project.note(issue, '/fs-triage');
  project.label(issue, ['bug']);
  expect(await poll({ dryRun: true })).toHaveLength(2);
  expect(project.snippets).toEqual([]);
  expect(await poll({ modes: ['slash'] })).toEqual(['comment_added by maintainer']);
  expect(await poll({ modes: ['events'] })).toEqual(['label_changed by maintainer']);
  expect(await poll()).toEqual([]);
});

test('an event that fails holds the checkpoint, for three tries', async () => {
  const created_at = new Date(Date.now() - 30 * 60_000).toISOString();
  project.note(issue, '/fs-triage', MAINTAINER, { created_at });
  const act = () => Promise.reject(new Error('No.'));
  expect(await poll({ act })).toEqual(['No. The next poll tries again.']);
  expect(await poll({ act })).toEqual(['No. The next poll tries again.']);
  expect(await poll({ act })).toEqual(['No. That was the last try.']);
  expect(await poll()).toEqual([]);
});

test('a page that cannot be read fails the poll and loses nothing', async () => {
  project.note(issue, '/fs-triage');
  project.fault = ({ path }) =>
    path === '/api/graphql'
      ? { status: 429, headers: { 'retry-after': '3600' }, body: 'Retry later' }
      : undefined;
  await expect(poll()).rejects.toThrow(/rate limit/);
  project.fault = undefined;
  expect(await poll()).toEqual(['comment_added by maintainer']);
});

test("someone else's snippet is no checkpoint", async () => {
  project.note(issue, '/fs-triage');
  await poll();
  project.snippets[0].author = REPORTER;
  expect(await poll()).toEqual(['comment_added by maintainer']);
});

test('a hand-off is answered in the same poll, and its note is then removed', async () => {
  project.push('change', { a: '1' });
  const request = project.openMergeRequest({ source_branch: 'change' });
  const start = {
    agent: 'fix',
    number: numberOf('pull', 1),
    handoff: { event: { kind: 'pushed' }, key: 'k' },
  };
  const events = [];
  await poll({ act: (event) => events.push(event) === 1 && connect().control.dispatch(start) });
  expect(events).toMatchObject([{ kind: 'activity' }, { kind: 'dispatch', actor: { bot: true }, ...start }]);
  expect(request.notes).toEqual([]);
});
