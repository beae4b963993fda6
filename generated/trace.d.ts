// Generated from schemas/trace.schema.json by `npm run generate`.
import type { ValidateFunction } from 'ajv';

/**
 * One line of trace.jsonl. Readers pass over types and keys that they do not know.
 */
export type TimedEvent =
  | ToolCall
  | ModelRequest
  | BlockedRequest
  | SecurityFinding
  | Touched
  | Gate
  | PhaseStart
  | PhaseEnd
  | RunStart
  | RunEnd
  | AgentStart
  | Applied
  | Failure
  | Truncated;
/**
 * In UTC, to the millisecond.
 */
export type Time = string;

/**
 * An agent called a tool.
 */
export interface ToolCall {
  at: Time;
  type: "tool_call";
  /**
   * The same name on every runtime.
   */
  tool: string;
  /**
   * The command, path or pattern.
   */
  target: string;
  subagent?: string;
}
/**
 * The proxy metered an answer, which ended at this time.
 */
export interface ModelRequest {
  at: Time;
  type: "model_request";
  provider: string;
  model: string;
  ms: number;
  /**
   * Cached ones included.
   */
  inputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
  /**
   * Absent for a model with no known price.
   */
  costUsd?: number;
}
/**
 * The proxy refused a request from the sandbox.
 */
export interface BlockedRequest {
  at: Time;
  type: "blocked_request";
  target: string;
  why: string;
}
/**
 * A switch of the harness's `security` block found something.
 */
export interface SecurityFinding {
  at: Time;
  type: "finding";
  scanner: string;
  problem: string;
  critical: boolean;
}
/**
 * The agent's commits change this path.
 */
export interface Touched {
  at: Time;
  type: "touched";
  path: string;
  change: string;
}
/**
 * The host checked the agent's work.
 */
export interface Gate {
  at: Time;
  type: "gate_pass" | "gate_fail";
  gate: string;
  note?: string;
}
/**
 * Phases nest.
 */
export interface PhaseStart {
  at: Time;
  type: "phase_start";
  phase: string;
}
/**
 * Ends the innermost open phase.
 */
export interface PhaseEnd {
  at: Time;
  type: "phase_end";
  phase: string;
  ok: boolean;
  ms: number;
}
/**
 * The first line: what was routed, and why.
 */
export interface RunStart {
  at: Time;
  type: "run_start";
  version: 1;
  id: string;
  repo: string;
  number: number;
  agent: string;
  cause: string;
  actor: string;
}
/**
 * The outcome was saved. Planning and applying follow.
 */
export interface RunEnd {
  at: Time;
  type: "run_end";
  status: string;
  reason?: string;
}
/**
 * The agent got its task.
 */
export interface AgentStart {
  at: Time;
  type: "agent_start";
  runtime: string;
  provider?: string;
  model?: string;
  color?: string;
  purpose?: string;
}
/**
 * One write to the forge.
 */
export interface Applied {
  at: Time;
  type: "effect";
  description: string;
}
/**
 * Why a phase failed.
 */
export interface Failure {
  at: Time;
  type: "error";
  message: string;
}
/**
 * Later events of this type were left out.
 */
export interface Truncated {
  at: Time;
  type: "truncated";
  of: string;
}

export const validate: ValidateFunction<TimedEvent>;
