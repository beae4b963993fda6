import { whyNotAutomatic } from '../agents/fix/eligibility.js';
import type { Config } from '../config/config.js';
import type { Actor } from '../domain/access.js';
import type { CiFailure, Entity } from '../domain/event.js';
import { BUILTIN_ROLES, includesName } from '../domain/names.js';
import type { RunRequest } from '../domain/request.js';
import { conclude, noRuns, type Decision, type Obstacle } from './decision.js';
import type { Facts } from './facts.js';
import { admit } from './gates.js';
import { checkAccess, isTrusted } from './permission.js';

/** Why this reviewer's change request starts no fix. */
export function changeRequestObstacle(reviewer: Actor, pull: Entity, facts: Facts): Obstacle | undefined {
  if (isTrusted(reviewer, facts, 'review'))
    return switchedOff('review', facts.config) ?? ineligible(pull, facts);
  if (reviewer.bot) {
    return {
      reason: `${reviewer.login} is not the review agent. Add it to \`trusted_bots\` to have its change requests fixed.`,
    };
  }
  return (
    switchedOff('maintainer-review', facts.config) ??
    checkAccess({ who: reviewer, minimum: 'write' }, facts) ??
    ineligible(pull, facts)
  );
}

export function decideCiFailure(
  { actor, number, headSha }: CiFailure,
  entity: Entity,
  facts: Facts,
): Decision {
  if (entity.state !== 'open' || entity.pull?.headSha !== headSha) {
    return noRuns({
      reason: `CI failed on a commit that is no longer the head of an open pull request (#${number}).`,
    });
  }
  const run: RunRequest = {
    agent: 'fix',
    role: BUILTIN_ROLES.fix,
    number,
    cause: 'ci-failed',
    actor,
    headSha,
  };
  const obstacle = switchedOff('ci', facts.config) ?? ineligible(entity, facts);
  const verdict = obstacle
    ? { agent: 'fix', ...obstacle }
    : admit(run, { entity, because: 'CI failed' }, facts);
  const withholdMerge = !facts.config.kill_switch && includesName(entity.labels, 'ready-for-merge');
  return { ...conclude([verdict]), entity, withholdMerge };
}

/** Whether an automatic fix would turn on the author's access. */
export function fixNeedsAuthorAccess({ author, labels }: Entity): boolean {
  return !author.bot && includesName(labels, 'fullsend-fix');
}

function switchedOff(occasion: Config['fix_on'][number], config: Config): Obstacle | undefined {
  if (config.fix_on.includes(occasion)) return undefined;
  return {
    reason: `\`fix_on\` in config.yaml lacks ${occasion}. Add it, or comment \`/fs-fix\`.`,
    by: 'config',
  };
}

export function ineligible(pull: Entity, facts: Facts): Obstacle | undefined {
  const byCodeAgent = isTrusted(pull.author, facts, 'coder');
  const reason = whyNotAutomatic(pull, byCodeAgent);
  if (reason) return { reason };
  return byCodeAgent
    ? undefined
    : checkAccess({ who: pull.author, minimum: 'write', exempt: 'any-bot' }, facts);
}
