import { expect, test } from '@jest/globals';
import { proposal } from '../agents/results.js';
import { answer, ISSUE } from './scene.js';
import { scenes } from './scenes.js';

const open = scenes();
const RUNS = [
  ['triage', 1],
  ['prioritize', 1],
  ['code', 1],
  ['review', 2],
  ['fix', 2],
  ['review', 2],
  ['retro', 2],
];

/** Two worlds differ in their SHAs, ids and timings, and so in the compressed state that holds those. */
function comparable(snapshot) {
  return JSON.parse(
    JSON.stringify(snapshot)
      .replace(/<!-- fullsend:state:.*?-->/g, '<state>')
      .replace(/\b[0-9a-f]{7,64}\b|\d+(\.\d)? s\b|issuecomment-\d+/g, '<varies>'),
  );
}

/** Takes one issue through every agent, and returns what people see, and which hand-offs left, after each. */
async function play(publish) {
  const scene = await open({
    config: { workflow: 'fullsend.yml' },
    files: {
      '.fullsend/dummy/retro.sh': answer({
        summary: 'One round.',
        proposals: [proposal('Test exact multiples')],
      }),
    },
  });
  const { github, repo, cli } = scene;
  const env = { GH_TOKEN: repo.token() };
  repo.openIssue(ISSUE);
  const states = [];
  for (const [agent, number] of RUNS) {
    github.takeEvents();
    const ran = await cli(['run', agent, String(number), '--repo', 'acme/widgets', '--dry-run', '--json'], {
      env,
    });
    await publish(() => cli(['publish', JSON.parse(ran.stdout).outcome], { env }), github);
    // A hand-off that is sent twice has one key, and runs once.
    const handoffs = new Set(github.takeEvents().map(({ payload }) => JSON.stringify(payload.inputs)));
    states.push({ agent, handoffs: handoffs.size, ...comparable(github.snapshot()) });
  }
  return states;
}

test('publishing that is killed at every write of every agent ends as publishing once does', async () => {
  const writes = [];
  const kills = [];
  const [once, crashed] = await Promise.all([
    play(async (start, github) => {
      const before = github.writes().length;
      expect(await start()).toMatchObject({ code: 0 });
      writes.push(github.writes().length - before);
    }),
    play(async (start, github) => {
      // Each attempt dies at its first new write, after that took effect. Some writes are repeated by design.
      let killed = 0;
      for (let nth = 1; ; killed++) {
        const before = JSON.stringify(github.snapshot());
        const attempt = start();
        github.atWrite(nth, () => attempt.child.kill('SIGKILL'));
        const { code, stderr } = await attempt;
        github.clearFaults();
        if (code === 0) break;
        expect({ code, stderr }).toMatchObject({ code: null });
        if (JSON.stringify(github.snapshot()) === before) nth++;
      }
      kills.push(killed);
    }),
  ]);

  expect(crashed).toEqual(once);
  writes.forEach((count, index) => expect(kills[index]).toBeGreaterThanOrEqual(Math.max(count, 1)));
}, 600_000);
