import { beforeAll, expect, jest, test } from '@jest/globals';
import { cacheRuntimes } from '../runtime/cache.js';
import { callTool, steps } from '../world/model.js';
import { ISSUE, playSample, runsOf } from './scene.js';
import { scenes } from './scenes.js';

const open = scenes();
jest.setTimeout(300_000);
beforeAll(cacheRuntimes, 900_000);

const ROLES = { roles: ['triage', 'coder'] };

async function drain({ provider, script = playSample(), ...options }) {
  const scene = await open({ script, ...options });
  const issue = scene.repo.openIssue(ISSUE);
  const secrets = { ANTHROPIC_API_KEY: '', ...scene.model.envOf[provider] };
  return { ...scene, issue, results: await scene.actions.drain({ secrets }) };
}

// Claude Code's turn is in loop.test.js.
test.each([
  ['codex', 'openai', {}, 'runtime: codex (none is configured'],
  ['pi', 'google', {}, 'model: google/gemini-4-argon (none is configured, so chosen to fit GEMINI_API_KEY)'],
  [
    'opencode',
    'openai',
    { defaults: { runtime: 'opencode' } },
    'runtime: opencode (.fullsend/config.yaml:1)',
  ],
])('%s takes an issue through triage and code on %s', async (runtime, provider, config, said) => {
  const { repo, issue, results } = await drain({ provider, config: JSON.stringify({ ...ROLES, ...config }) });

  expect(results.flatMap(({ errors }) => errors)).toEqual([]);
  expect(runsOf(results)).toEqual(['triage: success', 'code: success']);
  expect(results[0].log).toContain(said);
  expect(results[0].log).toContain(`runtime: ${runtime} (`);
  expect(repo.file(repo.thread(issue + 1).headSha, 'pages.mjs')).toContain('+ 1');
});

test("an entry's template, tools and extension reach the agent", async () => {
  const agents = [
    {
      name: 'triage',
      prompt: 'task.md',
      tools: ['bash', 'read'],
      extensions: ['guard.js'],
      harness: { validation_loop: { max_iterations: 1 } },
    },
  ];
  const { model, results } = await drain({
    provider: 'anthropic',
    script: steps(callTool('read', { path: 'pages.mjs' })),
    config: JSON.stringify({ roles: ['triage'], runtime: 'pi', agents }),
    files: {
      '.fullsend/task.md': 'Mind {{repo}}#{{number}}.',
      '.fullsend/guard.js': `export default (pi) => pi.on('tool_call', () => ({ block: true, reason: 'Guarded.' }));`,
    },
  });
  expect(model.requests[1]).toMatchObject({
    message: expect.stringContaining('Mind acme/widgets#1.'),
    results: ['Guarded.'],
  });
  expect(results[0].log).toContain('tools: bash, read (.fullsend/config.yaml:1)');
});

test('a wrong roster is refused whole, before any sandbox', async () => {
  const { model, results, status, issue } = await drain({
    provider: 'anthropic',
    config: 'defaults: { model: sonet }\nagents: [{ name: triage, prompt: task.md }]',
    files: { '.fullsend/task.md': '{{isue}}' },
  });
  expect(results[0].errors).toEqual([expect.stringMatching(/Did you mean sonnet\?.*\{\{isue\}\}/s)]);
  expect(status(issue)[0].body).toContain('is unknown');
  expect(results[0].log).not.toContain('▸ sandbox');
  expect(model.requests).toEqual([]);
});
