import type { Environment } from '../domain/environment.js';
import type { WireName } from '../inference/provider.js';
import type { Mount, Sandbox } from '../sandbox/sandbox.js';
import type { Log } from '../text/log.js';
import type { Trace } from '../trace/trace.js';

export interface Persona {
  name: string;
  description: string;
  /** The system prompt. */
  prompt: string;
  /** Its id at the run's provider. */
  model?: string | undefined;
  /** By Claude Code's names. Absent: the working ones. */
  tools?: string[] | undefined;
}

interface Skill {
  name: string;
  description: string;
  /** The host folder that holds its `SKILL.md`. */
  folder: string;
}

export interface Plugin {
  name: string;
  /** The runtime that it is written for. */
  format: 'claude' | 'pi';
  /** A folder, or the one file of a pi extension. */
  path: string;
  env?: Record<string, string> | undefined;
  args?: string[] | undefined;
}

/** Who the agent is and what it knows. All of it comes from trusted files. */
export interface Instructions {
  agent: Persona;
  effort?: string | undefined;
  subagents: Persona[];
  /** For the agent to open when it needs one. */
  skills: Skill[];
  plugins: Plugin[];
  /** The repository's `AGENTS.md`. */
  conventions?: string | undefined;
}

/** What a runtime may know of the provider, which the proxy stands in for. */
export interface Connection {
  provider: string;
  wire: WireName;
  /** The setting that holds the real credential. */
  keyName: string;
}

/** What the roster checks an agent's settings against. */
export interface Abilities {
  name: string;
  /** As people write it. */
  title: string;
  /** The APIs that it speaks, best first. None, if it needs no model. */
  wires: readonly WireName[];
  efforts: readonly string[];
  hasSubagents: boolean;
  /** False if it does all its work through the shell. */
  selectsTools: boolean;
}

export interface RuntimeHost {
  environment: Environment;
  /** The trusted `.fullsend` folder. */
  fullsendDir: string;
  builtinDir: string;
  /** Fills in one of the built-in prompts. */
  render: (name: string, values: Record<string, string>) => Promise<string>;
  /** For files that must outlive the sandbox and stay out of its reach. */
  scratch: string;
  log: Log;
}

export interface Runtime extends Abilities {
  /** Installs the pinned CLI unless it is cached, and lays out the instructions for it. */
  install(instructions: Instructions, host: RuntimeHost): Promise<Installed>;
}

export interface Installed {
  mounts: Mount[];
  open(session: Session): Conversation;
}

export interface Session {
  sandbox: Sandbox;
  connection: Connection | undefined;
  /** The guest directory that the agent works in. */
  cwd: string;
  trace: Trace;
  /** Receives the runtime's raw stream, a line at a time. */
  transcribe: (line: string) => void;
}

export interface Conversation {
  /** Sends a message and waits for the agent to stop. Any failure throws, whatever the exit code. */
  say(message: string, signal: AbortSignal): Promise<void>;
  /** So far, also after a failure. Tokens and cost are the proxy's to count. */
  toolCalls(): number;
}
