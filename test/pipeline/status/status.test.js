import { afterEach, describe, expect, test } from '@jest/globals';
import { finishedBody, interruptedBody, startedBody } from '../../../src/pipeline/status/format.js';
import { newStatus } from '../../../src/pipeline/status/handle.js';
import { closeIfOpen, finaliseAbandoned, reconcileStatus } from '../../../src/pipeline/status/reconcile.js';
import { finishStatus, startStatus } from '../../../src/pipeline/status/status.js';
import { closeWorlds, ISSUE, RUN_URL, startWorld } from '../../effects/publishing.js';

afterEach(closeWorlds);

const ON = { start: 'enabled', completion: 'enabled' };
const OFF = { start: 'disabled', completion: 'disabled' };
const SUCCESS = { result: 'success', postedOutput: true };

function handleFor({ comment = ON, reaction = OFF, agent = 'triage', commentId, id = '7' } = {}) {
  const run = { id, attempt: 1, url: RUN_URL };
  return newStatus({
    request: { agent, number: ISSUE, commentId, headSha: 'abcdef0123' },
    run,
    settings: { comment, reaction },
  });
}

const saved = (handle) => JSON.parse(JSON.stringify(handle));
const resultOf = ({ body }) => /Success|Failure|Skipped|Cancelled|Terminated|Started/.exec(body)?.[0] ?? body;
const shown = ({ repo }) => repo.thread(ISSUE).comments.map(resultOf);
const reactions = ({ repo }) => repo.thread(ISSUE).reactions.map(({ content }) => content);

async function requestsOf({ github }, work) {
  const before = github.apiRequests().length;
  await work();
  return github.apiRequests().length - before;
}

test('the three formats', () => {
  const handle = { ...handleFor({ agent: 'docs-check' }), startedAt: '2026-01-01T15:04:00Z' };
  const now = new Date('2026-01-02T00:30:00Z');
  const marker = '<!-- fullsend:agent-status:7-1-docs-check -->\n';
  const terminal = `${marker}<!-- fullsend:status:terminal -->\n`;
  const links = `\n\nCommit: \`abcdef0\` · [View workflow run →](${RUN_URL})`;
  expect(startedBody(handle)).toBe(`${marker}🤖 Docs Check · Started 3:04 PM UTC${links}`);
  expect(finishedBody(handle, { result: 'skipped', detail: 'why', extra: 'More.' }, now)).toBe(
    `${marker}<!-- fullsend:run:v1 skipped 33960 -->\n<!-- fullsend:status:terminal -->\n🤖 Finished Docs Check · ⏭️ Skipped (why) · Started 3:04 PM UTC · Completed 12:30 AM UTC${links}\n\nMore.`,
  );
  expect(interruptedBody(startedBody(handle), 'terminated', now)).toBe(
    `${terminal}🤖 Docs Check · ❌ Terminated · Started 3:04 PM UTC · Ended 12:30 AM UTC${links}`,
  );
  expect(startedBody({ ...handle, run: { ...handle.run, url: 'http://plain.test' } })).not.toContain(
    'plain.test',
  );
});

test.each([
  ['enabled', 'enabled', 'success', ['Started'], ['Success'], ['eyes'], ['+1']],
  ['enabled', 'enabled', 'cancelled', ['Started'], ['Cancelled'], ['eyes'], ['confused']],
  ['disabled', 'enabled', 'success', [], ['Success'], [], ['+1']],
  ['enabled', 'on_failure', 'success', [], [], ['eyes'], []],
  ['enabled', 'on_failure', 'skipped', [], ['Skipped'], ['eyes'], ['confused']],
  ['disabled', 'on_failure', 'failure', [], ['Failure'], [], ['confused']],
  ['enabled', 'disabled', 'failure', ['Started'], [], ['eyes'], []],
  ['disabled', 'disabled', 'failure', [], [], [], []],
])(
  'start %s, completion %s, on %s',
  async (start, completion, result, during, after, reactedDuring, reactedAfter) => {
    const world = await startWorld();
    const mode = { start, completion };
    const started = await startStatus(handleFor({ comment: mode, reaction: mode }), world);
    expect([shown(world), reactions(world)]).toEqual([during, reactedDuring]);
    const finished = await finishStatus(saved(started), { result, postedOutput: false }, world);
    expect([shown(world), reactions(world)]).toEqual([after, reactedAfter]);
    expect(await requestsOf(world, () => reconcileStatus(saved(finished), 'terminated', world))).toBe(0);
  },
);

test('the usual run makes two requests', async () => {
  const world = await startWorld();
  const run = async () => finishStatus(await startStatus(handleFor(), world), SUCCESS, world);
  expect(await requestsOf(world, run)).toBe(2);
});

test("a command's reactions go on the command", async () => {
  const world = await startWorld();
  const commentId = world.repo.comment(ISSUE, '/fs-triage');
  await finishStatus(await startStatus(handleFor({ reaction: ON, commentId }), world), SUCCESS, world);
  expect(world.repo.thread(ISSUE)).toMatchObject({
    reactions: [],
    comments: [{ reactions: [{ content: '+1' }] }, {}],
  });
});

