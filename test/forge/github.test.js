import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { useGitHub } from './connected.js';

const world = useGitHub();
const CHANGE = { files: { 'a.js': 'two\n' } };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("each of Route's reads, and a whole pull request, costs one request", async () => {
  const { github, repo } = world;
  repo.push('main', { '.fullsend/config.yaml': 'a', '.fullsend/harness/b.yaml': 'b', OWNERS: 'c' });
  const [issue, pull] = [repo.openIssue(), repo.openPull(CHANGE)];
  const forge = world.connect().control;
  const { read } = await forge.trustedFiles('.fullsend');
  const paths = ['.fullsend/config.yaml', '.fullsend/harness/b.yaml', 'OWNERS', '.fullsend/config.base.yaml'];
  expect(await Promise.all(paths.map(read))).toEqual(['a', 'b', 'c', undefined]);
  await Promise.all([forge.access('maintainer'), forge.subject(pull), forge.closingPulls(issue)]);
  await Promise.all([forge.thread(pull), forge.backlog(['widget']), forge.committer()]);
  expect(github.apiRequests()).toHaveLength(6);
});

test('a custom role counts as the role that it extends', async () => {
  Object.assign(world.repo.state.collaborators, {
    lead: { name: 'release-lead', base: 'maintain' },
    helper: 'triage',
  });
  const { control } = world.connect();
  for (const login of ['lead', 'helper']) world.github.addAccount(login);
  expect([await control.access('lead'), await control.access('helper')]).toEqual(['maintain', 'triage']);
});

test('every list of a long pull request is read to its end', async () => {
  const { repo } = world;
  const number = repo.openPull(CHANGE);
  const bodies = times(205, (index) => `Comment ${index}`);
  for (const body of bodies) repo.comment(number, body);
  for (const body of bodies.slice(0, 101))
    repo.review(number, { by: 'reviewer', body, comments: [{ path: 'a.js', line: 1, body }] });
  const last = repo.thread(number).lineThreads.at(-1);
  for (const body of bodies.slice(0, 110)) repo.reply(last.id, body);
  for (const batch of ['a', 'b']) repo.openIssue({ labels: times(60, (index) => `${batch}${index}`) });

  const { comments, pull, repository } = await world.connect().control.thread(number);
  expect(comments.map(({ body }) => body)).toEqual(bodies);
  expect(pull.reviews).toHaveLength(repo.thread(number).reviews.length);
  expect(pull.lineThreads).toHaveLength(101);
  expect(pull.lineThreads.at(-1).comments).toHaveLength(111);
  expect(repository.labels).toHaveLength(120);
});

test('open issues are read across pages', async () => {
  const numbers = times(30, () => world.repo.openIssue());
  const threads = await Readable.from(world.connect().control.openIssues()).toArray();
  expect(threads.map(({ number }) => number)).toEqual(numbers);
});

test('a comment is not ours once someone else has edited it, nor if a person has our name', async () => {
  const { repo } = world;
  const forge = world.connect().control;
  const number = repo.openIssue({ by: 'ghost' });
  for (const by of ['maintainer', 'ghost'])
    repo.editComment((await forge.createComment(number, 'State')).id, 'Forged', { by });
  repo.comment(number, 'Forged', { by: 'github-actions' });

  const { author, comments } = await forge.thread(number);
  expect(author).toEqual({ login: 'ghost', bot: false });
  expect(comments.map(({ author, ours }) => [author.login, ours])).toEqual([
    ['github-actions[bot]', false],
    ['github-actions[bot]', false],
    ['github-actions', false],
  ]);
});

test("a fork's branch is never taken for ours, even once the fork is gone [F08]", async () => {
  const number = world.repo.openPull({ ...CHANGE, branch: 'tidy', fork: true });
  const forge = world.connect().control;
  expect(await forge.openPullOn('tidy')).toBeUndefined();
  world.repo.fork().state.deleted = true;
  expect((await forge.subject(number)).pull).toMatchObject({ fork: true, headRepo: undefined });
});

