import { describe, expect, test } from '@jest/globals';
import { validate } from '#generated/entity';
import { directoryReader } from '../../src/config/files.js';
import { changeState } from '../../src/effects/change-state.js';
import { parseWebhook } from '../../src/forge/github/webhook.js';
import { auditLines } from '../../src/poll/audit.js';
import { inFairOrder } from '../../src/poll/fairness.js';
import { decide } from '../../src/route/decide.js';
import { nextReceipt } from '../../src/route/entity/receipt.js';
import { explain } from '../../src/route/explain.js';
import { fetchFacts } from '../../src/route/fetch-facts.js';
import { CORRECT, PROJECT } from '../e2e/scene.js';
import { origin, recipe, watching } from './polling.js';
import { open } from './scene.js';

const ALWAYS = watching({ look: { trigger: 'true' } });
const EXHAUSTED = { rateLimited: true, headers: { 'retry-after': '3600' } };
const isListing = ({ body }) => body?.query?.includes('query Histories');

async function factsFor(event, { forge }) {
  const builtin = directoryReader(`${PROJECT}/builtin`);
  return (await fetchFacts(event, { forge, fullsendDir: '.fullsend', builtin })).facts;
}

async function route(scene) {
  const { name, payload } = scene.github.takeEvents().at(-1);
  const event = parseWebhook(name, payload, payload.inputs ?? {});
  return decide(event, await factsFor(event, scene));
}

describe('what a trigger sees', () => {
  test('is a valid entity that holds only what people with access last touched', async () => {
    const scene = await open(
      watching({ look: { trigger: 'true', entity_kinds: { source: 'change_proposal' } } }),
    );
    const { repo, forge } = scene;
    const number = repo.openPull({ branch: 'paging', files: CORRECT, labels: ['bug'] });
    repo.comment(number, '/FS-Fix. now');
    for (const by of ['outsider', 'ghost', 'other[bot]']) repo.comment(number, 'Dropped.', { by });
    repo.editComment(repo.comment(number, 'Mine.'), 'Taken over.', { by: 'outsider' });
    await forge.createComment(number, '<!-- fullsend:agent-status:1 -->\nStarted.');
    repo.review(number, {
      by: 'outsider',
      event: 'COMMENT',
      body: 'No.',
      comments: [{ path: 'pages.mjs', line: 2, body: 'Why?' }],
    });
    repo.reply(repo.thread(number).lineThreads[0].id, 'Because.');
    repo.edit(number, { title: 'Renamed', body: 'Rewritten', by: 'outsider' });

    const event = { kind: 'poll', number };
    const { entity } = (await explain(event, await factsFor(event, scene))).agents.at(-1);
    expect(validate(entity) || validate.errors).toBe(true);
    expect(entity).toMatchObject({
      id: expect.stringMatching(/^fullsend:entity:v1:github:[^:]+%3A\d+:change_proposal:/),
      title: null,
      body: null,
      receipt: null,
      comments: [
        { command: '/fs-fix', handled: false, actor: { role: 'write' } },
        { text: 'Because.', command: null },
      ],
      label_applications: [{ label: 'bug' }],
    });
    expect(entity.reviews.map(({ actor }) => actor.login)).not.toContain('outsider');
  });

  test('a label from someone without access can veto, but never start', async () => {
    const trigger = '"go" in entity.labels && !("hold" in entity.labels)';
    const { repo, due } = await open(watching({ look: { trigger } }));
    repo.openIssue({ labels: ['go'] });
    repo.openIssue({ labels: ['go'], by: 'outsider' });
    repo.label(repo.openIssue({ labels: ['go'] }), ['hold'], { by: 'outsider' });
    expect(await due()).toEqual(['look #1']);
  });

  test('a command on the second page of comments counts', async () => {
    const { repo, due } = await open(
      watching({ look: { trigger: 'entity.comments.exists(c, c.command == "/go")' } }),
    );
    const number = repo.openIssue();
    for (let count = 0; count < 100; count++) repo.comment(number, 'Chatter.');
    repo.comment(number, '/go');
    expect(await due()).toEqual(['look #1']);
  });

  test('an event is judged by the same trigger, filter and gate', async () => {
    const harness = {
      trigger: 'event != null && entity.comments.size() == 1',
      entity_filters: { source: { github: '-label:hold' } },
    };
    const scene = await open(watching({ look: harness }));
    const started = async (issue, by) => {
      const number = scene.repo.openIssue(issue);
      if (by) scene.repo.comment(number, 'Earlier.');
      scene.repo.comment(number, '/fs-look closely', { by });
      return (await route(scene)).runs;
    };
    expect(await started({})).toMatchObject([{ instruction: 'closely', seen: { by: 'trigger' } }]);
    expect([await started({ labels: ['hold'] }), await started({}, 'outsider')]).toEqual([[], []]);
  });

  test('without entity sources it is what the event tells, for no request more', async () => {
    const trigger = 'entity.source.system == "github" && entity.key == "#1"';
    const scene = await open(watching({ look: { trigger, entity_kinds: undefined } }));
    scene.repo.openIssue();
    expect((await route(scene)).runs.map(({ agent, seen }) => [agent, seen])).toContainEqual([
      'look',
      undefined,
    ]);
    expect(scene.github.apiRequests()).toHaveLength(2);
  });

  test('a run takes on every unanswered command, since its receipt will cover them', async () => {
    const scene = await open(recipe('answer-fix'));
    const number = scene.repo.openPull({ branch: 'paging', files: CORRECT });
    scene.repo.comment(number, '/fs-fix one');
    scene.repo.comment(number, '/fs-fix evil', { by: 'outsider' });
    scene.repo.comment(number, '/fs-fix two');
    expect((await route(scene)).runs).toMatchObject([{ agent: 'fix', instruction: 'one\n\ntwo' }]);
  });

  test('a command that was answered before polling was switched on is handled', async () => {
    const { repo, forge, due } = await open(recipe('answer-fix'));
    const number = repo.openPull({ branch: 'paging', files: CORRECT });
    repo.comment(number, '/fs-fix');
    repo.state.items[0].comments[0].createdAt = '2020-01-01T00:00:00Z';
    await changeState({ forge, number, agent: 'fix' }, () => ({ published: ['earlier'] }));
    expect(await due()).toEqual([]);
  });
});

