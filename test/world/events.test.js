import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { clientOf } from './client.js';
import { startGitHub } from './github.js';

const ACTIONS = { by: 'github-actions[bot]' };

let github, repo;
beforeEach(async () => {
  github = await startGitHub();
  repo = github.addRepo('acme/widgets', { ci: ['CI'] });
});
afterEach(() => github.close());

function delivered() {
  return github.takeEvents().map(({ name, payload }) => [name, payload.action].filter(Boolean).join('.'));
}

function act(who) {
  repo.comment(repo.openIssue({ labels: ['bug'], ...who }), 'Hello', who);
  repo.review(repo.openPull({ files: { a: '1' }, ...who }), { body: 'Fine', ...who });
  repo.dispatch({ agent: 'review' }, who);
}

test("an App's writes start workflows", () => {
  act({ by: 'acme-agents[bot]' });
  expect(delivered()).toEqual([
    'issues.opened',
    'issues.labeled',
    'issue_comment.created',
    'push',
    'pull_request.opened',
    'pull_request_review.submitted',
    'workflow_dispatch',
  ]);
});

test("GITHUB_TOKEN's start only dispatches, and its pull request waits for approval", async () => {
  act(ACTIONS);
  expect(delivered()).toEqual(['workflow_dispatch']);
  const { body } = await clientOf(github, repo.token()).rest(
    `GET actions/runs?head_sha=${repo.sha('change')}`,
  );
  expect(body.workflow_runs).toMatchObject([{ name: 'CI', conclusion: 'action_required' }]);
  repo.approveRuns(2);
  repo.finishCi(2);
  expect(delivered()).toEqual(['pull_request.opened', 'workflow_run.completed']);
});

test('a write that changes nothing, or a pull request in conflict, fires no event of its own', () => {
  repo.openPull({ files: { a: '1' }, labels: ['bug'] });
  github.takeEvents();
  repo.label(1, 'BUG');
  repo.push('main', { a: '2' });
  repo.push('change', { a: '3' });
  expect(delivered()).toEqual(['push', 'push']);
});

test("a failed CI run names its pull request, unless that is a fork's, and keeps its log", async () => {
  const numbers = [repo.openPull({ files: { a: '1' } }), repo.openPull({ fork: true, files: { a: '2' } })];
  github.takeEvents();
  const [id] = numbers.map((number) => repo.finishCi(number, { conclusion: 'failure', log: 'one\ntwo\n' }));
  expect(github.events.map(({ payload }) => payload.workflow_run.pull_requests.length)).toEqual([1, 0]);
  const { rest } = clientOf(github, repo.token());
  const [job] = (await rest(`GET actions/runs/${id}/jobs`)).body.jobs;
  expect((await rest(`GET actions/jobs/${job.id}/logs`)).body).toMatch(/^\S+Z one\n\S+Z two\n$/);
});
