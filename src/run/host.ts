import { SHORTEST_SECRET, type Environment } from '../domain/environment.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Log } from '../text/log.js';

/** The machine that a run happens on. */
export interface Host {
  environment: Environment;
  /** The folder that holds `dist/` and `builtin/`. */
  installRoot: string;
  /** For files that last as long as the job. */
  scratch: string;
  /** Every credential that we know of. Tokens join it as they are made. */
  secrets: string[];
  log: Log;
  /** Fires when a person or the runner cancels. */
  signal: AbortSignal;
  /** A folder that no sandbox may show, by its real path. */
  concealed?: string;
  /** Who may play an agent, in place of the agent CLIs. */
  runtimes?: readonly Runtime[];
}

const CREDENTIAL = /(_API_KEY|_TOKEN|PRIVATE[-_]KEY|^AWS_(SECRET_ACCESS_KEY|BEARER_TOKEN_BEDROCK))$/;

export function secretsIn(environment: Environment): string[] {
  return Object.entries(environment).flatMap(([name, value = '']) =>
    CREDENTIAL.test(name) && value.trim().length >= SHORTEST_SECRET ? value.trim() : [],
  );
}
