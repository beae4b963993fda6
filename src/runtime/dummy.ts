import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { FullsendError } from '../domain/errors.js';
import { describeExit } from './exit.js';
import type { Conversation, Runtime, Session } from './runtime.js';

/** Stands in for a model: each message runs the user's own shell script in the real sandbox. */
export const dummy: Runtime = {
  name: 'dummy',
  title: 'The dummy runtime',
  wires: [],
  efforts: [],
  hasSubagents: false,
  selectsTools: false,
  async install({ agent }, { fullsendDir }) {
    const script = await readScript(fullsendDir, join('dummy', `${agent.name}.sh`));
    return { mounts: [], open: (session) => open(script, session) };
  },
};

interface Script {
  label: string;
  script: string;
}

async function readScript(fullsendDir: string, file: string): Promise<Script> {
  const label = join(basename(fullsendDir), file);
  const saved = await readFile(join(fullsendDir, file)).catch((cause: unknown) => {
    throw new FullsendError(
      `The dummy runtime has no script at ${label}.`,
      'Add it, or remove `runtime: dummy` from the configuration.',
      { cause },
    );
  });
  return { label, script: new TextDecoder().decode(saved).replaceAll('\r\n', '\n') };
}

function open({ label, script }: Script, { sandbox, cwd, trace, transcribe }: Session): Conversation {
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
    toolCalls: () => turns,
  };
}
