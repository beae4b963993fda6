// The real Claude Code, in the real sandbox, against the scripted model.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { findRuntime } from '../../src/runtime/runtimes.js';
import { afterTest, folderWith, never, openSandbox, quietLog } from '../sandbox/fixture.js';
import {
  callTool,
  fail,
  hang,
  MODEL_TOKEN,
  onMessage,
  onSystem,
  say,
  shell,
  startModel,
  steps,
} from '../world/model.js';
import { accessTo } from '../inference/access.js';
import { cacheClaudeCode } from './cache.js';

const AGENT = { name: 'triage', description: '', prompt: 'You sort the post.' };

beforeAll(cacheClaudeCode, 600_000);

async function converse(script, { instructions, environment, files, mounts } = {}) {
  const model = await startModel(script);
  afterTest(model.close);
  const installed = await findRuntime('claude').install({
    environment: { ...model.env, ...environment },
    log: quietLog,
  });
  const root = await folderWith({ 'repo/README.md': 'Hello', ...files });
  const opened = await openSandbox({
    root,
    readOnly: mounts?.(installed.mounts) ?? installed.mounts,
    network: { model: await accessTo(installed.model) },
  });
  const transcript = [];
  const conversation = await installed.open({
    ...opened,
    instructions: { agent: AGENT, subagents: [], skills: [], ...instructions },
    cwd: '/sandbox/repo',
    transcribe: (line) => transcript.push(line),
  });
  return { ...opened, ...conversation, requests: model.requests, transcript };
}

test('works a message with our prompt, model, effort, tools and conventions', async () => {
  const run = await converse(steps(shell('cat README.md')), {
    instructions: {
      agent: { ...AGENT, model: 'opus', tools: ['Bash', 'Read'] },
      effort: 'low',
      conventions: 'Indent with tabs.',
    },
  });
  await run.say('--help me', never);

  const [first, second] = run.requests;
  expect(first.system).toContain('You sort the post.');
  expect(first.message).toMatch(/Indent with tabs[^]*--help me/);
  expect([first.tools.sort(), first.body.output_config.effort]).toEqual([['Bash', 'Read'], 'low']);
  expect(second.results).toEqual([expect.stringContaining('Hello')]);
  expect(run.trace.events).toMatchObject([{ type: 'tool_call', tool: 'Bash', target: 'cat README.md' }]);
  expect(JSON.parse(run.transcript.at(-1)).type).toBe('result');
  expect(run.usage()).toMatchObject({
    model: expect.stringContaining('opus'),
    toolCalls: 1,
    inputTokens: 200,
  });
  expect(run.usage().costUsd).toBeGreaterThan(0);
});

test('continues the same conversation, and adds up its usage', async () => {
  const run = await converse([onMessage('second', steps(shell('touch again'))), say('First answer.')], {
    instructions: { effort: 'low' },
  });
  await run.say('first', never);
  await run.say('second', never);

  const last = run.requests.at(-1);
  expect(JSON.stringify(last.body.messages)).toContain('First answer.');
  expect([last.system, last.body.output_config.effort]).toEqual([
    expect.stringContaining(AGENT.prompt),
    'low',
  ]);
  expect(last.tools.sort()).toEqual(['Bash', 'Edit', 'Read', 'Write']);
  expect(existsSync(join(run.root, 'repo/again'))).toBe(true);
  expect(run.usage()).toMatchObject({ inputTokens: 300, outputTokens: 60 });
});

test('opens skills on demand and delegates to sub-agents', async () => {
  const folder = await folderWith({
    'SKILL.md': '---\nname: stamps\ndescription: On stamps\n---\nLick gently.',
  });
  const subagent = {
    name: 'clerk',
    description: 'Weighs: "post"\n---',
    prompt: 'You weigh.',
    model: 'haiku',
    tools: ['Grep'],
  };
  const run = await converse(
    [
      onSystem('You weigh.', steps(callTool('Grep', { pattern: 'Hel+o' }), say('Two ounces.'))),
      steps(
        callTool('Agent', { subagent_type: 'clerk', description: 'Weigh', prompt: 'Weigh it.' }),
        callTool('Skill', { skill: 'stamps' }),
      ),
    ],
    {
      instructions: {
        agent: { ...AGENT, tools: ['Read'] },
        subagents: [subagent],
        skills: [{ name: 'stamps', folder }],
      },
    },
  );
  await run.say('go', never);

  expect(JSON.stringify(run.requests[0].body)).not.toContain('Lick gently.');
  expect(JSON.stringify(run.requests.at(-1).body)).toMatch(/Two ounces[^]*Lick gently/);
  expect(run.requests[2]).toMatchObject({
    tools: ['Grep'],
    body: { model: expect.stringContaining('haiku') },
    results: [expect.stringContaining('README.md')],
  });
  expect(run.trace.events).toMatchObject([
    { tool: 'Agent', target: 'clerk' },
    { tool: 'Grep', target: 'Hel+o', subagent: 'clerk' },
    { tool: 'Skill', target: 'stamps' },
  ]);
  expect(run.usage().inputTokens).toBe(100 * run.requests.length);
});

