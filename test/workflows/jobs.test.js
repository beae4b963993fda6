import { readdirSync } from 'node:fs';
import { afterEach, describe, expect, test } from '@jest/globals';
import { CORRECT, ISSUE, runsOf } from '../e2e/scene.js';
import { callerOf, GO_CALLER, goAgentCaller, template } from './callers.js';
import { jobsOf, openIsolatedScene } from './scene.js';

const THREE_JOBS = ['route: success', 'run: success', 'publish: success'];
const ONLY_TRIAGE = { roles: ['triage'] };

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((scene) => scene.close())));

async function open(options) {
  const scene = await openIsolatedScene(options);
  opened.push(scene);
  const { github, workflows } = scene;
  const runLast = (how) => workflows.run(github.takeEvents().at(-1), how);
  const statuses = (number = 1) => scene.status(number).map(({ body }) => body);
  return { ...scene, runLast, statuses };
}

async function withIssue(options) {
  const scene = await open(options);
  scene.repo.openIssue(ISSUE);
  return scene;
}

function published(runs) {
  return runsOf(runs.flatMap(({ jobs }) => jobs.filter(({ id }) => id === 'publish')));
}

describe('the whole loop', () => {
  const LOOP = ['triage', 'code', 'review', 'fix', 'review'].map((agent) => `${agent}: success`);

  test("runs for the Go implementation's caller, by the mint's events alone", async () => {
    const { github, repo, workflows, vars, secrets } = await withIssue({ caller: GO_CALLER });
    Object.assign(vars, { FULLSEND_MINT_URL: github.addMint(), FULLSEND_GCP_REGION: 'us-east5' });
    Object.assign(secrets, { FULLSEND_GCP_WIF_PROVIDER: 'provider', FULLSEND_GCP_PROJECT_ID: 'project' });
    const runs = await workflows.drain();

    expect(published(runs).filter((run) => !run.endsWith('skipped'))).toEqual(LOOP);
    expect(repo.thread(2).labels).toContain('ready-for-merge');
    const agents = runs.flatMap(({ jobs }) => jobs.filter(({ id }) => id === 'run'));
    const forbidden = agents
      .flatMap(({ requests }) => requests)
      .filter(({ kind, write }) => kind === 'identity' || (write && !['artifact', 'storage'].includes(kind)));
    expect(forbidden).toEqual([]);
    expect(agents[0].environment).toMatchObject({ ...secrets, FULLSEND_GCP_REGION: 'us-east5' });
  }, 300_000);

  test('hands off by dispatch under GITHUB_TOKEN, with one status for each run', async () => {
    const { workflows, statuses } = await withIssue({ config: { roles: ['triage', 'coder'] } });
    const runs = await workflows.drain();
    expect(runs.map(jobsOf)).toEqual([THREE_JOBS, THREE_JOBS]);
    expect(statuses()).toEqual([expect.stringMatching(/Triage · ✅/), expect.stringMatching(/Code · ✅/)]);
  });
});

describe('identity', () => {
  test("is the caller's App, whose key Run never has", async () => {
    const caller = `${template('fullsend-isolated')}      FULLSEND_PRIVATE_KEY: \${{ secrets.KEY }}\n`;
    const { github, runLast, secrets, vars, sticky, status } = await withIssue({ caller });
    const app = github.addApp();
    [vars.FULLSEND_APP_ID, secrets.KEY] = [app.appId, app.privateKey];
    const { jobs } = await runLast();
    expect([sticky(1, 'triage').author, status(1)[0].author]).toEqual([app.login, app.login]);
    expect(jobs.map(({ environment }) => 'private-key' in environment)).toEqual([true, false, true]);
  });

  test('is the mint that config.yaml names', async () => {
    const { github, repo, runLast, sticky, status } = await open();
    const config = { sandbox: 'embedded', runtime: 'dummy', mint_url: github.addMint() };
    repo.push('main', { '.fullsend/config.yaml': JSON.stringify(config) });
    repo.openIssue(ISSUE);
    await runLast();
    expect(sticky(1, 'triage').author).toBe('fullsend-ai-triage[bot]');
    expect(status(1)).toMatchObject([
      { author: 'fullsend-ai-review[bot]', body: expect.stringContaining('✅') },
    ]);
  });

  test('that cannot be had stops the run in Route', async () => {
    const { github, runLast, vars, statuses } = await withIssue({ caller: GO_CALLER });
    vars.FULLSEND_MINT_URL = github.addMint({ roles: ['review'] });
    expect(jobsOf(await runLast())).toEqual(['route: failure']);
    expect(statuses()).toEqual([expect.stringContaining('mint for the triage role')]);
  });
});