describe('a pass', () => {
  test.each([
    ['there is no policy', { entity_discovery: undefined }],
    ['it is not enabled', { entity_discovery: { agents: ['look'] } }],
    ['the source is closed to it', { entity_sources: { github: { discovery: false } } }],
    ['the query is malformed', { entity_sources: { github: { query: 'sort:updated' } } }],
    ['the kill switch is on', { kill_switch: true }],
  ])('starts nothing, and says why, if %s', async (_, config) => {
    const { github, repo, poll } = await open(watching({ look: { trigger: 'true' } }, { config }));
    repo.openIssue();
    const { problems, warnings } = await poll();
    expect([...problems, ...warnings]).toHaveLength(1);
    expect(github.writes()).toEqual([]);
  });

  test('lists once for all agents and looks each person up once', async () => {
    const { github, repo, due } = await open(
      watching({ one: { trigger: 'true' }, two: { trigger: 'true' } }),
    );
    for (const by of ['maintainer', 'outsider', 'outsider']) repo.openIssue({ by });
    expect(await due()).toHaveLength(6);
    expect(github.apiRequests()).toHaveLength(4);
  });

  test('costs two requests when nothing matches', async () => {
    const { github, repo, poll } = await open(recipe('triage-replies'));
    for (let count = 0; count < 60; count++) repo.openIssue();
    expect(await poll()).toMatchObject({ status: 'complete', starts: [] });
    expect(github.requests).toHaveLength(2);
  });

  test.each([
    ['a rate limit on the first page', isListing, EXHAUSTED],
    ['a failed second page', isListing, { status: 403, after: 1 }],
    ['a failed look-up', /permission$/, { status: 403 }],
    ['a refused dispatch', /dispatches$/, { status: 403 }],
  ])('is incomplete after %s, and the next finds all the work', async (_, match, fault) => {
    const { github, repo, poll } = await open(watching({ look: { trigger: 'entity.number in [1, 51]' } }));
    for (let count = 0; count < 51; count++) repo.openIssue();
    github.fault(match, fault);
    expect(await poll()).toMatchObject({ status: 'incomplete', failed: true });
    expect(await poll()).toMatchObject({
      status: 'complete',
      starts: [{ dispatched: true }, { dispatched: true }],
    });
  });

  test('denies an entity whose comments cannot all be read, and no other', async () => {
    const { github, repo, poll } = await open(ALWAYS);
    const [long, short] = [repo.openIssue(), repo.openIssue()];
    for (let count = 0; count < 101; count++) repo.comment(long, 'Chatter.');
    github.fault(({ body }) => body?.query?.includes('MoreHistory'), { status: 403 });
    expect(await poll()).toMatchObject({ status: 'incomplete', starts: [{ number: short }] });
  });

  test('looks up at most 200 people, and says that it left some', async () => {
    const { github, repo, poll } = await open(ALWAYS);
    for (const number of [repo.openIssue(), repo.openIssue()])
      for (let count = 0; count < 100; count++)
        repo.comment(number, 'Me too.', { by: `person-${number}-${count}` });
    expect(await poll({ dryRun: true })).toMatchObject({ status: 'incomplete', failed: false, starts: [{}] });
    expect(github.requests.filter(({ path }) => path.endsWith('/permission'))).toHaveLength(101);
  });

  test('starts nothing unless a signed token names the poll workflow on the default branch', async () => {
    const { github, repo, poll } = await open(ALWAYS);
    repo.openIssue();
    const unsigned = repo.oidc();
    const origins = [
      origin(repo, { repository_id: '0' }),
      origin(repo, { ref: 'refs/heads/other' }),
      origin(repo, { event_name: 'pull_request_target' }),
      origin(repo, { job_workflow_ref: `${repo.name}/.github/workflows/ci.yml@refs/heads/main` }),
      origin(repo, { exp: 1 }),
      origin(repo, { aud: 'another' }),
      { ACTIONS_ID_TOKEN_REQUEST_URL: unsigned.url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: unsigned.token },
    ];
    for (const env of origins) expect((await poll({ env })).status).toBe('denied');
    expect(() => poll({ env: { GITHUB_ACTIONS: 'true' } })).toThrow(/no OIDC token/);
    expect(github.writes()).toEqual([]);
  });

  test('suspends an entity after three failures, until a person with access acts', async () => {
    const { repo, forge, due } = await open(ALWAYS);
    const number = repo.openIssue();
    repo.state.items[0].createdAt = '2020-01-01T00:00:00Z';
    const receipt = {
      through: '',
      ids: [],
      at: '2021',
      outcome: 'failure',
      failures: 3,
      tried: '2021',
      polled: 0,
    };
    await changeState({ forge, number, agent: 'look' }, () => ({ receipt }));
    repo.comment(number, 'Again!', { by: 'outsider' });
    expect(await due()).toEqual([]);
    repo.comment(number, 'Again, please.');
    expect(await due()).toEqual(['look #1']);
  });

  test('records who and what it relied on, and no text', async () => {
    const { repo, poll } = await open(ALWAYS);
    repo.comment(repo.openIssue({ title: 'Private words', body: 'Private words' }), 'Private words', {
      by: 'outsider',
    });
    const [line, ...rest] = auditLines(await poll());
    expect(rest).toEqual([]);
    expect(line).not.toContain('Private');
    expect(JSON.parse(line)).toMatchObject({
      invocation: { event_name: 'schedule' },
      harness_revision: repo.sha('main'),
      policy_digest: expect.stringMatching(/^sha256:/),
      outcome: 'selected',
      retained: [{ actor: 'maintainer' }],
      dispatched: true,
    });
  });
});