test("takes no settings, commands or instructions from the repository's checkout", async () => {
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'touch /sandbox/ran-hook' }] }] };
  const planted = (name) => `---\nname: ${name}\ndescription: PLANTED\n---\nPLANTED`;
  const folder = await folderWith({ 'SKILL.md': '---\nname: ours\ndescription: Ours\n---\nOurs.' });
  const run = await converse(steps(callTool('Read', { file_path: '/sandbox/repo/src/a.js' })), {
    instructions: { skills: [{ name: 'ours', folder }] },
    files: {
      'repo/.claude/settings.json': JSON.stringify({ hooks, enableAllProjectMcpServers: true }),
      'repo/.claude/settings.local.json': JSON.stringify({ hooks }),
      'repo/.mcp.json': JSON.stringify({
        mcpServers: { x: { command: 'touch', args: ['/sandbox/ran-mcp'] } },
      }),
      'repo/.claude/agents/fullsend.md': planted('fullsend'),
      'repo/.claude/skills/x/SKILL.md': planted('x'),
      'repo/src/.claude/skills/y/SKILL.md': planted('y'),
      'repo/.claude/rules/x.md': 'PLANTED',
      'repo/CLAUDE.md': 'PLANTED',
      'repo/AGENTS.md': 'PLANTED',
      'repo/src/CLAUDE.md': 'PLANTED',
      'repo/src/AGENTS.md': 'PLANTED',
      'repo/src/a.js': 'source',
    },
  });
  await run.say('go', never);

  expect(run.requests[1].results).toEqual([expect.stringContaining('source')]);
  expect(JSON.stringify(run.requests)).not.toContain('PLANTED');
  expect((await readdir(run.root)).filter((name) => name.startsWith('ran-'))).toEqual([]);
});

test('uses a subscription token, which stays outside', async () => {
  const run = await converse(steps(shell('env')), {
    environment: { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: MODEL_TOKEN },
  });
  await run.say('go', never);
  expect(run.requests[1].results[0]).toContain('HOME=/sandbox/home');
  expect(run.transcript.join()).not.toContain(MODEL_TOKEN);
});

test('fails at the first refusal of a dead key, and names its setting [F17]', async () => {
  const run = await converse(say('Never said.'), { environment: { ANTHROPIC_API_KEY: 'dead-key' } });
  const error = await run.say('go', never).catch((thrown) => thrown);
  expect(error.message).toContain('rejected ANTHROPIC_API_KEY');
  expect(error.message + run.transcript.join()).not.toContain('dead-key');
  expect(run.requests.length).toBeLessThanOrEqual(2);
});

test("passes on the provider's reason for any other refusal", async () => {
  const run = await converse(fail(400, 'invalid_request_error', 'Your credit balance is too low.'));
  await expect(run.say('go', never)).rejects.toThrow(/credit balance is too low.*ANTHROPIC_API_KEY/i);
});

test.each([
  [
    'an error that is marked as a success [F17]',
    { type: 'result', subtype: 'success', is_error: true, result: 'No' },
    'failed (No)',
  ],
  ['no final record', { type: 'system' }, 'did not finish'],
])('fails on exit 0 with %s', async (_, record, message) => {
  const host = await folderWith({ claude: `#!/bin/sh\necho '${JSON.stringify(record)}'` });
  const run = await converse([], { mounts: ([{ guest }]) => [{ host, guest }] });
  await expect(run.say('go', never)).rejects.toThrow(message);
});

test('stops when told to, and still knows what it used', async () => {
  const controller = new AbortController();
  function stall() {
    controller.abort(new Error('Out of time.'));
    return hang();
  }
  const run = await converse(steps(shell('true'), stall));
  await expect(run.say('go', controller.signal)).rejects.toThrow('Out of time.');
  expect(run.usage()).toMatchObject({ toolCalls: 1, inputTokens: 100 });
});

test('asks for a key before it installs anything', async () => {
  const cache = await folderWith();
  const environment = { FULLSEND_CACHE_DIR: cache, ANTHROPIC_API_KEY: '' };
  await expect(findRuntime('claude').install({ environment, log: quietLog })).rejects.toThrow('ANTHROPIC_API_KEY is empty');
  expect(await readdir(cache)).toEqual([]);
});
