import { decide } from '../../src/spec/scheduler/decide.js';
import { openBoard } from '../../test/spec/scheduler/scene.js';
import * as act from '../../test/spec/scheduler/simulation/actors.js';
import { World } from '../../test/spec/scheduler/simulation/world.js';
import { median, millisecondsOf } from './timing.js';

/** `count` managed issues of one source, each waiting for the one before or for a slot, with their states stored. */
function boardOf(count) {
  const world = new World({ decide, slots: 3 });
  const source = world.add({ by: 'maintainer' });
  const cuts = Array.from({ length: count }, (_, at) => ({
    requirements: [act.addRequirement(world, { source })],
    paths: [`src/${at % 50}/${at}.js`],
    depends_on: at % 2 ? [`k${at - 1}`] : [],
  }));
  world.pass();
  const run = act.deliver(world, world.events.pop());
  act.begin(world, run);
  act.finish(world, run, { cuts });
  while (world.pass().actions.length > 0);
  return [world.board(), new Date(world.time)];
}

async function onGitHub(count, use) {
  const scene = await openBoard({ count, identity: 'GITHUB_TOKEN' });
  scene.report();
  scene.plan();
  return use(scene).finally(() => scene.github.close());
}

export async function* measure() {
  const [board, now] = boardOf(1000);
  const times = [];
  for (let round = 0; round < 9; round++) times.push(await millisecondsOf(() => decide(board, now)));
  yield { label: '`decide`, 1,000 open managed issues', value: median(times), most: 100, unit: 'ms' };

  const [first, next] = await onGitHub(1000, async (scene) => [await scene.pass(), await scene.pass()]);
  yield {
    label: 'Requests of a pass over 1,000 issues that admits three',
    value: first.requests.length,
    most: 25,
  };
  yield {
    label: 'Requests of the next, which writes ten waits-for lines',
    value: next.requests.length,
    most: 25,
  };

  const { requests } = await onGitHub(50, async (scene) => {
    while ((await scene.pass()).actions.length > 0);
    return scene.pass();
  });
  yield { label: 'Requests of a pass with nothing to do, 50 issues', value: requests.length, most: 4 };
  yield { label: 'Its writes', value: requests.filter(({ write }) => write).length, most: 0 };
}
