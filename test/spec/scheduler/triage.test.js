import { expect, test } from '@jest/globals';
import { decide } from '../../../src/spec/scheduler/decide.js';
import * as act from './simulation/actors.js';
import { World } from './simulation/world.js';

test.each([
  ['/ready', 'helper', true],
  ['/fs-ready', 'helper', true],
  ['/triage', 'maintainer', true],
  ['/readying', 'maintainer', false],
  ['/fs-ready', 'stranger', false],
])('%s from %s triages again: %s', (command, by, starts) => {
  const world = new World({ decide });
  const source = world.add({ by: 'stranger', labels: ['needs-info'] });
  world.comment(source, command, by);
  world.pass();
  expect(source.labels.includes('ready-for-triage')).toBe(starts);
});

test('opens one gap for each interface, five in a pass, and none that was declined', () => {
  const world = new World({ decide });
  for (const face of 'aabcdef') act.addRequirement(world, { face });
  world.pass();
  expect(world.issues.map(({ title }) => title).join('; ')).toMatch(
    /^Gap: a, 2 requirements; .*Gap: e, 1 requirement$/,
  );
  Object.assign(world.item(1), { state: 'closed', reason: 'declined' });
  world.moveMain();
  world.pass();
  expect(world.issues.slice(5).map(({ title }) => title)).toEqual(['Gap: f, 1 requirement']);
});
