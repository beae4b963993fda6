import { GUEST } from '../../domain/guest-paths.js';
import type { Program } from '../pinned-package.js';
import type { Abilities, Connection, Instructions, Persona } from '../runtime.js';
import type { StreamEvent } from './events.js';

/** Read-only inside, like the programs. */
export const GUEST_AGENT = `${GUEST.tools}/agent`;
export const GUEST_PLUGINS = `${GUEST.tools}/plugins`;

/** Not the agent's own name, which could be that of a sub-agent. */
export const MAIN_AGENT = 'fullsend';
export const PLACEHOLDER_KEY = 'added-by-the-proxy';
export const COMMAND_TIME_LIMIT_MS = String(10 * 60_000);

/** All that differs between the agent CLIs. */
export interface AgentCli extends Abilities {
  programs: Program[];
  /** The guest folder that it reads as its user's own. Before each launch it is made anew, but for `kept`. */
  folder: string;
  kept: string;
  /** What that folder holds besides `skills/`. */
  files(instructions: Instructions, helpers: FileHelpers): Promise<Record<string, string>>;
  /** Keeps the CLI from acting on anything in a message. */
  escape?: (message: string) => string;
  /** The command that takes one message on stdin. */
  launch(turn: Turn): Launch;
  /** What one record of its output says. Anything in the sandbox could have written it. */
  read(record: Record<string, unknown>): StreamEvent[];
}

export interface FileHelpers {
  /** The persona's prompt with the list of skills and the conventions, for a CLI that is left to find neither. */
  fullPrompt: (persona: Persona) => Promise<string>;
  builtinDir: string;
}

export interface Turn extends Instructions, Connection {
  model: string;
  /** Where the proxy serves the model. */
  url: string;
  cwd: string;
  /** Ours, until the CLI announces its own. */
  sessionId: string;
  resumes: boolean;
}

export interface Launch {
  argv: string[];
  env: Record<string, string>;
  /** One more file for its folder, since the proxy's address is known only now. */
  settings: { name: string; text: string };
}
