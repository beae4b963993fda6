import type { Endpoint } from '../config/network/endpoints.js';
import type { ApiAccess } from '../forge/forge.js';
import type { ModelAccess } from '../inference/access.js';
import type { Guard } from '../security/guard.js';
import type { ToolResults } from '../security/tool-traffic.js';

/** Something that the host does for the agent. A FullsendError is an answer too. */
export type HostService = (body: Buffer) => Promise<string>;

export interface Credential {
  value(): Promise<string>;
  /** One of the job's own, which is never sent with a write, and reads the forge only by the forge's route. */
  isForgeToken: boolean;
}

/** An endpoint, with the credentials that are swapped there, by the variable that holds the placeholder. */
export interface Opening extends Endpoint {
  credentials: Map<string, Credential>;
}

/** All that the sandbox can reach, besides package registries. Everything else is refused and recorded. */
export interface NetworkPolicy {
  model?: ModelAccess | undefined;
  forge?: ApiAccess | undefined;
  guard?: Guard;
  toolResults?: ToolResults;
  /** Even an empty list makes the proxy intercept TLS, so that any client can reach the forge by its own name. */
  endpoints?: Opening[] | undefined;
  /** Each takes a POST at `$FULLSEND_HOST_API/NAME`. */
  services?: Map<string, HostService> | undefined;
}

export interface Mount {
  host: string;
  guest: string;
  /** Hundreds of megabytes, for a driver that has to copy it. */
  bulky?: boolean;
}

export interface SandboxSpec {
  /**
   * A host folder that becomes the writable `/sandbox`, shared or copied. It may be filled until the first
   * command. Whatever is in it afterwards is hostile, and up to date only where it was collected.
   */
  root: string;
  /** Placed in order, over the root. Each guest path lies under `/sandbox`. */
  readOnly: Mount[];
  env: Record<string, string>;
  /** Guest folders that follow the sandbox's own on the PATH. */
  extraPath?: string[];
  network: NetworkPolicy;
}

export interface Command {
  argv: string[];
  cwd: string;
  env?: Record<string, string>;
  input?: string;
  /** Stops the command and all that it started. */
  signal: AbortSignal;
  onLine?: (stdoutLine: string) => void;
}

export interface CommandResult {
  /** Null if the signal stopped it. */
  code: number | null;
  /** The end of stdout and stderr together, or of stderr alone where `onLine` takes stdout. */
  tail: string;
}

export interface Sandbox {
  /** The base URL of the model API, as seen from inside. */
  readonly modelUrl: string;
  /** The Node.js that runs fullsend, as seen from inside. */
  readonly node: string;
  /** One at a time. When it resolves, no process of the command is left. Files persist between commands. It rejects if the command passes a resource limit. */
  exec(command: Command): Promise<CommandResult>;
  /** Brings these guest files or folders up to date under `root`. Links in them may be left out. */
  collect(paths: string[]): Promise<void>;
  close(): Promise<void>;
}
