import { describe, expect, test } from '@jest/globals';
import { decide } from '../../../src/spec/scheduler/decide.js';
import * as act from './simulation/actors.js';
import { stateOf, World } from './simulation/world.js';

let world, source, ids, issue;

/** A planned source with a managed issue for each cut. `issue` is the first. */
function plan(cuts = [{}], settings = {}, more = {}) {
  world = new World({ decide, ...settings });
  source = world.add({ by: 'maintainer' });
  ids = cuts.map(() => act.addRequirement(world, { source }));
  world.pass();
  answer({ cuts: cuts.map((cut, at) => ({ requirements: [ids[cut.id ?? at]], ...cut })), ...more });
  issue = world.item(2);
}

/** Runs every agent that has been started, then makes a pass. */
function answer(result, minutes = 1) {
  for (const run of world.events.splice(0).map((event) => act.deliver(world, event))) {
    act.begin(world, run);
    if (run.live) act.finish(world, run, result);
  }
  return wait(minutes);
}

function wait(minutes) {
  world.time += minutes * 60_000;
  return world.pass();
}

function check(fault) {
  for (const pull of world.pulls.filter(({ state }) => state === 'open')) act.endChecks(world, pull, fault);
  return wait(1);
}

const pull = () => world.pulls.at(-1);
const starts = () => world.events.map(({ agent, number }) => `${agent} #${number}`);
const parking = ({ labels }) => labels.filter((label) => /blocked|needs-|conflict/.test(label));
const running = () => world.pass().status.running.map(({ number }) => number);

function toCoder() {
  answer({});
  check();
}

function toReview() {
  toCoder();
  toCoder();
}

describe('exits', () => {
  test.each([
    ['too-big', 'needs-replan'],
    ['blocked', 'blocked'],
    ['spec-conflict', 'spec-conflict'],
  ])("the coder's %s parks as %s, keeping the IDs and freeing the slot", (outcome, label) => {
    plan();
    toCoder();
    answer({ outcome, ids });
    expect([parking(issue), stateOf(issue).scope, running()]).toEqual([[label], ids, []]);
    expect(issue.labels).toContain('assignment-active');
  });

  test.each([
    ['bad_plan', ['needs-replan'], [], 'ready-to-plan'],
    ['intent_gap', [], ['needs-human'], 'needs-human'],
  ])("the review's %s", (route, onIssue, onPull, onSource) => {
    plan();
    toReview();
    answer({ verdict: 'request-changes', route });
    world.pass();
    expect([parking(issue), parking(pull()), source.labels]).toEqual([onIssue, onPull, [onSource]]);
    expect(world.issues.filter(({ title }) => title.startsWith('Intent gap'))).toHaveLength(onPull.length);
  });

  test('a new plan supersedes the old issues, closes their pull requests and rewires dependants', () => {
    plan();
    toCoder();
    const other = world.add({ by: 'maintainer' });
    const id = act.addRequirement(world, { source: other });
    answer({ outcome: 'blocked' });
    answer({ cuts: [{ requirements: [id], depends_on: [2] }] });
    world.comment(issue, '/replan', 'maintainer');
    wait(1);
    expect(answer({}).status.queued).toMatchObject([{ number: 5, waits_for: '#6 to be delivered' }]);
    expect([issue.state, issue.labels, world.pulls[0].state]).toEqual([
      'closed',
      ['kind:managed', 'superseded'],
      'closed',
    ]);
  });

  test('a conflict holds both IDs, opens a source issue, and lifts when the other is retired', () => {
    plan([{}, {}], { slots: 1 });
    toCoder();
    const { status } = answer({ outcome: 'spec-conflict', ids });
    expect(status.queued[0].waits_for).toBe(`${ids[1]}, held by #2`);
    expect([world.issues.at(-1).title, parking(pull())]).toEqual([
      `Conflict: ${ids.join(', ')}`,
      ['needs-human'],
    ]);
    act.retire(world, ids[1]);
    wait(1);
    expect([parking(issue), parking(pull()), parking(world.item(3))]).toEqual([[], [], ['needs-replan']]);
  });

  test.each([
    ['red-first', () => {}, () => (answer({}), check('not-red'))],
    ['red heads', toCoder, () => (answer({}), check('test'))],
    ['no commit', toCoder, () => answer({ outcome: 'no-change' })],
    ['lost runs', toCoder, () => answer(undefined)],
    ['runs that never appear', toCoder, () => wait(10)],
    ['broken checks', () => answer({}), () => check('infra')],
    ['absent checks', () => (answer({}), world.checks.clear()), () => wait(30)],
  ])('the third of %s blocks', (_, prepare, fail) => {
    plan();
    prepare();
    const parked = [1, 2, 3].map(() => (fail(), parking(issue)));
    expect(parked).toEqual([[], [], ['blocked']]);
  });

  test('a partial merge starts a new branch, and a second one blocks', () => {
    plan();
    const labels = [1, 2].map(() => {
      toReview();
      answer({});
      Object.assign(pull(), { proves: [] });
      act.endQueue(world, pull());
      wait(1);
      return issue.labels.filter((label) => /partial|blocked|tests/.test(label)).sort();
    });
    expect(labels).toEqual([
      ['partial', 'ready-for-tests'],
      ['blocked', 'partial'],
    ]);
    expect(world.pulls.map((each) => each.pull.headRef)).toEqual(['agent/2-work', 'agent/2-work-3']);
  });

  test.each([
    ['a conflict', () => Object.assign(pull(), { conflict: true, enqueued: false }), 'rebase'],
    ['a red check', () => act.endQueue(world, pull(), { fault: 'regression' }), 'repair'],
  ])('%s in the queue gets one fix, and parks if that pushes nothing', (_, trouble, stage) => {
    plan();
    toReview();
    answer({});
    trouble();
    wait(1);
    expect([stateOf(issue).stage, starts()]).toEqual([stage, ['fix #3']]);
    answer({ pushes: false });
    expect(parking(issue)).toEqual(['blocked']);
  });

  test('a pull request closed unmerged blocks', () => {
    plan();
    toCoder();
    pull().state = 'closed';
    wait(1);
    expect(parking(issue)).toEqual(['blocked']);
  });

  test('three failed plans need a person', () => {
    plan();
    world.comment(source, '/fs-replan smaller', 'maintainer');
    answer(undefined);
    expect(stateOf(source).hint).toBe('smaller');
    [1, 2, 3].forEach(() => answer(undefined));
    expect(source.labels).toEqual(['needs-human']);
  });
});