test.each([
  [true, ['Success', 'Any news?']],
  [false, ['Success', 'Any news?', 'Success']],
])('a buried start comment is always finished (output posted: %j)', async (postedOutput, expected) => {
  const world = await startWorld();
  const started = await startStatus(handleFor(), world);
  world.repo.comment(ISSUE, 'Any news?');
  await finishStatus(started, { result: 'success', postedOutput }, world);
  expect(shown(world)).toEqual(expected);
});

test('the detail is one inert, bounded line', async () => {
  const world = await startWorld();
  const finish = {
    ...SUCCESS,
    detail: `<b>\n[a](b) @x hunter2-hunter2 ${'y'.repeat(300)}`,
    extra: '/fs-fix <img>',
  };
  await finishStatus(handleFor(), finish, { ...world, secrets: ['hunter2-hunter2'] });
  const { body } = world.repo.thread(ISSUE).comments[0];
  expect(body).toMatch(/Success \(&lt;b> &#91;a]\(b\) @&#8203;x &#91;REDACTED] y{175}…\) · Started/);
  expect(body).toMatch(/\n\\\/fs-fix &lt;img>$/);
});

test('a start whose reply is lost is still found and finished', async () => {
  const world = await startWorld();
  world.github.atWrite(1);
  await finishStatus(await startStatus(handleFor(), world), SUCCESS, world);
  expect([shown(world), world.warnings.length]).toEqual([['Success'], 1]);
});

describe('reconciling', () => {
  test.each([
    ['enabled', 'terminated', ['Terminated']],
    ['enabled', 'cancelled', ['Cancelled']],
    ['on_failure', 'terminated', ['Terminated']],
    ['disabled', 'terminated', []],
  ])('completion %s, %s before any id was saved', async (completion, how, expected) => {
    const world = await startWorld();
    const handle = handleFor({ comment: { start: 'enabled', completion }, reaction: ON });
    await startStatus(handle, world);
    await reconcileStatus(handle, how, world);
    await reconcileStatus(handle, how, world);
    expect([shown(world), reactions(world)]).toEqual([expected, ['confused']]);
  });

  test("leaves a forged comment and another agent's alone", async () => {
    const world = await startWorld();
    world.repo.comment(ISSUE, startedBody(handleFor()), { by: 'outsider' });
    await startStatus(handleFor({ agent: 'retro' }), world);
    await reconcileStatus(handleFor(), 'terminated', world);
    expect(shown(world)).toEqual(['Started', 'Started', 'Terminated']);
  });

  test('that only closes what is open says nothing of a run that took its status away', async () => {
    const world = await startWorld();
    await closeIfOpen(handleFor(), 'terminated', world);
    expect(shown(world)).toEqual([]);
  });

  test('respects a finish that was written but not saved', async () => {
    const world = await startWorld();
    const started = await startStatus(handleFor({ reaction: ON }), world);
    await finishStatus(started, SUCCESS, world);
    await reconcileStatus(started, 'terminated', world);
    expect([shown(world), reactions(world)]).toEqual([['Success'], ['+1']]);
  });

  test('writes the true result when the finish could only warn', async () => {
    const world = await startWorld();
    const started = await startStatus(handleFor(), world);
    world.github.fault(/PATCH/, { status: 403 });
    const finished = await finishStatus(started, SUCCESS, world);
    expect([shown(world), world.warnings.length]).toEqual([['Started'], 1]);
    await reconcileStatus(saved(finished), 'terminated', world);
    expect(shown(world)).toEqual(['Success']);
  });
});

test('a later run ends the statuses of runs that have ended, and otherwise makes no request', async () => {
  const world = await startWorld();
  const { repo, forge, log } = world;
  const [own, dead, alive] = [repo.startRun(), repo.startRun(), repo.startRun()];
  const start = (run) => startStatus(handleFor({ id: String(run.id) }), world);
  const context = { own: await start(own), log };
  const alone = await forge.thread(ISSUE);
  expect(await requestsOf(world, () => finaliseAbandoned(alone, forge, context))).toBe(0);

  const commentId = repo.comment(ISSUE, '/fs-triage');
  await startStatus(handleFor({ id: String(dead.id), reaction: ON, commentId }), world);
  const eyes = () => repo.thread(ISSUE).comments.find(({ id }) => id === commentId).reactions;
  expect(eyes()).toHaveLength(1);
  await start(alive);
  dead.end('cancelled');
  await finaliseAbandoned(await forge.thread(ISSUE), forge, context);
  expect(shown(world)).toEqual(['Started', '/fs-triage', 'Terminated', 'Started']);
  expect(eyes()).toEqual([]);
});

test('a failure that is too long for the line keeps its remedy below it', async () => {
  const world = await startWorld();
  const detail = `${'It went wrong. '.repeat(20)}Set the key.`;
  await finishStatus(handleFor(), { result: 'failure', detail, postedOutput: false }, world);
  expect(world.repo.thread(ISSUE).comments[0].body).toMatch(/…\) · Started[^]*Set the key\.$/);
});
