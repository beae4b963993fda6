import { randomUUID } from 'node:crypto';
import { GUEST } from '../../domain/guest-paths.js';
import { parseObject } from '../../domain/json.js';
import type { Conversation, Instructions, Session } from '../runtime.js';
import { GUEST_AGENT, type AgentCli, type Launch } from './agent-cli.js';
import type { Ending } from './events.js';
import { failureOf } from './failure.js';

/**
 * The repository's own code runs between launches, as `setup` and `verify`, and can write to the CLI's
 * folder. So each launch starts by making that folder anew from the read-only copy.
 */
const RENEW_FOLDER = `folder=$1 kept=$2
mkdir -p "$folder/$kept"
chmod u+rwx "$folder"
find "$folder/" -mindepth 1 -maxdepth 1 ! -name "$kept" -exec rm -rf {} +
cp -R ${GUEST_AGENT}/. "$folder"
chmod -R u+w "$folder"
printf %s "$4" > "$folder/$3"
shift 4
export PATH="$PATH:${GUEST.tools}/ripgrep/bin"
exec "$@"`;

/** One launch of the CLI for each message, all in one session. */
export function openConversation(cli: AgentCli, instructions: Instructions, session: Session): Conversation {
  const { sandbox, connection, cwd, trace, transcribe } = session;
  const { model } = instructions.agent;
  if (!connection || !model) throw new Error(`${cli.title} was given no model.`);
  const { wire, keyName } = connection;
  // Through a cloud or a gateway it is still the Claude that the CLI's own catalogue describes.
  const provider = wire === 'messages' && model.startsWith('claude-') ? 'anthropic' : connection.provider;
  const turn = { ...instructions, provider, wire, keyName, model, url: sandbox.modelUrl, cwd };
  const pluginEnv = Object.fromEntries(instructions.plugins.flatMap(({ env }) => Object.entries(env ?? {})));
  let sessionId: string = randomUUID();
  let messages = 0;
  let toolCalls = 0;

  async function say(message: string, signal: AbortSignal): Promise<void> {
    let ending: Ending | undefined;

    function onLine(line: string): void {
      transcribe(line);
      for (const event of cli.read(parseObject(line))) {
        if (event.type === 'session') sessionId = event.id;
        else if (event.type === 'end') ending = event;
        else {
          toolCalls++;
          trace.record({ ...event, type: 'tool_call' });
        }
      }
    }

    const launch = cli.launch({ ...turn, sessionId, resumes: messages++ > 0 });
    const env = { ...pluginEnv, ...launch.env };
    const exit = await sandbox.exec({
      argv: commandOf(cli, launch),
      cwd,
      env,
      input: cli.escape?.(message) ?? message,
      signal,
      onLine,
    });
    signal.throwIfAborted();
    const failure = failureOf(exit, ending, { title: cli.title, keyName });
    if (failure) throw failure;
  }

  return { say, toolCalls: () => toolCalls };
}

function commandOf({ name, folder, kept }: AgentCli, { settings, argv }: Launch): string[] {
  return ['sh', '-ec', RENEW_FOLDER, name, folder, kept, settings.name, settings.text, ...argv];
}
