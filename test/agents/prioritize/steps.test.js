import { expect, test } from '@jest/globals';
import { steps } from '../../../src/agents/prioritize/steps.js';
import { riceResult } from '../results.js';
import { stepsOnGitHub } from '../steps-on-github.js';

const world = stepsOnGitHub('prioritize', steps);
const scheduled = { cause: 'schedule' };

test('a scheduled run skips a scored issue, and a command does not', async () => {
  const number = world.repo.openIssue();
  await world.publish(await world.complete(number, riceResult()));
  expect(await world.gather(number, scheduled)).toHaveProperty('skip');
  expect(await world.gather(number, { cause: 'command' })).toHaveProperty('files');
});

test('an edit made while the agent worked leaves the issue due', async () => {
  const number = world.repo.openIssue();
  const outcome = await world.complete(number, riceResult());
  world.repo.edit(number, { body: 'It loses data too.' });
  await world.publish(outcome);
  expect((await world.gather(number, scheduled)).files['thread.md']).toContain('It loses data too.');
});

test('a board that cannot be updated does not lose the comment', async () => {
  world.yaml = 'agents: [{ name: prioritize, harness: { env: { runner: { PROJECT_NUMBER: 7 } } } }]';
  const number = world.repo.openIssue();
  await expect(world.publish(await world.complete(number, riceResult()))).rejects.toThrow(/project/i);
  expect(world.repo.thread(number).comments[0].body).toContain('**RICE Priority Score: 4.8**');
});