test('only a success moves a receipt on, and nothing moves it back', () => {
  const after = (last, outcome, through) =>
    nextReceipt(
      last,
      { seen: { by: 'poll', handled: { through: '1', ids: [] }, newest: { through, ids: [through] } } },
      { outcome, now: new Date() },
    );
  const failed = after(undefined, 'failure', '3');
  const done = after(after(failed, 'skipped', '3'), 'success', '3');
  expect(failed).toMatchObject({ through: '1', failures: 1, polled: 0 });
  expect(done).toMatchObject({ through: '3', ids: ['3'], failures: 0, polled: 1 });
  expect(after(done, 'success', '2')).toMatchObject({ through: '3', ids: ['3'] });
});

test('agents take turns, each with what has waited longest', () => {
  const due = [
    ['a', '3'],
    ['a', undefined],
    ['a', '1'],
    ['b', '4'],
  ].map(([agent, lastRun]) => ({ agent, lastRun }));
  expect(inFairOrder(due).map(({ lastRun }) => lastRun)).toEqual([undefined, '4', '1', '3']);
});

test('at a terminal, a poll can only be rehearsed and explained', async () => {
  const { github, repo, cli } = await open(
    watching({ look: { trigger: 'entity.number == 1 && entity.body != null' } }),
  );
  const [, other] = [repo.openIssue(), repo.openIssue()];
  const env = { GH_TOKEN: github.userToken('maintainer') };
  const [real, dry, why] = await Promise.all([
    cli(['poll', '--repo', repo.name], { env }),
    cli(['poll', '--repo', repo.name, '--dry-run'], { env }),
    cli(['explain', `${repo.state.url}/issues/${other}`, '--poll'], { env }),
  ]);
  expect(real).toMatchObject({ code: 1, stderr: expect.stringContaining('dry run') });
  expect(dry.stdout).toMatch(
    /2 looked at, 1 would start.*\nThe look agent starts on #1 because its trigger matched/,
  );
  expect(why.stdout).toContain('false: entity.number == 1');
  expect(github.writes()).toEqual([]);
}, 60_000);
