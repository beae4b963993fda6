import { whyUnfixable } from '../agents/fix/eligibility.js';
import { findEntry, type Config } from '../config/config.js';
import { formatDiagnostic } from '../config/diagnostic.js';
import type { Entity } from '../domain/event.js';
import { LIMITS } from '../domain/limits.js';
import { BUILTIN_ROLES, isBuiltinAgent } from '../domain/names.js';
import type { RunRequest } from '../domain/request.js';
import { grouped } from '../text/figures.js';
import type { Obstacle, Verdict } from './decision.js';
import type { Facts } from './facts.js';
import { isTrusted } from './permission.js';
import { misfit } from './rules.js';

export function configGate(agent: string, config: Config): Obstacle | undefined {
  const reason = whySwitchedOff(agent, config);
  return reason ? { reason, by: 'config' } : undefined;
}

function whySwitchedOff(agent: string, config: Config): string | undefined {
  if (config.kill_switch) return '`kill_switch` is on. Switch it off in config.yaml to let agents run.';
  const entry = findEntry(config, agent);
  if (entry?.enabled === false) return `The ${agent} agent has \`enabled: false\` in config.yaml.`;
  const [fault] = entry?.faults ?? [];
  if (fault) return formatDiagnostic(fault);
  if (!isBuiltinAgent(agent)) return undefined;
  const role = BUILTIN_ROLES[agent];
  const implied = (role === 'retro' || role === 'prioritize') && config.roles.includes('fullsend');
  if (implied || config.roles.includes(role)) return undefined;
  return `\`roles\` in config.yaml lacks ${role}. Add it to let the ${agent} agent run.`;
}

/** The last word on a run that someone entitled to it has asked for. `because` completes "… starts because". */
export function admit(
  run: RunRequest,
  { entity, because }: { entity: Entity; because: string },
  facts: Facts,
): Verdict {
  const { agent } = run;
  const obstacle = configGate(agent, facts.config) ?? unfit(run, entity, facts);
  if (obstacle) return { agent, ...obstacle };
  return { agent, run, reason: `The ${agent} agent starts on #${entity.number} because ${because}.` };
}

function unfit(
  { agent, instruction, force }: RunRequest,
  entity: Entity,
  facts: Facts,
): Obstacle | undefined {
  const wrongKind = misfit(agent, entity);
  if (wrongKind) return { reason: wrongKind };
  if (isTooLong(instruction)) {
    return {
      reason: `The instruction is longer than ${grouped(LIMITS.instructionCharacters)} characters. Shorten it, and put the detail in a comment of its own.`,
    };
  }
  if (agent === 'code' && !force) return workUnderWay(facts);
  if ((agent === 'review' || agent === 'fix') && facts.entity instanceof Error)
    return unreadable(entity.number, facts.entity);
  const reason = agent === 'fix' && whyUnfixable(entity);
  return reason ? { reason } : undefined;
}

export function isTooLong(instruction = ''): boolean {
  return Array.from(instruction).length > LIMITS.instructionCharacters;
}

export function unreadable(number: number, error: Error | undefined): Obstacle {
  return { reason: `#${number} could not be read. ${error?.message ?? ''}`, failed: true };
}

function workUnderWay(facts: Facts): Obstacle | undefined {
  const { closingPulls = [] } = facts;
  if (closingPulls instanceof Error) {
    return {
      reason: `The pull requests linked to the issue could not be read. ${closingPulls.message}`,
      failed: true,
    };
  }
  const theirs = closingPulls.find(
    ({ state, author }) => state === 'open' && !isTrusted(author, facts, 'coder'),
  );
  return (
    theirs && {
      reason: `Pull request #${theirs.number} already addresses the issue. Comment \`/fs-code --force\` to start anyway.`,
    }
  );
}
