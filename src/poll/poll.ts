import { randomUUID } from 'node:crypto';
import type { Config } from '../config/config.js';
import { agentsWorkflow } from '../config/workflow.js';
import { messageOf } from '../domain/errors.js';
import type { OriginCheck } from '../domain/history.js';
import { includesName } from '../domain/names.js';
import type { Forge, TrustedFiles } from '../forge/forge.js';
import { decide } from '../route/decide.js';
import { entityId } from '../route/entity/normalized.js';
import { pollable } from '../route/entity/scheduled.js';
import type { Watcher } from '../route/entity/sight.js';
import { whyNoPolls } from '../route/entity/sources.js';
import type { Facts } from '../route/facts.js';
import { fetchFacts, type FactSources } from '../route/fetch-facts.js';
import { evaluationOf, policyDigest, type Attribution, type Evaluation } from './audit.js';
import { inFairOrder } from './fairness.js';
import { listAll, lookUpPeople, type Listed } from './survey.js';

const USUAL_MAX_RUNS = 10;

export interface PollOptions extends FactSources {
  forge: FactSources['forge'] & Pick<Forge, 'dispatch'>;
  /** Absent in a dry run, which starts nothing. */
  verifyOrigin: OriginCheck | undefined;
  /** Becomes the identity that `mint_url` in config.yaml names. */
  viaMint?: ((url: string) => PollOptions['forge']) | undefined;
}

export interface Pass {
  /** Only `complete` means that everything was looked at and every start was made. */
  status: 'complete' | 'incomplete' | 'denied' | 'off';
  /** What kept it from being complete. */
  problems: string[];
  /** Something went wrong, as opposed to being left for a later pass. */
  failed: boolean;
  warnings: string[];
  /** What the pass went by. */
  basis: { config: Config; trusted: TrustedFiles };
  entities: number;
  /** In the order of starting, and those that `max_runs` leaves for later. */
  starts: Evaluation[];
  waiting: Evaluation[];
  attribution: Attribution;
  evaluations: Evaluation[];
}

/** One pass. It keeps no checkpoint and writes no receipt, so whatever it misses the next one finds. */
export async function poll(options: PollOptions): Promise<Pass> {
  const { forge, verifyOrigin, viaMint } = options;
  const { facts, trusted, warnings } = await fetchFacts({ kind: 'poll' }, options);
  const { config } = facts;
  if (viaMint && config.mint_url)
    return poll({ ...options, forge: viaMint(config.mint_url), viaMint: undefined });
  const attribution: Attribution = {
    time: facts.now.toISOString(),
    invocation: null,
    repository: forge.repo,
    policy_digest: policyDigest(config),
    harness_revision: trusted.sha,
  };
  const basis = { config, trusted };
  const empty = {
    basis,
    failed: false,
    warnings,
    entities: 0,
    starts: [],
    waiting: [],
    attribution,
    evaluations: [],
  };
  const off = whyNoPolls(config);
  if (off) return { ...empty, status: 'off', problems: [off] };

  const { watchers, refused } = muster(facts);
  const listed = await listAll(forge, watchers);
  const target = listed.histories[0]?.source;
  try {
    if (target && verifyOrigin)
      attribution.invocation = await verifyOrigin({ ...target, branch: trusted.branch });
  } catch (error) {
    const reason = messageOf(error);
    const evaluations = watchers.map(({ name }): Evaluation => ({ agent: name, outcome: 'denied', reason }));
    return { ...empty, status: 'denied', failed: true, problems: [reason], evaluations };
  }
  const { access, failure } = await lookUpPeople(forge, listed.histories, watchers);
  const { evaluations, due } = evaluate(listed, { ...facts, access, agents: watchers });
  const starts = due.slice(0, config.entity_discovery?.max_runs ?? USUAL_MAX_RUNS);
  const destination = { branch: trusted.branch, workflow: agentsWorkflow(config) };
  const unsent = verifyOrigin && (await dispatch(starts, forge, destination));

  const errors = [listed.failure, failure, unsent].filter((error) => error !== undefined);
  const unresolved = evaluations.filter(({ outcome }) => outcome === 'unresolved');
  const left = new Set(unresolved.map(({ number }) => number)).size;
  const problems = [
    ...errors,
    ...unresolved.slice(0, 1).map(({ reason }) => `${left} could not be judged. ${reason}`),
  ];
  return {
    ...{ basis, attribution, problems, starts, waiting: due.slice(starts.length) },
    status: problems.length > 0 ? 'incomplete' : 'complete',
    failed: errors.length > 0,
    warnings: [...new Set([...warnings, ...refused.map(({ reason }) => reason)])],
    entities: listed.histories.length + listed.unresolved.length,
    evaluations: [...refused, ...evaluations],
  };
}

/** Sorts the listed agents into those that a poll can start and those that it cannot. */
function muster(facts: Facts): { watchers: Watcher[]; refused: Evaluation[] } {
  const watchers: Watcher[] = [];
  const loaded = facts.agents.map(({ name }) => name);
  const refused = (facts.config.entity_discovery?.agents ?? [])
    .filter((agent) => !includesName(loaded, agent))
    .map((agent): Evaluation => ({
      agent,
      outcome: 'unsupported',
      reason: `No poll can start ${agent}, which has no harness under \`agents\` in config.yaml. Add one, or correct the name.`,
    }));
  for (const agent of facts.agents) {
    const found = pollable(agent, facts);
    if ('reason' in found) refused.push({ agent: agent.name, outcome: 'denied', reason: found.reason });
    else watchers.push(found);
  }
  return { watchers, refused };
}

function evaluate(
  { histories, unresolved }: Listed,
  facts: Facts,
): { evaluations: Evaluation[]; due: Evaluation[] } {
  const due: { agent: string; lastRun: string | undefined; evaluation: Evaluation }[] = [];
  const judged = histories.flatMap((history) => {
    const { number, kind } = history;
    const entity = entityId(history);
    const agents = facts.agents.filter(({ sources }) => sources?.kind === kind);
    return decide({ kind: 'poll', number }, { ...facts, agents, history }).verdicts.map((verdict) => {
      const evaluation = { entity, number, ...evaluationOf(verdict) };
      if (verdict.run) due.push({ agent: verdict.agent, lastRun: verdict.sight?.receipt?.at, evaluation });
      return evaluation;
    });
  });
  const unread = unresolved.flatMap(({ number, error }) =>
    facts.agents.map(({ name }): Evaluation => ({
      agent: name,
      number,
      outcome: 'unresolved',
      reason: error.message,
    })),
  );
  return { evaluations: [...judged, ...unread], due: inFairOrder(due).map(({ evaluation }) => evaluation) };
}

/** Returns why it had to stop. The run's own Route decides afresh, so this carries nothing but names. */
async function dispatch(
  starts: Evaluation[],
  forge: PollOptions['forge'],
  destination: { branch: string; workflow: string },
): Promise<string | undefined> {
  try {
    for (const start of starts) {
      const { agent, number = 0 } = start;
      await forge.dispatch({
        ...destination,
        agent,
        number,
        handoff: { event: { kind: 'poll' }, key: randomUUID() },
      });
      start.dispatched = true;
    }
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
