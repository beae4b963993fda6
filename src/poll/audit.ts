import type { Config } from '../config/config.js';
import type { Verdict } from '../route/decision.js';
import { actsIn } from '../route/entity/sight.js';
import { fingerprint } from '../text/fingerprint.js';

/** What one agent made of one entity. It holds none of the entity's text. */
export interface Evaluation {
  agent: string;
  /** Absent where the agent was refused as a whole, or the entity could not be read. */
  entity?: string;
  number?: number;
  outcome: 'selected' | 'not_eligible' | 'denied' | 'unresolved' | 'unsupported';
  reason: string;
  retained?: { id: string; actor: string | undefined }[];
  /** For one that was selected: whether this pass started it. */
  dispatched?: boolean;
}

/** What all the evaluations of a pass share. */
export interface Attribution {
  time: string;
  /** Null in a dry run, and if the origin was refused. */
  invocation: Record<string, unknown> | null;
  repository: string;
  policy_digest: string;
  /** The commit that the harnesses were read from. It also pins the remote ones. */
  harness_revision: string;
}

export function policyDigest({
  entity_discovery,
  entity_sources,
  trusted_bots,
  authorization,
  public: open,
}: Config): string {
  const policy = JSON.stringify([entity_discovery, entity_sources, trusted_bots, authorization, open]);
  return `sha256:${fingerprint(policy, 64)}`;
}

export function evaluationOf({ agent, run, failed, reason, sight }: Verdict): Evaluation {
  const outcome = run ? 'selected' : failed ? 'unresolved' : 'not_eligible';
  const retained = sight && actsIn(sight).map(({ key, actor }) => ({ id: key, actor: actor?.login }));
  return { agent, outcome, reason, retained };
}

export function* auditLines({
  attribution,
  evaluations,
}: {
  attribution: Attribution;
  evaluations: Evaluation[];
}): Generator<string> {
  for (const evaluation of evaluations)
    yield `${JSON.stringify({ version: 1, ...attribution, ...evaluation })}\n`;
}
