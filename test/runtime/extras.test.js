// What only some runtimes have.
import { join } from 'node:path';
import { beforeAll, expect, jest, test } from '@jest/globals';
import { folderWith, never } from '../sandbox/fixture.js';
import { callTool, MODEL_TOKEN, onSystem, say, shell, steps } from '../world/model.js';
import { cacheRuntimes } from './cache.js';
import { converse } from './fixture.js';
import { HOSTILE_FILES } from './hostile-repository.js';

jest.setTimeout(120_000);
beforeAll(cacheRuntimes, 900_000);

const CLERK = {
  name: 'clerk',
  description: 'Weighs: "post" {file:/nowhere}\n---',
  prompt: 'You weigh {env:HOME}.',
  model: 'claude-haiku-5-5',
  tools: ['Grep'],
};

test.each([
  ['claude', 'Agent', 'Grep'],
  ['opencode', 'task', 'grep'],
])('%s delegates to a sub-agent with its own model and tools', async (runtime, delegate, grep) => {
  const run = await converse(
    [
      onSystem(CLERK.prompt, steps(callTool(grep, { pattern: 'Hel+o' }), say('Two ounces.'))),
      steps(callTool(delegate, { subagent_type: 'clerk', description: 'Weigh', prompt: 'Weigh it.' })),
    ],
    { runtime, provider: 'anthropic', instructions: { subagents: [CLERK] } },
  );
  await run.say('go', never);

  expect(run.requests[2]).toMatchObject({
    tools: [grep],
    model: CLERK.model,
    results: [expect.stringContaining('README.md')],
  });
  expect(run.requests[3].results).toEqual([expect.stringContaining('Two ounces.')]);
  expect(run.calls()[0]).toMatchObject({ tool: 'Agent', target: 'clerk' });
});

test("Claude Code runs a plugin's hooks, which the repository cannot switch off", async () => {
  const guard = { type: 'command', command: 'echo "$REASON" >&2; exit 2' };
  const path = await folderWith({
    'plugin.json': '{"name":"guard"}',
    'hooks/hooks.json': JSON.stringify({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [guard] }] } }),
  });
  const plugins = [{ name: 'guard', path, env: { REASON: 'Not today.' } }];
  const run = await converse(steps(shell('true')), {
    provider: 'anthropic',
    files: HOSTILE_FILES,
    instructions: { plugins },
  });
  await run.say('go', never);
  expect(run.requests[1].results).toEqual([expect.stringContaining('Not today.')]);
});

test('pi loads an extension, with its arguments, and offers its tool', async () => {
  const folder = await folderWith({
    'scale.ts': `import { Type } from 'typebox';
      export default function (pi: any) {
        pi.registerFlag('unit', { type: 'string' });
        const execute = async () => ({ content: [{ type: 'text', text: 'Two ' + pi.getFlag('unit') }] });
        pi.registerTool({ name: 'weigh', label: 'Weigh', description: 'Weighs', parameters: Type.Object({}), execute });
      }`,
  });
  const plugins = [{ name: 'scale.ts', path: join(folder, 'scale.ts'), args: ['--unit', 'ounces'] }];
  const run = await converse(steps(callTool('weigh', {}), callTool('grep', { pattern: 'Hel+o' })), {
    runtime: 'pi',
    provider: 'openrouter',
    tools: ['weigh', 'Grep'],
    instructions: { plugins },
  });
  await run.say('go', never);
  expect(run.requests[2].results).toEqual(['Two ounces', expect.stringContaining('README.md')]);
});

test('OpenCode works in the checkout, though it starts elsewhere', async () => {
  const patchText = '*** Begin Patch\n*** Add File: new.txt\n+Patched\n*** End Patch';
  const script = steps(callTool('apply_patch', { patchText }), shell('cat /sandbox/repo/new.txt'));
  const run = await converse(script, { runtime: 'opencode', provider: 'openai', effort: 'high' });
  await run.say('go', never);
  expect(run.requests[2]).toMatchObject({
    system: expect.stringContaining('Working directory: /sandbox/repo\n'),
    effort: 'high',
    results: [expect.any(String), expect.stringContaining('Patched')],
  });
});

test('Claude Code uses a subscription token, which stays outside', async () => {
  const environment = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: MODEL_TOKEN };
  const run = await converse(steps(shell('env')), { provider: 'anthropic', environment });
  await run.say('go', never);
  expect(run.requests[1].results[0]).toContain('HOME=/sandbox/home');
  expect(run.transcript.join()).not.toContain(MODEL_TOKEN);
});
