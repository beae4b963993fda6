import type { Activity, Entity } from '../domain/event.js';
import { isBuiltinAgent, sameName, type BuiltinAgent } from '../domain/names.js';
import type { RunRequest } from '../domain/request.js';
import { COMMAND_PREFIX, commandOf } from './command.js';
import type { Check } from './permission.js';

/** A built-in rule that fits an event, before anything is known about access or configuration. */
export interface Rule {
  agent: BuiltinAgent;
  cause: RunRequest['cause'];
  /** Absent where the event is permission enough. */
  check?: Check;
}

/** How each built-in agent is started, for telling why it was not. */
export const USUAL_STARTS: Record<BuiltinAgent, string> = {
  triage: 'an issue that is opened, edited or labelled `ready-for-triage`, or `/fs-triage`',
  code: '`ready-to-code` or `/fs-code` on an issue',
  review:
    'a pull request that is opened, pushed to, marked ready or labelled `ready-for-review`, or `/fs-review`',
  fix: 'a change request, failed CI or `/fs-fix` on a pull request',
  retro: 'a pull request that is closed, or `/fs-retro`',
  prioritize: '`/fs-prioritize` or a schedule',
};

const ONLY_ON = new Map<string, Entity['kind']>([
  ['code', 'issue'],
  ['review', 'pull'],
  ['fix', 'pull'],
]);

/** Why `agent` cannot work on this kind of entity, if it cannot. */
export function misfit(agent: string, { kind }: Entity): string | undefined {
  if ((ONLY_ON.get(agent) ?? kind) === kind) return undefined;
  return `The ${agent} agent works on ${kind === 'pull' ? 'issues, and this is a pull request' : 'pull requests, and this is an issue'}.`;
}

/** The built-in agent that a comment asks for by name. */
export function commandedAgent(event: Activity): BuiltinAgent | undefined {
  const name = commandOf(event)?.name.slice(COMMAND_PREFIX.length) ?? '';
  return isBuiltinAgent(name) ? name : undefined;
}

export function builtinRule(event: Activity): Rule | undefined {
  const { actor, entity, change } = event;
  const commanded = commandedAgent(event);
  if (commanded && !misfit(commanded, entity)) {
    return { agent: commanded, cause: 'command', check: { who: actor, minimum: minimumFor(commanded) } };
  }
  const cause = 'event';
  const added = change.kind === 'label_changed' && change.action === 'added' ? change.label : '';
  if (entity.kind === 'issue') {
    if (change.kind === 'opened')
      return { agent: 'triage', cause, check: { who: entity.author, minimum: 'triage' } };
    if (change.kind === 'edited') return { agent: 'triage', cause, check: { who: actor, minimum: 'triage' } };
    if (sameName(added, 'ready-for-triage')) return { agent: 'triage', cause };
    if (!sameName(added, 'ready-to-code')) return undefined;
    return { agent: 'code', cause, check: { who: actor, minimum: 'write', exempt: 'trusted-bots' } };
  }
  if (change.kind === 'opened' || change.kind === 'synchronized' || change.kind === 'marked_ready') {
    return { agent: 'review', cause, check: { who: entity.author, minimum: 'triage', exempt: 'any-bot' } };
  }
  if (sameName(added, 'ready-for-review')) return { agent: 'review', cause };
  if (isClosing(event)) return { agent: 'retro', cause };
  if (change.kind === 'review_submitted' && change.state === 'changes_requested')
    return { agent: 'fix', cause: 'changes-requested' };
  return undefined;
}

/** The one built-in agent whose trigger, if it has one, decides an event that starts neither code nor fix. */
export function askedAgent(event: Activity): BuiltinAgent | undefined {
  if (!isForBuiltins(event)) return undefined;
  const commanded = commandedAgent(event);
  if (commanded && !ONLY_ON.has(commanded)) return commanded;
  if (event.entity.kind === 'issue') return 'triage';
  return isClosing(event) ? 'retro' : 'review';
}

/** A workflow may forward more for its custom agents' sake, and a broad trigger must not start a built-in one on that. */
function isForBuiltins({ entity, change }: Activity): boolean {
  const onPull = entity.kind === 'pull';
  if (change.kind === 'label_changed') return onPull || change.action === 'added';
  const kinds = onPull ? ['synchronized', 'marked_ready', 'closed', 'merged'] : ['edited'];
  return ['opened', 'comment_added', ...kinds].includes(change.kind);
}

export function isClosing({ change }: Activity): boolean {
  return change.kind === 'closed' || change.kind === 'merged';
}

/** Roles that only observe are open to triage access. */
export function minimumFor(role: string): 'triage' | 'write' {
  return role === 'triage' || role === 'review' ? 'triage' : 'write';
}
