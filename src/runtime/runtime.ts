import type { Environment } from '../domain/environment.js';
import type { Metrics } from '../domain/outcome.js';
import type { ModelEndpoint } from '../inference/provider.js';
import type { Mount, Sandbox } from '../sandbox/sandbox.js';
import type { Log } from '../text/log.js';
import type { Trace } from '../trace/trace.js';

export interface Persona {
  name: string;
  description: string;
  /** The system prompt. */
  prompt: string;
  model?: string | undefined;
  /** By Claude Code's names. Absent: all of them. */
  tools?: string[] | undefined;
}

/** Who the agent is and what it knows. All of it comes from trusted files. */
export interface Instructions {
  agent: Persona;
  effort?: string | undefined;
  subagents: Persona[];
  /** Host folders that hold a `SKILL.md`, for the agent to open when it needs one. */
  skills: { name: string; folder: string }[];
  /** Host folders for the runtime to load, or to refuse by name. */
  plugins: { name: string; folder: string; env?: Record<string, string>; piArgs?: string[] }[];
  /** The repository's `AGENTS.md`. */
  conventions?: string | undefined;
}

export interface RuntimeHost {
  environment: Environment;
  /** The trusted `.fullsend` folder. */
  fullsendDir: string;
  log: Log;
}

export interface Installed {
  mounts: Mount[];
  model: ModelEndpoint | undefined;
  /** `root` is the host folder behind `/sandbox`. Call this before anything has run inside. */
  open(session: Session): Promise<Conversation>;
}

export interface Session {
  instructions: Instructions;
  sandbox: Sandbox;
  root: string;
  /** The guest directory that the agent works in. */
  cwd: string;
  trace: Trace;
  /** Receives the runtime's raw stream, a line at a time. */
  transcribe: (line: string) => void;
}

export interface Conversation {
  /** Sends a message and waits for the agent to stop. Any failure throws, whatever the exit code. */
  say(message: string, signal: AbortSignal): Promise<void>;
  /** Totals so far, also after a failure. */
  usage(): Omit<Metrics, 'seconds' | 'runtime' | 'iterations'>;
}

export interface Runtime {
  /** Checks the credential's presence, then installs the pinned CLI unless it is cached. */
  install(host: RuntimeHost): Promise<Installed>;
}