test('CI results leave our workflow out, and a failure comes with its log', async () => {
  const { repo } = world;
  const number = repo.openPull(CHANGE);
  const log = `${'noise\n'.repeat(50_000)}\x1b[31mexpected 2\x1b[0m\n##[error]exit 1\nCleaning up\n`;
  repo.finishCi(number, { name: 'Test', conclusion: 'failure', log });
  repo.finishCi(number, { name: 'Lint' });
  repo.finishCi(number, { name: 'Docs', conclusion: 'cancelled' });
  const ours = repo.startRun({ event: 'pull_request', number });

  const forge = world.connect().reader('coder');
  const runs = await forge.ciRuns(repo.sha('change'));
  expect(runs.map(({ name, state }) => `${name} ${state}`)).toEqual([
    'Test failed',
    'Lint passed',
    'Docs pending',
  ]);
  const [{ job, tail }] = await forge.failedJobLogs(runs[0]);
  expect([job, tail.split('\n').length]).toEqual(['test', 150]);
  expect(tail).toMatch(/noise\nexpected 2\n##\[error\]exit 1$/);

  expect(await forge.runHasEnded(String(ours.id), 1)).toBe(false);
  ours.end();
  expect(await forge.runHasEnded(String(ours.id), 1)).toBe(true);
});

test('without the Actions permission, CI is unknown and no run counts as ended', async () => {
  const run = world.repo.startRun();
  run.end();
  const forge = world.connect({ token: world.repo.token({ contents: 'read' }) }).control;
  expect(await forge.ciRuns(world.repo.sha('main'))).toBeUndefined();
  expect(await forge.runHasEnded(String(run.id), 1)).toBe(false);
  expect(world.logged).toEqual([expect.stringContaining('`actions: read`')]);
});

test('where Actions may not open pull requests, a person gets the setting and a link', async () => {
  world.repo.state.actionsMayOpenPulls = false;
  world.repo.push('fix/(a)#1', CHANGE.files);
  const pull = { branch: 'fix/(a)#1', base: 'main', title: 'Fix & tidy', body: 'Closes #1' };
  expect(await world.connect().writer('coder').createPull(pull)).toEqual({
    refused: expect.stringContaining('Allow GitHub Actions to create and approve pull requests'),
    openUrl: `${world.repo.url}/compare/main...fix/%28a%29%231?expand=1&title=Fix+%26+tidy&body=Closes+%231`,
  });
});

test('a ruleset that requires signatures is noticed', async () => {
  const forge = world.connect().reader('coder');
  expect(await forge.requiresSignedCommits('agent/1-fix')).toBe(false);
  world.repo.state.signedCommits = true;
  expect(await forge.requiresSignedCommits('agent/1-fix')).toBe(true);
});

test('a hand-off to a workflow that cannot take it says what the workflow needs', async () => {
  const start = { agent: 'fix', number: 1, handoff: { event: { kind: 'pushed' }, key: 'k' }, branch: 'main' };
  await expect(world.connect().control.dispatch({ ...start, workflow: 'absent.yml' })).rejects.toThrow(
    /absent\.yml.*`workflow_dispatch`/,
  );
});

test('auto-merge is enabled only while something holds the pull request back', async () => {
  const forge = world.connect(world.github.addApp()).writer('coder');
  expect(await forge.enableAutoMerge(world.repo.openPull(CHANGE))).toMatch(/No required review or check/);
  world.repo.state.ci = ['CI'];
  const number = world.repo.openPull({ ...CHANGE, branch: 'guarded' });
  expect(await forge.enableAutoMerge(number)).toBeUndefined();
  world.repo.finishCi(number);
  expect((await forge.subject(number)).state).toBe('merged');
});

test("a person's auto-merge is not withdrawn", async () => {
  world.repo.state.ci = ['CI'];
  const number = world.repo.openPull(CHANGE);
  world.repo.enableAutoMerge(number);
  await world.connect(world.github.addApp()).writer('coder').withdrawAutoMerge(number);
  expect(world.repo.thread(number).autoMerge).toBe('squash');
});

test('project fields are set by an App, and GITHUB_TOKEN is told why it cannot', async () => {
  const number = world.repo.openIssue();
  const project = world.github.addProject({ fields: { 'RICE Score': 'NUMBER' } });
  const board = { owner: 'acme', project: 1 };
  const set = (options, fields) =>
    world.connect(options).writer('prioritize').setProjectFields(number, board, fields);
  const app = world.github.addApp();
  await expect(set({}, { 'RICE Score': 1 })).rejects.toThrow('GITHUB_TOKEN cannot reach projects');
  await expect(set(app, { 'RICE Score': 1 })).rejects.toThrow('#1 is not in project 1 of acme');
  project.add(world.repo, number);
  await set(app, { 'RICE Score': 2.5 });
  await expect(set(app, { 'RICE Score': 1, Absent: 1 })).rejects.toThrow('no number field "Absent"');
  expect(JSON.stringify(project.values())).toContain('"RICE Score":2.5');
});

test('a query that is too heavy for GitHub is asked again in short pages, and misses nothing', async () => {
  const [number, other] = [world.repo.openIssue(), world.repo.openIssue()];
  for (let count = 0; count < 45; count++) world.repo.comment(other, `Comment ${count}`);
  world.github.settings.heaviestQuery = 20_000;
  const { recent } = await world.connect().control.surroundings(number, new Date(0));
  expect(recent.map(({ comments }) => comments.length)).toEqual([45]);
});
