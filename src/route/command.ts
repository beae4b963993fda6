import type { Activity } from '../domain/event.js';
import { BUILTIN_ROLES } from '../domain/names.js';

export const COMMAND_PREFIX = '/fs-';
export const STOP_COMMAND = '/fs-fix-stop';
export const BUILTIN_COMMANDS = [
  ...Object.keys(BUILTIN_ROLES).map((agent) => COMMAND_PREFIX + agent),
  STOP_COMMAND,
];

export interface Command {
  /** Such as `/fs-review`. A built-in command is in lower case; any other is as typed. */
  name: string;
  /** All that follows the name, untrimmed, with LF endings. */
  rest: string;
}

/** Only a new comment gives a command. */
export function commandOf({ change }: Activity): Command | undefined {
  return change.kind === 'comment_added' ? commandIn(change.body) : undefined;
}

export function commandIn(body: string): Command | undefined {
  const [word] = /^\/fs-\P{White_Space}*/iu.exec(body) ?? [];
  if (!word) return undefined;
  const typed = word.replace(/(?<![.,;:!?])[.,;:!?]+$/, '');
  const name = BUILTIN_COMMANDS.find((builtin) => builtin === typed.toLowerCase()) ?? typed;
  return { name, rest: withLineFeeds(body.slice(word.length)) };
}

/** What a person wrote after asking for `agent`. Only code takes `--force`, and only as the next word. */
export function readInstruction(agent: string, rest: string): { instruction?: string; force?: true } {
  const text = withLineFeeds(rest);
  const [flag = ''] = (agent === 'code' ? /^[^\S\n]*--force(?!\S)/i.exec(text) : null) ?? [];
  const instruction = text.slice(flag.length).trim();
  return { ...(instruction && { instruction }), ...(flag && { force: true }) };
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
