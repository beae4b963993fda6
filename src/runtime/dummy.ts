import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { FullsendError } from '../domain/errors.js';
import { describeExit } from './exit.js';
import type { Conversation, Runtime, Session } from './runtime.js';

/** Stands in for a model: each message runs the user's own shell script in the real sandbox. */
export const dummy: Runtime = {
  install({ fullsendDir }) {
    return Promise.resolve({ mounts: [], model: undefined, open: (session) => open(session, fullsendDir) });
  },
};

async function open(session: Session, fullsendDir: string): Promise<Conversation> {
  const { instructions, sandbox, cwd, trace, transcribe } = session;
  const file = join('dummy', `${instructions.agent.name}.sh`);
  const label = join(basename(fullsendDir), file);
  const saved = await readFile(join(fullsendDir, file)).catch((cause: unknown) => {
    throw new FullsendError(
      `The dummy runtime has no script at ${label}.`,
      'Add it, or remove `runtime: dummy` from the configuration.',
      { cause },
    );
  });
  const script = new TextDecoder().decode(saved).replaceAll('\r\n', '\n');

  let turns = 0;
  return {
    async say(message, signal) {
      turns += 1;
      trace.record({ type: 'tool_call', tool: 'Bash', target: label });
      const { code, tail } = await sandbox.exec({
        argv: ['sh', '-e', '-c', script, label],
        cwd,
        env: { FULLSEND_TURN: String(turns) },
        input: message,
        signal,
        onLine: (text) => transcribe(JSON.stringify({ type: 'output', text })),
      });
      signal.throwIfAborted();
      if (code !== 0)
        throw new FullsendError(`${label} ${describeExit({ code, tail })}`, 'Correct the script.');
    },
    usage: () => ({ toolCalls: turns }),
  };
}