describe('the status ends', () => {
  test.each([
    ['Run is lost', { run: 'failure' }, 'ended without an outcome'],
    ['Run is cancelled before it starts', { run: 'cancelled' }, 'Cancelled'],
    ['the run is cancelled in the queue', { agent: 'cancelled' }, 'Cancelled'],
    ['Publish is lost too', { run: 'failure', publish: 'failure' }, 'Terminated'],
  ])('when %s', async (_, fate, words) => {
    const { runLast, statuses, sticky } = await withIssue();
    await runLast({ fate });
    expect(statuses()).toEqual([expect.stringContaining(words)]);
    expect(sticky(1, 'triage')).toBeUndefined();
  });

  test('when the workflow is cancelled during Run', async () => {
    const { github, runLast, statuses } = await withIssue({
      files: { '.fullsend/dummy/triage.sh': 'sleep 60' },
    });
    const run = await runLast({
      onJob: (id, _, cancel) => id === 'run' && github.fault(/POST \/graphql/, { run: cancel }),
    });
    expect(jobsOf(run)).toEqual([
      'route: success',
      'run: cancelled',
      'publish: failure',
      'finalize: success',
    ]);
    expect(statuses()).toEqual([expect.stringContaining('Cancelled')]);
  });
});

describe('re-running failed jobs', () => {
  test('runs the agent again after it failed, naming the missing key at first', async () => {
    const { runLast, statuses, vars } = await withIssue({ config: { runtime: 'claude', ...ONLY_TRIAGE } });
    const first = await runLast();
    expect(statuses()).toEqual([expect.stringContaining('ANTHROPIC_API_KEY')]);
    vars.FULLSEND_RUNTIME = 'dummy';
    expect(jobsOf(await first.rerunFailed())).toEqual(['run: success', 'publish: success']);
    expect(statuses()).toEqual([expect.stringContaining('❌'), expect.stringContaining('✅')]);
  });

  test('counts the run once in the ledger, however often Publish fails', async () => {
    const { github, runLast, statuses } = await withIssue({ config: ONLY_TRIAGE });
    github.fault(/ListArtifacts/, { status: 400, times: 99 });
    await (await runLast()).rerunFailed();
    const [first, second] = statuses().map((body) => /fullsend:spend:v1 (\S+)/.exec(body)[1]);
    expect(second).toBe(first);
  });

  test('publishes the saved outcome, and so does a dispatch', async () => {
    const { github, repo, runLast, statuses, sticky } = await withIssue({ config: ONLY_TRIAGE });
    const refuse = () => github.fault(/POST .*\/labels$/, { status: 422, times: 99 });
    refuse();
    const first = await runLast();
    expect(jobsOf(first)).toContain('publish: failure');
    github.clearFaults();
    expect(jobsOf(await first.rerunFailed())).toEqual(['publish: success']);
    expect(statuses().at(-1)).toContain('✅');

    repo.openIssue(ISSUE);
    refuse();
    await runLast();
    github.clearFaults();
    repo.dispatch({ agent: 'triage', number: '2', handoff: /publish:\d+/.exec(statuses(2)[0])[0] });
    expect(jobsOf(await runLast())).toEqual(['route: success', 'publish: success']);
    expect(repo.thread(2).labels).toEqual(repo.thread(1).labels);
    expect(sticky(2, 'triage')).toBeDefined();
  });
});

