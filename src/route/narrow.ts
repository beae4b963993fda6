import { conclude, noRuns, type Decision } from './decision.js';

/** What is left of a decision for a workflow that runs one agent. */
export function narrow(decision: Decision, only: string | undefined): Decision {
  if (!only) return decision;
  const reason = `This workflow runs only the ${only} agent.`;
  const special = decision.sweep ?? decision.republish?.agent ?? (decision.stopFixes ? 'fix' : undefined);
  if (special && special !== only) return noRuns({ reason });
  if (decision.runs.every(({ agent }) => agent === only)) return decision;
  const verdicts = decision.verdicts.map((each) =>
    each.agent === only ? each : { agent: each.agent, reason },
  );
  return { ...decision, ...conclude(verdicts) };
}
