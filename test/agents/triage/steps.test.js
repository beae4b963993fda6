import { expect, test } from '@jest/globals';
import { steps } from '../../../src/agents/triage/steps.js';
import { sufficient, triageResult } from '../results.js';
import { stepsOnGitHub } from '../steps-on-github.js';

const world = stepsOnGitHub('triage', steps, { labels: ['area/api'] });

test('stages the thread, likely duplicates, closing pull requests and labels', async () => {
  const { repo } = world;
  repo.close(repo.openIssue({ title: 'Exporting drops pages', labels: ['area/api'] }));
  repo.openIssue({ title: 'Dark mode' });
  const number = repo.openIssue({
    title: 'Export drops the last page',
    body: 'It stops early.',
    by: 'reporter',
  });
  repo.comment(number, 'Seen on 2.1 too.');
  repo.openPull({ title: 'Include the end', body: `Closes #${number}`, files: { 'a.js': 'a\n' } });

  const { start, files } = await world.gather(number);
  expect(start).toEqual({ headSha: repo.sha('main'), labels: [] });
  expect(files['thread.md']).toMatch(/Opened by reporter.*It stops early.*### maintainer.*Seen on 2\.1/s);
  expect(files['related.md'].match(/^## .*/gm)).toEqual(['## Issue #1: Exporting drops pages']);
  expect(files['open-pulls.md']).toContain('## Pull request #4: Include the end');
  expect(files['labels.md']).toContain('- `area/api` (1)');
});

test('a duplicate of nothing goes back to the agent, and is not published if it stands', async () => {
  const original = world.repo.openIssue({ title: 'Dark mode' });
  const number = world.repo.openIssue();
  const { objections } = await world.gather(number);
  const wrong = triageResult('duplicate', { duplicate_of: 99 });
  expect(await objections(triageResult('duplicate', { duplicate_of: original }))).toEqual([]);
  expect(await objections(wrong)).toEqual([expect.stringContaining('#99, which does not exist')]);

  expect((await world.publish(await world.complete(number, wrong))).failure).toContain('#99');
  expect(world.github.writes()).toEqual([]);
});

test('a bug in a repository that has none of our labels leaves four requests for Route and the status', async () => {
  const number = world.repo.openIssue();
  const label_actions = { reason: 'The API.', actions: [{ action: 'add', label: 'area/api' }] };
  await world.publish(await world.complete(number, sufficient({}, { label_actions })));

  const { labels, comments } = world.repo.thread(number);
  expect(labels.toSorted()).toEqual(['area/api', 'bug', 'ready-to-code']);
  expect(comments).toMatchObject([{ body: expect.stringContaining('The loop uses') }]);
  expect(world.github.events.at(-1).payload.inputs).toMatchObject({ agent: 'code', number: String(number) });
  expect(world.github.apiRequests().length).toBeLessThanOrEqual(12 - 4);
});

test('a split that is published twice files its parts once, and they do not split by themselves', async () => {
  const number = world.repo.openIssue();
  const outcome = await world.complete(number, triageResult('split'));
  await world.publish(outcome);
  const once = world.repo.threads();
  await world.publish(outcome);

  expect(world.repo.threads()).toEqual(once);
  expect(once).toMatchObject([
    { state: 'closed' },
    { labels: ['ready-for-triage'] },
    { labels: ['ready-for-triage'] },
  ]);
  expect(await (await world.gather(2)).objections(triageResult('split'))).toHaveLength(1);
});