test("a schedule scores each issue, and Publish refuses another run's outcome", async () => {
  const caller = callerOf('prioritize', { on: { schedule: [{ cron: '0 5 * * *' }] } });
  const { repo, runLast, sticky } = await withIssue({ caller });
  repo.openIssue({ title: 'Another' });
  repo.schedule();
  let firstOutcome;
  const { jobs } = await runLast({
    onJob(id, inputs) {
      if (id === 'publish') inputs.after = firstOutcome ??= inputs.after;
    },
  });
  expect(sticky(1, 'prioritize').body).toContain('RICE');
  expect(JSON.stringify(repo.thread(2))).not.toContain('RICE');
  expect(jobs.flatMap(({ errors }) => errors)).toEqual([expect.stringContaining('that Route started on #2')]);
});

describe('a workflow for one agent', () => {
  test('starts no other, and does not frown at their commands', async () => {
    const caller = callerOf('review', { on: { issue_comment: null } });
    const { github, repo, runLast } = await withIssue({ caller });
    repo.comment(1, '/fs-triage');
    const { jobs } = await runLast();
    expect(jobs).toMatchObject([{ outputs: { reason: 'This workflow runs only the review agent.' } }]);
    expect(github.writes()).toEqual([]);
  });

  test("takes the number from the Go implementation's payload, for this repository only", async () => {
    const { repo, runLast } = await withIssue({ caller: goAgentCaller('prioritize') });
    const inputs = { event_payload: '{"issue":{"number":1}}', source_repo: 'ACME/widgets' };
    repo.dispatch(inputs);
    expect(jobsOf(await runLast())).toEqual(THREE_JOBS);
    repo.dispatch({ ...inputs, source_repo: 'acme/other' });
    expect((await runLast()).jobs).toMatchObject([
      { errors: [expect.stringContaining('acme/other itself')] },
    ]);
  });
});

describe("a fork's pull request", () => {
  async function signalled(author, access = 'read') {
    const collaborators = { maintainer: 'write', [author]: access };
    const scene = await open({ private: false, ci: ['fullsend-fork-pr'], collaborators });
    const { repo } = scene;
    repo.openPull({ branch: 'pages', files: CORRECT, fork: repo.fork(author), by: author });
    repo.finishCi(1, { name: 'fullsend-fork-pr', conclusion: 'success' });
    return scene;
  }

  test('is reviewed through workflow_run when its author has access', async () => {
    const { runLast, sticky } = await signalled('helper', 'triage');
    expect(jobsOf(await runLast())).toEqual(THREE_JOBS);
    expect(sticky(1, 'review')).toBeDefined();
  });

  test("waits for a maintainer's /fs-review otherwise", async () => {
    const { repo, runLast } = await signalled('stranger');
    expect((await runLast()).jobs).toMatchObject([
      { outputs: { reason: expect.stringContaining('stranger has') } },
    ]);
    repo.comment(1, '/fs-review');
    expect(published([await runLast()])).toEqual(['review: success']);
  });

  test('is left alone when its head has moved on', async () => {
    const { github, workflows } = await signalled('helper', 'triage');
    const event = github.takeEvents().at(-1);
    event.payload.workflow_run.head_sha = 'a'.repeat(40);
    expect((await workflows.run(event)).jobs).toMatchObject([
      { outputs: { reason: expect.stringContaining('No open') } },
    ]);
  });
});

