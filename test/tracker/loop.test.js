// A Jira issue through the bundled action and CLI, with the dummy runtime.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { ISSUE, runsOf, sampleFiles } from '../e2e/scene.js';
import { app, scenes } from '../e2e/scenes.js';
import { template } from '../workflows/callers.js';
import { jobsOf, openIsolatedScene } from '../workflows/scene.js';
import { startJira } from '../world/jira.js';

const open = scenes();
const POLL = [
  { name: 'schedule', payload: {} },
  { inputs: { command: 'poll' }, permissions: { 'id-token': 'write' } },
];
let jira;
beforeEach(async () => void (jira = await startJira()));
afterEach(() => jira.close());

test('in a public repository, a Jira issue is triaged and gets a pull request, and its text stays in Jira', async () => {
  const sample = sampleFiles()['.fullsend/dummy/triage.sh'];
  const { github, repo, actions } = await open({
    config: { tracker: jira.tracker, roles: ['triage', 'coder'] },
    files: { '.fullsend/dummy/triage.sh': `if env | grep JIRA_; then exit 1; fi\n${sample}` },
    // An App's writes start workflows on GitHub, and nothing in Jira does.
    action: (world) => ({ ...app(world), secrets: jira.env }),
  });
  const unrelated = repo.openIssue();
  github.takeEvents();
  const key = jira.open({ ...ISSUE, title: 'Globex cannot see its last page' });

  const polled = await actions.run(...POLL);
  const results = [polled, ...(await actions.drain())];
  expect(results.flatMap(({ errors }) => errors)).toEqual([]);
  expect(polled.outputs.status).toBe('complete');
  expect(runsOf(results)).toEqual(['triage: success', 'code: success']);

  const pull = repo.thread(unrelated + 1);
  expect(pull).toMatchObject({ state: 'open', headRef: 'agent/1000010001-proj-1', assignees: [] });
  expect(pull.body).toContain(`Closes [${key}](${jira.url}/browse/${key})`);
  expect(pull.body).not.toMatch(/#\d/);
  const { labels, comments } = jira.issue(key);
  expect(labels).toEqual(['bug', 'ready-to-code']);
  const said = JSON.stringify(comments.map(({ body }) => body));
  expect(said).toContain('Confirmed. pageCount');
  expect(said).toContain(`"href":"${github.serverUrl}/acme/widgets/pull/${pull.number}"`);

  const shown = [github.snapshot(), results.map(({ log, summary, outputs }) => [log, summary, outputs])];
  expect(JSON.stringify(shown)).not.toMatch(/globex|Confirmed|dummy-jira-token/i);
  expect(github.artifacts()).toEqual([]);
  await actions.run(...POLL);
  expect(github.takeEvents()).toEqual([]);
}, 120_000);

test("the CLI's record starts one run, however often it is sent", async () => {
  const { repo, actions, cli, home } = await open({
    config: { tracker: jira.tracker, roles: ['triage'] },
    action: () => ({ secrets: jira.env }),
    private: true,
  });
  jira.comment(jira.open({ by: 'stranger' }), '/fs-triage look again');
  mkdirSync(join(home, '.fullsend'));
  writeFileSync(join(home, '.fullsend/config.yaml'), 'version: "1"\n');
  const flags = `--input-driver jira-poll --jira-url ${jira.url} --jira-project PROJ --target-repo acme/widgets`;
  async function records() {
    const args = ['poll', ...flags.split(' '), '--fullsend-dir', '.fullsend', '--output', 'runs.json'];
    expect(await cli(args, { env: jira.env })).toMatchObject({ code: 0 });
    return JSON.parse(readFileSync(join(home, 'runs.json'), 'utf8'));
  }

  const [record, ...others] = await records();
  expect([record, others]).toMatchObject([
    { agent: 'triage', event_type: 'comment', status_repo: 'acme/widgets' },
    [],
  ]);
  for (let times = 0; times < 2; times++)
    repo.dispatch({ agent: record.agent, number: record.status_number, handoff: record.handoff });
  expect(runsOf(await actions.drain())).toEqual(['triage: success', 'triage: skipped']);
  expect(await records()).toEqual([]);
}, 120_000);

test.each([
  [true, ['route: success', 'run: success', 'publish: success'], ['bug', 'ready-to-code']],
  [false, ['route: failure'], []],
])(
  'through the reusable workflows, with private: %s, the jobs are %j',
  async (isPrivate, jobs, labels) => {
    const passed = Object.keys(jira.env).map((name) => `      ${name}: \${{ secrets.${name} }}\n`);
    const { repo, actions, workflows, secrets, close } = await openIsolatedScene({
      caller: template('fullsend-isolated').replace('    secrets:\n', (line) => line + passed.join('')),
      config: { tracker: jira.tracker },
      private: isPrivate,
    });
    try {
      Object.assign(secrets, jira.env);
      const key = jira.open(ISSUE);
      repo.dispatch({ agent: 'triage', number: '1000010001' });
      expect(jobsOf(await workflows.run(actions.next()))).toEqual(jobs);
      expect(jira.issue(key).labels).toEqual(labels);
    } finally {
      await close();
    }
  },
  120_000,
);
