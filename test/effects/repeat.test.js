import { afterEach, expect, test } from '@jest/globals';
import {
  closeWorlds,
  filing,
  finding,
  ISSUE,
  PULL,
  pullRequest,
  review,
  startWorld,
  sticky,
} from './publishing.js';

afterEach(closeWorlds);

const labeled = (label) => ({ kind: 'labeled', label });

/** Each prepares the world, and returns a number and a plan for it. */
const SCENARIOS = {
  split: () => [
    ISSUE,
    [
      { ...filing('one'), labels: ['ready-for-triage'] },
      filing('two'),
      { kind: 'labels', add: ['bug', 'triaged'], remove: ['needs-info'] },
      { kind: 'comment', body: [{ heading: 'Split into:', receipts: ['one', 'two'] }] },
      { kind: 'close', reason: 'completed', needsAnyOf: ['one', 'two'] },
      { kind: 'handoff', to: 'triage', event: labeled('ready-for-triage'), on: 'one' },
    ],
  ],
  code({ repo }) {
    repo.push(pullRequest.branch, { 'b.js': 'new\n' });
    return [
      ISSUE,
      [
        { ...pullRequest, assignee: 'maintainer' },
        { kind: 'labels', add: ['ready-for-review'], remove: [], on: 'pull' },
        sticky({ heading: 'Opened:', receipts: ['pull'] }),
      ],
    ];
  },
  async rereview({ publish, head }) {
    await publish(PULL, [sticky('First.'), review('request-changes', head, [finding('f1', 1)])], {
      id: 'first',
    });
    return [
      PULL,
      [
        sticky('Second.', { state: { rounds: 2 } }),
        sticky('Low risk.', { sticky: 'risk-assessment' }),
        review('approve', head, [finding('f1', 1), finding('f2', 2)]),
      ],
    ];
  },
  async fix({ repo, forge }) {
    repo.review(PULL, {
      by: 'colleague',
      body: 'Two things.',
      comments: [1, 2].map((line) => ({ path: 'a.js', line, body: 'Why?' })),
    });
    const { lineThreads } = (await forge.thread(PULL)).pull;
    const replies = lineThreads.map(({ id }, index) => ({
      kind: 'reply',
      threadId: id,
      body: ['Because.'],
      resolve: index === 0,
    }));
    return [PULL, [...replies, { kind: 'comment', body: ['Answered.'], state: { rounds: 1 } }]];
  },
};

/** The forge of a process that is killed as soon as its nth write has reached GitHub. */
function dyingAt(count, { github, forge }) {
  const last = github.writes().length + count;
  const orDie = (value) => {
    if (github.writes().length >= last) throw new Error('killed');
    return value;
  };
  return new Proxy(forge, {
    get: (_, name) =>
      typeof forge[name] === 'function'
        ? async (...input) => orDie(await orDie(forge)[name](...input))
        : forge[name],
  });
}

async function play(scenario, publishing) {
  const world = await startWorld();
  const [number, effects] = await SCENARIOS[scenario](world);
  const publish = (options) => world.publish(number, effects, options);
  const { requests } = await publishing(publish, world);
  const handoffs = new Set(world.dispatched().map(({ handoff }) => handoff.key));
  return { writes: requests.filter(({ write }) => write), state: { ...world.github.snapshot(), handoffs } };
}

// test/faults/ does this to whole runs. These plans hold the effects that its scenarios lack.
test.each(Object.keys(SCENARIOS))(
  '%s: publishing twice, or with a crash at every write, is publishing once',
  async (scenario) => {
    const once = await play(scenario, (publish) => publish());
    let crashes = 0;
    const again = await play(scenario, async (publish, world) => {
      // Each attempt dies at its first new write. Some writes are repeated by design.
      for (let nth = 1; ; crashes++) {
        const before = JSON.stringify(world.github.snapshot());
        const ending = await publish({ through: dyingAt(nth, world) }).catch((error) => error);
        if (ending.message !== 'killed') return publish();
        if (JSON.stringify(world.github.snapshot()) === before) nth++;
      }
    });

    expect(crashes).toBeGreaterThanOrEqual(once.writes.length);
    expect(again.state).toEqual(once.state);
    expect(again.writes.filter(({ path }) => !/dispatches|assignees/.test(path))).toEqual([]);
  },
);

test('a write that keeps failing is tried four times, then reported', async () => {
  const { github, publish } = await startWorld();
  const fault = github.fault(/POST .*comments/, { status: 502, times: 10 });
  await expect(publish(ISSUE, [sticky('Hello.')])).rejects.toThrow('did not confirm');
  expect(fault.hits).toBe(4);
});

test('a rate limit is waited out, and each write happens once [F16]', async () => {
  const once = await play('fix', (publish) => publish());
  const limited = await play('fix', (publish, { github }) => {
    github.fault(({ kind, write }) => kind === 'graphql' && write, {
      rateLimited: true,
      headers: { 'retry-after': '0' },
    });
    github.fault(/POST .*comments/, { status: 403, headers: { 'retry-after': '1' } });
    return publish();
  });
  expect(limited.writes.filter(({ faulted }) => faulted)).toHaveLength(2);
  expect(limited.state).toEqual(once.state);
});

test('a missing permission is not retried [F16]', async () => {
  const { github, publish } = await startWorld();
  const fault = github.fault(/POST .*comments/, { status: 403, times: 10 });
  await expect(publish(ISSUE, [sticky('Hello.')])).rejects.toThrow('GitHub refused');
  expect(fault.hits).toBe(1);
});
