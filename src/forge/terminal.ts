import type { Environment } from '../domain/environment.js';
import type { Log } from '../text/log.js';
import type { Forges } from './forge.js';

/** Where a command was typed, and with what. */
export interface Terminal {
  flags: Partial<Record<'repo' | 'gitlabUrl' | 'mintUrl', string | undefined>>;
  environment: Environment;
  /** The address of the checkout's `origin`, or empty. */
  originUrl: string;
  log: Log;
  /** A token that the forge finds is added here. */
  secrets: string[];
}

export interface Attached {
  forges: Forges;
  /** It writes numbers as the forge does. */
  log: Log;
  /** Whether the checkout is of this repository. */
  isOrigin: boolean;
  /** GitHub's, for remote harnesses and scripts. */
  token: string | undefined;
}

/** What `--forge` chooses. */
export interface TerminalForge {
  attach(terminal: Terminal): Attached | Promise<Attached>;
  /** For a forge whose numbers are not typed as GitHub's are. */
  numberTyped?: (agent: string, typed: string | undefined) => number;
}
