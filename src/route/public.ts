import { EMPOWERING_LABELS } from '../agents/outsider.js';
import type { Activity } from '../domain/event.js';
import { includesName, sameName } from '../domain/names.js';
import type { Facts } from './facts.js';
import { checkAccess } from './permission.js';
import { builtinRule } from './rules.js';

type Deed = Pick<Activity, 'actor' | 'entity' | 'change'>;

/** The author's login, if only `public` admits this event: their own issue or pull request, opened or changed. */
export function outsiderOf(event: Activity, facts: Facts): string | undefined {
  const { author, state } = event.entity;
  const rule = builtinRule(event);
  if (rule?.cause !== 'event' || !rule.check || !includesName(facts.config.public, rule.agent))
    return undefined;
  if (author.bot || state !== 'open' || !sameName(rule.check.who.login, author.login)) return undefined;
  const denied = checkAccess(rule.check, facts);
  return denied && !denied.failed ? author.login : undefined;
}

/** Whether a run that only advises could have caused this event, as it can when an App writes for it. */
export function mayEchoAdvice({ actor, entity, change }: Deed): boolean {
  if (!actor.bot || entity.author.bot) return false;
  if (change.kind !== 'label_changed') return change.kind === 'review_submitted' || change.kind === 'updated';
  return change.action === 'removed' || !includesName(EMPOWERING_LABELS, change.label);
}

/** Such an event must start nothing, or an outsider could reach any agent through a label that triage suggests. */
export function echoesAdvice(event: Deed, facts: Facts): boolean {
  const { kind, author } = event.entity;
  return (
    facts.config.public.includes(kind === 'issue' ? 'triage' : 'review') &&
    mayEchoAdvice(event) &&
    checkAccess({ who: author, minimum: 'triage' }, facts) !== undefined
  );
}
