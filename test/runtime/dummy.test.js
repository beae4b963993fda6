import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { dummy } from '../../src/runtime/dummy.js';
import { folderWith, never, openSandbox } from '../sandbox/fixture.js';

async function converse(files) {
  const fullsendDir = join(await folderWith(files), '.fullsend');
  const opened = await openSandbox();
  const installed = await dummy.install({ agent: { name: 'triage' } }, { fullsendDir });
  const session = {
    ...opened,
    cwd: '/sandbox',
    transcribe() {},
  };
  return { root: opened.root, ...installed.open(session) };
}

test.each([
  ['as it should be', 'echo "$FULLSEND_TURN $(cat)" >> said\n'],
  ['with a BOM and CRLF', '\uFEFFecho "$FULLSEND_TURN $(cat)" >> said\r\n'],
])('runs a script saved %s for each message', async (_, script) => {
  const { say, root } = await converse({ '.fullsend/dummy/triage.sh': script });
  await say('one', never);
  await say('two', never);
  expect(await readFile(join(root, 'said'), 'utf8')).toBe('1 one\n2 two\n');
});

test('fails at the first command that does', async () => {
  const { say } = await converse({ '.fullsend/dummy/triage.sh': 'echo why >&2; false; true' });
  await expect(say('go', never)).rejects.toThrow('.fullsend/dummy/triage.sh exited with code 1 (why).');
});

test('names a missing script', async () => {
  await expect(converse({})).rejects.toThrow('no script at .fullsend/dummy/triage.sh');
});
