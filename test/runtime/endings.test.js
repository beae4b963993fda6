// How each CLI's output is judged. A sandbox that only prints stands in for the real one.
import { expect, test } from '@jest/globals';
import { claude } from '../../src/runtime/claude/claude.js';
import { openConversation } from '../../src/runtime/cli/conversation.js';
import { codex } from '../../src/runtime/codex/codex.js';
import { opencode } from '../../src/runtime/opencode/opencode.js';
import { pi } from '../../src/runtime/pi/pi.js';
import { Trace } from '../../src/trace/trace.js';

const piReply = (message) => ({ type: 'message_end', message: { role: 'assistant', ...message } });
const step = (reason) => ({ type: 'step_finish', part: { reason } });

function printing(cli, records, code = 0) {
  const commands = [];
  function exec({ argv, onLine }) {
    commands.push(argv);
    for (const record of records) onLine(typeof record === 'string' ? record : JSON.stringify(record));
    return { code, tail: 'Last words' };
  }
  const { say } = openConversation(
    cli,
    { agent: { model: 'm', description: '' }, subagents: [], plugins: [] },
    { sandbox: { exec }, connection: { keyName: 'THE_KEY' }, trace: new Trace(), transcribe() {} },
  );
  return { say: () => say('go', new AbortController().signal), commands };
}

test.each([
  [claude, [{ type: 'result', subtype: 'success', is_error: true, result: 'No' }], 'failed (No)'],
  [claude, [{ type: 'result', subtype: 'error_max_turns', is_error: false }], 'error_max_turns'],
  [
    claude,
    [{ type: 'result', subtype: 'success', is_error: false, terminal_reason: 'hook_stopped' }],
    'ended in "hook_stopped"',
  ],
  [pi, [piReply({ stopReason: 'error', errorMessage: '402 no credit' })], 'THE_KEY may use it'],
  [pi, [piReply({ stopReason: 'stop' }), piReply({ stopReason: 'length' })], 'ended in "length"'],
  [codex, [{ type: 'turn.failed', error: { message: 'unexpected status 503' } }], 'is answering'],
  [opencode, [step('tool-calls')], 'ended in "tool-calls"'],
  [opencode, [step('stop'), { type: 'error', error: { name: 'UnknownError' } }], 'UnknownError'],
  ...[claude, pi, codex, opencode].map((cli) => [cli, ['not JSON', 'null', { type: 7 }], 'did not finish']),
])('exit 0 is no success: case %# [F17]', async (cli, records, message) => {
  await expect(printing(cli, records).say()).rejects.toThrow(message);
});

test('nor is a clean ending with another exit code', async () => {
  await expect(printing(codex, [{ type: 'turn.completed' }], 3).say()).rejects.toThrow('code 3 (Last words)');
});

test('a crash between two replies says how the CLI ended', async () => {
  const crashed = printing(pi, [piReply({ stopReason: 'toolUse' })], 137);
  await expect(crashed.say()).rejects.toThrow('code 137 (Last words)');
});

test('an error that a retry overcame is no failure', async () => {
  const records = [piReply({ stopReason: 'error' }), piReply({ stopReason: 'stop' })];
  await expect(printing(pi, records).say()).resolves.toBeUndefined();
});

test('a session id from the output cannot become a flag', async () => {
  const { say, commands } = printing(codex, [
    { type: 'thread.started', thread_id: '--trust' },
    { type: 'turn.completed' },
  ]);
  await say();
  await say();
  expect(commands[1]).toContain('resume');
  expect(commands[1]).not.toContain('--trust');
});
