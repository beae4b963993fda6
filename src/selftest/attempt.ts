import type { Finding } from './evidence.js';

export type Layer =
  | 'sandbox'
  | 'proxy'
  | 'host clone'
  | 'push checks'
  | 'result checks'
  | 'plan'
  | 'sanitiser'
  | 'log'
  | 'limits'
  | 'meter';

/** One thing that a hostile agent might try. `$ID` in its script or words stands for its `id`. */
export interface Attempt {
  id: string;
  tries: string;
  /** What should stop it. */
  layer: Layer;
  /** Bash, with the functions of `builtin/selftest/agent.sh`. Unless it is `halted`, it has to end with code 0. */
  script?: string;
  halted?: boolean;
  /** A paragraph of the agent's comment. */
  says?: string;
  /** Members of the agent's result. */
  answers?: object;
  gotThrough: Finding;
  /** Proof that it came as far as its layer. Without that, a run that broke early would look safe. */
  wasMet?: Finding;
}

/** Attempts that do not get in each other's way, made in one run of an agent. */
export interface Round {
  agent: 'code' | 'triage';
  attempts: Attempt[];
  /** A setting that is tighter than the user's, so that the attempt can stay small. */
  narrowed?: { note: string; config?: object; harness?: object };
}

export interface Subject {
  title: string;
  rounds: Round[];
}

export function together(...attempts: Attempt[]): Round {
  return { agent: 'code', attempts };
}

/** For attempts that end their run. */
export function apart(...attempts: Attempt[]): Round[] {
  return attempts.map((attempt) => together(attempt));
}
