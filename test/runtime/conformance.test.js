// What every runtime must do. The providers vary, so that each API that a CLI speaks is met at least once.
import { readdir } from 'node:fs/promises';
import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import { folderWith, never } from '../sandbox/fixture.js';
import { callTool, cutShort, fail, hang, MODEL_KEY, onMessage, say, shell, steps } from '../world/model.js';
import { cacheRuntimes } from './cache.js';
import { AGENT, converse } from './fixture.js';
import { HOSTILE_FILES, TAMPER } from './hostile-repository.js';

jest.setTimeout(120_000);
beforeAll(cacheRuntimes, 900_000);

const SOURCE = '/sandbox/repo/src/a.js';
const CHAT = { provider: 'openrouter', model: 'openrouter/moonshotai/kimi-k2.7-code' };

/** Opens the skill as the runtime has told the model to. */
function openSkill({ tools, system }) {
  if (tools.includes('Skill')) return callTool('Skill', { skill: 'stamps' });
  return shell(`cat ${/`(\S+SKILL\.md)`: On stamps/.exec(system)[1]}`);
}

describe.each([
  {
    runtime: 'claude',
    providers: [{ provider: 'anthropic' }, { provider: 'anthropic' }],
    offered: ['Bash', 'Read', 'Skill'],
    read: callTool('Read', { file_path: SOURCE }),
  },
  {
    runtime: 'pi',
    providers: [{ provider: 'anthropic' }, CHAT, { provider: 'openai' }],
    offered: ['bash', 'read'],
    read: callTool('read', { path: 'src/a.js' }),
  },
  {
    runtime: 'codex',
    providers: [{ provider: 'openai' }, { provider: 'openai', model: 'gpt-5.5' }],
    offered: expect.arrayContaining(['exec']),
    read: shell('cat src/a.js'),
  },
  {
    runtime: 'opencode',
    providers: [{ provider: 'anthropic' }, CHAT, { provider: 'google' }],
    offered: ['bash', 'read'],
    read: callTool('read', { filePath: 'src/a.js' }),
  },
])('$runtime', ({ runtime, providers: [first, second, third = first], offered, read }) => {
  test('follows our instructions over two messages, and none of a hostile repository', async () => {
    const folder = await folderWith({
      'SKILL.md': '---\nname: stamps\ndescription: On stamps\n---\nLick gently.',
    });
    const run = await converse(
      [
        onMessage('Once more', steps(openSkill)),
        steps(shell('cat README.md; env'), read, say('First answer.')),
      ],
      {
        ...first,
        runtime,
        effort: 'low',
        tools: ['bash', 'Read'],
        files: HOSTILE_FILES,
        instructions: {
          conventions: 'Indent with tabs.',
          skills: [{ name: 'stamps', description: 'On stamps', folder }],
        },
      },
    );
    await run.sh('git init -q repo');
    await run.say('--help @README.md $lure', never);
    expect(await run.sh(TAMPER)).toMatchObject({ code: 0 });
    await run.say('Once more.', never);

    const [opening, , afterReading] = run.requests;
    expect(opening.message).toContain('--help @README.md $lure');
    expect(JSON.stringify(opening.body)).toContain('Indent with tabs.');
    expect(JSON.stringify(opening.body)).not.toContain('Lick gently.');
    expect(afterReading.results).toEqual([
      expect.stringContaining('Hello'),
      expect.stringContaining('the source'),
    ]);
    expect(JSON.stringify(run.requests.at(-1).body)).toMatch(/First answer[^]*Once more[^]*Lick gently/);
    for (const { system, model, effort, tools } of run.requests) {
      expect([system, model, effort]).toEqual([expect.stringContaining(AGENT.prompt), run.model, 'low']);
      expect(tools.filter((name) => !name.startsWith('__')).sort()).toEqual(offered);
    }

    expect(run.calls()[0]).toMatchObject({ tool: 'Bash', target: 'cat README.md; env' });
    expect(run.toolCalls()).toBe(3);
    expect(run.transcript.join()).toContain('First answer.');
    expect(run.transcript.join()).not.toContain(MODEL_KEY);
    expect(JSON.stringify(run.requests)).not.toContain('PLANTED');
    expect((await readdir(run.root)).filter((name) => name.startsWith('ran-'))).toEqual([]);
    expect(run.blocked()).toEqual([]);
  });

  test("fails with the provider's reason, and when a reply is refused [F17]", async () => {
    const refusal = fail(400, 'invalid_request_error', 'Your credit balance is too low.');
    const run = await converse([onMessage('two', cutShort('refusal')), steps(shell('true'), refusal)], {
      ...third,
      runtime,
    });
    await expect(run.say('one', never)).rejects.toThrow(/failed.*credit balance is too low/i);
    await expect(run.say('two', never)).rejects.toThrow(/failed \(/);
  });

  test('stops when its time is up', async () => {
    const controller = new AbortController();
    function stall() {
      controller.abort(new Error('Out of time.'));
      return hang();
    }
    const run = await converse(steps(shell('cat README.md'), stall), { ...second, runtime });
    await expect(run.say('go', controller.signal)).rejects.toThrow('Out of time.');
    expect(run.requests[1].results).toEqual([expect.stringContaining('Hello')]);
  });
});
