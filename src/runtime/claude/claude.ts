import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { GUEST } from '../../domain/guest-paths.js';
import { anthropic } from '../../inference/providers/vendors.js';
import { installPinned } from '../pinned-package.js';
import type { Conversation, Runtime, Session } from '../runtime.js';
import { claudeFlags, SWITCHES, writeConfiguration } from './configure.js';
import { failureOf, rejectedKey, UNAUTHORISED } from './failure.js';
import { claudePackage } from './package.js';
import { parseStreamLine, type Result } from './stream.js';
import { Tally } from './tally.js';

const GUEST_PACKAGE = `${GUEST.tools}/claude`;
const CONFIG_FOLDER = 'claude-config';

export const claude: Runtime = {
  async install(host) {
    const model = {
      ...anthropic(host).connect('messages'),
      provider: 'anthropic',
      wire: 'messages',
    } as const;
    const folder = await installPinned(claudePackage(), host);
    return {
      mounts: [{ host: folder, guest: GUEST_PACKAGE }],
      model,
      open: (session) => open(session, model.keyName),
    };
  },
};

async function open(session: Session, keyName: string): Promise<Conversation> {
  const { instructions, sandbox, root, cwd, trace, transcribe } = session;
  await writeConfiguration(join(root, CONFIG_FOLDER), instructions);
  const argv = [`${GUEST_PACKAGE}/claude`, ...claudeFlags(instructions)];
  const env = {
    ...SWITCHES,
    CLAUDE_CONFIG_DIR: `${GUEST.root}/${CONFIG_FOLDER}`,
    ANTHROPIC_BASE_URL: sandbox.modelUrl,
    // Under the real setting's name, so that Claude Code speaks as that kind of credential requires.
    [keyName]: 'added-by-the-proxy',
  };
  const sessionId = randomUUID();
  const tally = new Tally();
  let messages = 0;

  async function say(message: string, signal: AbortSignal): Promise<void> {
    const deadKey = new AbortController();
    const stop = AbortSignal.any([signal, deadKey.signal]);
    let result: Result | undefined;

    function onLine(line: string): void {
      transcribe(line);
      const event = parseStreamLine(line);
      if (!event) return;
      tally.add(event);
      if (event.type === 'result') result = event;
      if (event.type === 'reply')
        for (const call of event.calls) trace.record({ type: 'tool_call', ...call });
      // Claude Code would retry for three minutes. Its patience stays for failures that can pass.
      if (event.type === 'retry' && event.status === UNAUTHORISED) deadKey.abort(rejectedKey(keyName));
    }

    const conversation = `${messages++ === 0 ? '--session-id' : '--resume'}=${sessionId}`;
    const exit = await sandbox.exec({
      argv: [...argv, conversation],
      cwd,
      env,
      input: message,
      signal: stop,
      onLine,
    });
    stop.throwIfAborted();
    const failure = failureOf(exit, result, keyName);
    if (failure) throw failure;
  }

  return { say, usage: () => tally.totals() };
}
