import { expect, test } from '@jest/globals';
import { descendsFromRetro } from '../../../src/agents/filing.js';
import { steps } from '../../../src/agents/retro/steps.js';
import { statusMarker, withMarkers } from '../../../src/state/markers.js';
import { listing, stateComment, US } from '../fixtures.js';
import { proposal } from '../results.js';
import { stepsOnGitHub } from '../steps-on-github.js';

const world = stepsOnGitHub('retro', steps, { files: { 'old.js': 'one\ntwo\n' } });
const result = { summary: 'Two rounds.', proposals: [proposal('Pin the clock in date tests')] };

function mergedPull(branch = 'change') {
  const number = world.repo.openPull({ branch, files: { [`${branch}.js`]: 'a\n' } });
  world.repo.merge(number);
  return number;
}

test.each(['merge', 'squash'])('stages the timeline after a %s', async (method) => {
  const { repo } = world;
  const by = US.author.login;
  const issue = repo.openIssue({ title: 'Dates are off' });
  const files = { 'a.js': 'a\n', 'old.js': null, 'new.js': 'one\ntwo\n' };
  const number = repo.openPull({ body: `Closes #${issue}`, files, by: 'author' });
  repo.finishCi(number, { conclusion: 'failure' });
  repo.review(number, {
    event: 'REQUEST_CHANGES',
    body: 'Not yet.',
    comments: [{ path: 'a.js', line: 1, body: 'Why?' }],
  });
  repo.comment(number, stateComment('fix', { rounds: 2 }).body, { by });
  repo.comment(number, withMarkers([statusMarker('1')], 'Fix timed out'), { by });
  repo.push('change', { 'a.js': 'b\n' });
  repo.finishCi(number);
  repo.push('main', { 'unrelated.js': 'c\n' });
  repo.merge(number, { method });

  const { start, files: staged } = await world.gather(number);
  expect(start.headSha).toBe(repo.sha('main'));
  expect(staged['issue-1.md']).toContain('Dates are off');
  expect(staged['agents.md']).toMatch(/- fix: 2 rounds.*> Fix timed out/s);
  expect(staged['reviews.md']).toMatch(
    /maintainer \(collaborator\): changes_requested.*Not yet.*`a\.js`.*Why\?/s,
  );
  expect(staged['ci.md']).toMatch(/`CI`: failed.*`CI`: passed/s);
  expect(staged['changed-files.md'].match(/^- .*/gm)).toEqual([
    '- `a.js` added',
    '- `new.js` renamed from `old.js`',
  ]);
});

test('on an issue there are no pull request files', async () => {
  const { files } = await world.gather(world.repo.openIssue(), { cause: 'command' });
  expect(Object.keys(files)).toEqual(['thread.md', 'agents.md', 'already-filed.md']);
});

test('a head is done once, unless a person asks', async () => {
  const number = mergedPull();
  await world.publish(await world.complete(number, result));
  expect(await world.gather(number)).toEqual({
    skip: expect.stringContaining('already has a retrospective'),
  });
  const { files } = await world.gather(number, { cause: 'command' });
  expect(files['already-filed.md']).toContain('Pin the clock in date tests');
});

test("an issue repeats another outcome's but never its own, even while search lags", async () => {
  const { github, repo } = world;
  github.settings.searchLags = true;
  const [first, second] = [mergedPull('one'), mergedPull('two')];
  const outcome = await world.complete(first, result);
  const planned = await world.publish(outcome);
  expect(await world.publish(outcome)).toEqual(planned);
  await world.publish(await world.complete(second, result));

  expect(repo.threads()).toHaveLength(3);
  expect(repo.thread(second).comments[0].body).toContain(`repeats ${repo.url}/issues/3`);
  expect(descendsFromRetro(listing(3, { body: repo.thread(3).body }))).toBe(true);
});

test('an allowed repository that cannot be read costs only its own proposal', async () => {
  world.yaml = 'create_issues: { allow_targets: { orgs: [acme] } }';
  const number = mergedPull();
  const proposals = [proposal('Document retries', { target_repo: 'acme/missing' }), ...result.proposals];
  await world.publish(await world.complete(number, { ...result, proposals }));
  expect(world.repo.thread(2).title).toBe('Pin the clock in date tests');
  expect(world.repo.thread(number).comments[0].body).toContain('`acme/missing` could not be searched');
});