test('a harness with host scripts gets one job for both, and Route says so', async () => {
  const script = (line) => ({ mode: '100755', content: `#!/bin/sh\n${line}\n` });
  const harness = { pre_script: 'before.sh', post_script: 'after.sh' };
  const { runLast, statuses } = await withIssue({
    config: { agents: [{ name: 'triage', harness }] },
    files: {
      '.fullsend/before.sh': script('echo shared > "$RUNNER_TEMP/note"'),
      '.fullsend/after.sh': script('grep shared "$RUNNER_TEMP/note"'),
    },
  });
  const run = await runLast();
  expect(jobsOf(run)).toEqual(['route: success', 'combined: success']);
  expect(run.jobs[0].warnings).toEqual([expect.stringContaining('Isolation is reduced for triage')]);
  expect(statuses()).toEqual([expect.stringContaining('✅')]);
});

test('jobs that share a machine keep apart and leave nothing behind', async () => {
  const { github, repo, workflows, home, sticky } = await withIssue({ config: ONLY_TRIAGE });
  repo.openIssue(ISSUE);
  const env = { RUNNER_TEMP: home };
  await Promise.all(github.takeEvents().map((event) => workflows.run(event, { env })));
  expect([sticky(1, 'triage'), sticky(2, 'triage')]).toEqual([expect.anything(), expect.anything()]);
  expect(readdirSync(home)).toEqual([]);
});

test('a plain comment takes no runner', async () => {
  const { repo, runLast } = await withIssue({ caller: GO_CALLER });
  repo.comment(1, 'Thanks!');
  expect((await runLast()).jobs).toEqual([]);
});

describe('FULLSEND_KILL_SWITCH', () => {
  test('stops both shapes before any request', async () => {
    const { github, workflows, actions, vars } = await withIssue();
    vars.FULLSEND_KILL_SWITCH = 'True';
    const [event] = github.takeEvents();
    const jobs = [...(await workflows.run(event)).jobs, await actions.run(event, { env: vars })];
    const stopped = { code: 0, requests: [], outputs: { reason: expect.stringContaining('KILL_SWITCH') } };
    expect(jobs).toMatchObject([stopped, stopped]);
  });

  test('stops a run that was waiting', async () => {
    const { github, runLast, vars, statuses } = await withIssue();
    vars.FULLSEND_KILL_SWITCH = 'false';
    await runLast({ onJob: () => (vars.FULLSEND_KILL_SWITCH = '1') });
    expect(statuses()).toEqual([expect.stringMatching(/Skipped.*KILL.?_SWITCH/)]);
    expect(github.artifacts()).toEqual([]);
  });
});

describe('one step that could not publish stops before the agent', () => {
  const oneStep = template('fullsend');
  test.each([
    ['issues: write', oneStep.replace('issues: write', 'issues: read')],
    ['contents: write', oneStep.replace('contents: write', 'contents: read')],
    ['actions: write', oneStep.replace('actions: write', 'actions: read')],
    ['workflow_dispatch', oneStep.replace(/ {2}workflow_dispatch:[^]*?\n\n/, '\n')],
  ])('and names %s', async (fix, caller) => {
    const { github, repo, actions } = await withIssue({ caller });
    repo.comment(1, '/fs-code');
    const { errors } = await actions.run(github.takeEvents().at(-1));
    expect(errors).toEqual([expect.stringContaining(`\`${fix}\``)]);
    expect(github.artifacts()).toEqual([]);
  });

  test('also where `workflow:` names a file that is not there', async () => {
    const { github, repo, actions } = await withIssue({ caller: oneStep, config: { workflow: 'typo.yml' } });
    repo.comment(1, '/fs-code');
    const { errors } = await actions.run(github.takeEvents().at(-1));
    expect(errors).toEqual([expect.stringContaining('typo.yml, which is not on the default branch')]);
  });

  test('also where it is triage that could not hand on', async () => {
    const caller = oneStep.replace('actions: write', 'actions: read');
    const { github, repo, actions } = await withIssue({ caller });
    repo.comment(1, '/fs-triage');
    const { errors } = await actions.run(github.takeEvents().at(-1));
    expect(errors).toEqual([expect.stringContaining('`actions: write`')]);
    expect(github.artifacts()).toEqual([]);
  });
});
