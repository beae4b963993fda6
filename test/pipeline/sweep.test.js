import { expect, test } from '@jest/globals';
import { textDigestOf } from '../../src/agents/prioritize/due.js';
import { changeState } from '../../src/effects/change-state.js';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { issuesToScore } from '../../src/pipeline/sweep.js';
import { afterTest, quietLog } from '../sandbox/fixture.js';
import { startGitHub } from '../world/github.js';

test('a sweep reads on past scored issues, and passes over one that has no budget left', async () => {
  const github = await startGitHub();
  afterTest(() => github.close());
  const repo = github.addRepo('acme/widgets');
  const forge = connectGitHub({ ...repo.connection(), onSecret() {}, log: quietLog }).control;
  const text = { title: 'Slow', body: 'Very.' };
  const numbers = Array.from({ length: 42 }, () => repo.openIssue(text));
  const keep = (number, agent, state) => changeState({ forge, number, agent }, () => state);
  for (const number of numbers.slice(0, 30))
    await keep(number, 'prioritize', { memory: { textDigest: textDigestOf(text) } });
  const spend = [{ id: 'run', at: new Date().toISOString(), usd: 40, by: 'maintainer' }];
  await keep(numbers[30], 'code', { spend });

  expect(await issuesToScore(forge, { budget: { issue: 40 } })).toEqual(numbers.slice(31, 41));
});