describe('merging', () => {
  test('checks that await approval are never lost', () => {
    plan([{}], { firesEvents: false });
    answer({});
    [1, 2, 3, 4].forEach(() => wait(600));
    expect(stateOf(issue)).toMatchObject({ waits_for: 'a person to approve the run of the checks' });
    expect(stateOf(issue).lost).toBeUndefined();
  });

  test('IDs that are all met already skip the coder', () => {
    plan();
    answer({ already_met: ids });
    check();
    expect(starts()).toEqual(['review #3']);
  });

  test('strict mode updates one branch at a time', () => {
    plan([{}, {}], { merge: 'strict' });
    toReview();
    world.moveMain();
    answer({});
    wait(1);
    expect(world.pulls.map(({ base }) => base === world.main.sha)).toEqual([true, false]);
    toCoder();
    wait(1);
    expect(world.pulls.map(({ state, base }) => [state, base === world.main.sha])).toEqual([
      ['merged', false],
      ['open', true],
    ]);
  });
});

describe('admission', () => {
  test.each([
    [{ depends_on: ['k0'] }, '#2 to be delivered'],
    [{ id: 0 }, 'REQ-CART-10000, held by #2'],
    [{ paths: ['./src/cart/total.js'] }, '`./src/cart/total.js`, held by #2'],
    [{ paths: ['src/**/*.js'] }, '`src/**/*.js`, held by #2'],
    [{ paths: ['src/cartography'] }, 'a free slot'],
  ])('%j waits for %s', (cut, reason) => {
    plan([{ paths: ['src/cart/'] }, cut], { slots: 1 });
    world.pass();
    expect(world.item(3).comments[0].body).toContain(`Waits for ${reason}.`);
  });

  test('a dependency that was closed undelivered needs a new plan', () => {
    plan([{}, { depends_on: ['k0'] }]);
    issue.state = 'closed';
    wait(1);
    expect(parking(world.item(3))).toEqual(['needs-replan']);
  });

  test.each([
    ['order', () => {}, 3],
    ['priority', () => world.label(world.item(4), 'Priority:P1'), 4],
    [
      '/implement',
      () => (
        world.label(world.item(3), 'priority:p1'),
        world.comment(world.item(4), '/implement', 'maintainer')
      ),
      4,
    ],
    [
      'order, whatever triage access commands',
      () => world.comment(world.item(4), '/fs-implement', 'helper'),
      3,
    ],
  ])('ranks by %s', (_, change, next) => {
    plan([{}, {}, {}], { slots: 1 });
    change();
    world.label(issue, 'blocked');
    expect(running()).toEqual([next]);
  });
});

describe('people', () => {
  test.each([
    ['/fs-retry use cents', 'use cents'],
    ['\r\n/Retry\r\nuse cents', 'use cents'],
    [undefined, undefined],
  ])('%j, or else removing the label, resumes at the recorded stage', (command, hint) => {
    plan();
    toCoder();
    [1, 2, 3].forEach(() => (answer({}), check('test')));
    if (command) world.comment(issue, command, 'maintainer');
    else world.unlabel(issue, 'blocked');
    wait(1);
    expect([starts(), stateOf(issue).attempt, stateOf(issue).hint, parking(issue)]).toEqual([
      ['code #2'],
      1,
      hint,
      [],
    ]);
    expect(world.pass().actions).toEqual([]);
  });

  test('a start label without admission is removed', () => {
    plan([{}, {}], { slots: 1 });
    for (const label of ['ready-to-code', 'assignment-active']) world.label(world.item(3), label);
    wait(1);
    expect(world.item(3).labels).toEqual(['queued', 'kind:managed']);
  });
});

describe('sources', () => {
  test.each([
    ['a verified exclusion', { asks: [{ text: 'a', requirements: [], excluded: 'url' }] }, 'closed'],
    ['an unanswered ask', { asks: [{ text: 'a', requirements: [] }] }, 'open'],
    ['a bug whose fix was abandoned', { kind: 'bug' }, 'open'],
  ])('with its IDs proven and %s, judges the source', (_, more, state) => {
    plan([{}], {}, more);
    issue.state = 'closed';
    world.moveMain(ids);
    wait(1);
    expect(source.state).toBe(state);
  });
});
