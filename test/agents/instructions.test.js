import { readFile } from 'node:fs/promises';
import { describe, expect, test } from '@jest/globals';
import { steps as prioritize } from '../../src/agents/prioritize/steps.js';
import { steps as retro } from '../../src/agents/retro/steps.js';
import { steps as triage } from '../../src/agents/triage/steps.js';
import { BUILTIN, configure, REPO, thread } from './fixtures.js';

const builtin = (path) => readFile(`${BUILTIN}/${path.replace('builtin:', '')}`, 'utf8');

describe.each([
  ['triage', triage, 12_000],
  ['retro', retro, 20_000],
  ['prioritize', prioritize, 12_000],
])('%s', (agent, steps, budget) => {
  test('has a clean harness, whose instructions fit their budget with every skill open', async () => {
    const { harness, warnings } = await configure(agent);
    const paths = ['prompts/task.md', harness.agent, ...harness.skills.map((skill) => `${skill}/SKILL.md`)];
    const texts = await Promise.all(paths.map(builtin));
    expect(warnings).toEqual([]);
    expect(Buffer.byteLength(texts.join(''))).toBeLessThanOrEqual(budget);
  });

  test('shows an example that its schema accepts', async () => {
    const { validate } = await import(`#generated/${agent}-result`);
    const [, example] = /```json\n(.*?)```/s.exec(await builtin(`agents/${agent}.md`));
    validate(JSON.parse(example));
    expect(validate.errors).toBeNull();
  });

  test.each(['failed', 'skipped', 'cancelled'])('writes nothing after a %s run', async (status) => {
    expect(await steps.plan({ ending: { status }, result: undefined }, {})).toEqual({ effects: [] });
  });

  test('refuses a result that does not fit', async () => {
    const outcome = { repo: REPO, request: { agent }, ending: { status: 'completed' }, result: { extra: 1 } };
    await expect(async () => steps.plan(outcome, { thread: thread() })).rejects.toThrow(
      `The ${agent} agent's result.json does not fit its schema.`,
    );
  });
});
