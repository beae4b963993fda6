import { beforeAll, expect, test } from '@jest/globals';
import { cacheRuntimes } from '../runtime/cache.js';
import { hang, onMessage, say, shell, steps, using } from '../world/model.js';
import { ISSUE, runsOf } from './scene.js';
import { scenes } from './scenes.js';

const open = scenes();
beforeAll(cacheRuntimes, 600_000);

const WARNING = 'nearly used its budget';
/** Each of these replies costs $3 at the price below. */
const dear = (reply) => using({ input_tokens: 100, output_tokens: 300 }, reply);
const PRICE = { input: 0, output: 10_000 };

function configFor(runtime, model, budget) {
  return {
    runtime,
    roles: ['triage'],
    agents: [{ name: 'triage', model }],
    budget: { prices: { [model]: PRICE }, ...budget },
  };
}

test.each([
  ['claude', 'anthropic/claude-opus-5-5'],
  ['codex', 'openai/gpt-6.2-sol'],
  ['pi', 'google/gemini-4-argon'],
  ['opencode', 'openrouter/openai/gpt-5.5'],
])('a runaway on %s is warned, and stopped within one request of its cap', async (runtime, name) => {
  let turns = 0;
  const { repo, model, actions, status } = await open({
    script: () => dear(shell(`echo ${++turns}`)),
    config: configFor(runtime, name),
  });
  const issue = repo.openIssue(ISSUE);
  const results = await actions.drain({ secrets: model.envOf[name.split('/')[0]] });

  expect(results[0].errors).toEqual([expect.stringContaining('stopped at its cap of $10.00')]);
  const warnings = model.requests.map(({ body }) => JSON.stringify(body).split(WARNING).length - 1);
  expect(warnings).toEqual([0, 1, 1, 1]);
  expect(status(issue)[0].body).toContain(
    'Cost: $12.00, with a cap of $10.00. A maintainer can raise `budget.run` in config.yaml.',
  );
});

test("an agent that heeds the warning is published, and its cost holds the issue's next run", async () => {
  const { repo, model, actions, status } = await open({
    script: [
      onMessage(WARNING, steps(dear(shell('sh -e .fullsend/dummy/triage.sh')), dear(say('Handed in.')))),
      dear(shell('true')),
    ],
    config: configFor('claude', 'anthropic/claude-opus-5-5', { issue: 9 }),
  });
  const issue = repo.openIssue(ISSUE);
  expect(runsOf(await actions.drain())).toEqual(['triage: success']);

  repo.comment(issue, '/fs-triage');
  expect(runsOf(await actions.drain())).toEqual(['triage: failure']);
  expect(model.requests).toHaveLength(3);
  expect(status(issue).at(-1).body).toMatch(/\$9\.00 has been spent on this issue.*raise `budget\.issue`/);
});

test('a lost run counts against the day at its cap', async () => {
  let reached;
  const working = new Promise((resolve) => (reached = resolve));
  const { repo, actions, status } = await open({
    script: () => (reached(), hang()),
    config: configFor('claude', 'anthropic/claude-opus-5-5', { day: 10 }),
  });
  repo.openIssue(ISSUE);
  const job = actions.start(actions.next());
  await working;
  job.kill();
  await job.done;

  const next = repo.openIssue(ISSUE);
  expect(runsOf(await actions.drain())).toEqual(['triage: failure']);
  expect(status(next)[0].body).toMatch(/\$10\.00 has been spent here in 24 hours.*raise `budget\.day`/);
});
