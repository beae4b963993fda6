import { expect, test } from '@jest/globals';
import { Clone } from '../../src/git/clone.js';
import { Git } from '../../src/git/git.js';
import { scratchRepo } from './scratch-repo.js';

test('asking for a merge base again restores the history that a later fetch cut back', async () => {
  const repo = scratchRepo();
  const forked = repo.commit({ a: '1' });
  const head = repo.commit({ a: '2' });
  repo.git('checkout', '-qb', 'develop', forked);
  for (let count = 0; count < 60; count++) repo.git('commit', '-q', '--allow-empty', '-m', 'More');
  const clone = await Clone.create(new Git(`${repo.folder}/clone`, repo.env), async () => ({
    url: repo.directory,
  }));
  await clone.fetch(head);

  await clone.mergeBase(head, await clone.fetch('refs/heads/develop'));
  const base = await clone.fetch('refs/heads/develop');
  await clone.mergeBase(head, base);
  expect(await clone.git.text(['merge-base', head, base])).toBe(forked);
  repo.remove();
});
