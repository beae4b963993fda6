import type { Environment } from '../domain/environment.js';
import type { Resources } from '../domain/resources.js';
import type { Log } from '../text/log.js';
import type { Trace } from '../trace/trace.js';
import type { Registries } from './registries/discover.js';
import type { Sandbox, SandboxSpec } from './sandbox.js';

export const SANDBOX_NAMES = ['embedded', 'openshell'] as const;
export type SandboxName = (typeof SANDBOX_NAMES)[number];

/** What is known of a sandbox as soon as the harness has been read. */
export interface SandboxNeeds {
  /** `sandbox:` in config.yaml. */
  configured?: SandboxName | undefined;
  image?: string | undefined;
  policy?: { file: string; text: string } | undefined;
  resources?: Partial<Resources> | undefined;
  readySeconds?: number | undefined;
  /** Absent: no registries. Else the job's own package registries, plus these hosts or URLs. */
  registries?: string[] | undefined;
}

export interface SandboxHost {
  environment: Environment;
  /** The folder that holds `dist/`. */
  installRoot: string;
  log: Log;
  trace: Trace;
  /** Stops the preparations. */
  signal: AbortSignal;
  /** A folder that the sandbox must not show, by its real path. */
  concealed?: string;
}

export interface DriverHost extends SandboxHost {
  registries: Promise<Registries> | undefined;
}

/** One run's sandbox, from before it is certain that the run needs one. */
export interface PreparedSandbox {
  /** The run does need one: begins whatever can be done without its files. */
  start(): void;
  open(spec: SandboxSpec): Promise<Sandbox>;
  /** Undoes the preparations, however far they got. */
  release(): Promise<void>;
}

export type Driver = (needs: SandboxNeeds, host: DriverHost) => PreparedSandbox;

/** Work whose failure is met only by whoever awaits it later. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined);
  return work;
}
