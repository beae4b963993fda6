import { validate, type TriageResult } from '#generated/triage-result';
import { UNCONCERNED, type Steps } from '../../agents/steps.js';
import { steps as triage } from '../../agents/triage/steps.js';
import type { Effect, Plan } from '../../domain/effect.js';
import { asList, asObject, asText } from '../../domain/json.js';
import { includesName } from '../../domain/names.js';
import type { Thread } from '../../domain/thread.js';
import { readState } from '../../state/state.js';
import { inlineCode } from '../../text/markdown.js';
import { isManaged } from '../markers/assignment.js';
import { priorityOf, SOURCE_STATES } from '../markers/labels.js';
import { readMarker } from '../markers/markers.js';
import { activeRequirements } from '../records/spec.js';
import { withSpecFiles } from './managed.js';
import { activeAmong, idsOf, requirementsFile, specAt } from './requirements.js';

type Bearing = NonNullable<TriageResult['spec']>;

const PLAN = 'ready-to-plan';
const PAST_TRIAGE = SOURCE_STATES.slice(SOURCE_STATES.indexOf('triaged') + 1);
const CONCLUSIONS = [PLAN, 'size-S', 'size-M', 'size-L'];

export const steps: Steps = {
  async gather(context) {
    if (isManaged(context.thread))
      return { skip: 'A plan made this issue, so it needs no triage.', code: UNCONCERNED };
    const edited = asObject(context.request.event?.transition).kind === 'edited';
    if (edited && PAST_TRIAGE.some((label) => includesName(context.thread.labels, label)))
      return {
        skip: 'Work on this issue has begun, and an edit does not change its scope.',
        code: UNCONCERNED,
      };
    const [briefing, spec] = await Promise.all([triage.gather(context), specAt(context, context.trustedSha)]);
    if ('skip' in briefing) return briefing;
    const files = { 'requirements.md': requirementsFile('Active requirements', activeRequirements(spec)) };
    return {
      ...(await withSpecFiles(briefing, { skill: 'spec-triage', files }, context)),
      async objections(result) {
        const own = (await briefing.objections?.(result)) ?? [];
        if (!validate(result) || result.action !== 'sufficient') return own;
        if (!result.spec) return [...own, '"spec" is missing.'];
        const unknown = result.spec.requirements.filter((id) => activeAmong(spec, [id]).length === 0);
        return [...own, ...unknown.map((id) => `${id} is not an active requirement.`)];
      },
    };
  },

  async plan(outcome, context) {
    const { result, start, ending } = outcome;
    if (ending.status !== 'completed' || !validate(result) || result.action !== 'sufficient')
      return withoutConclusions(await triage.plan(outcome, context), start?.labels ?? []);

    // An agent that does not say is not taken to mean that no requirement is touched.
    const said = result.spec ?? { requirements: [], changes_spec: true };
    const gap = readMarker('gap', context.thread)?.requirements ?? [];
    const spec = await specAt(context, context.trustedSha);
    const bearing = { ...said, requirements: idsOf(activeAmong(spec, [...gap, ...said.requirements])) };
    if (!bearing.changes_spec && bearing.requirements.length === 0)
      return withoutConclusions(await triage.plan(outcome, context), start?.labels ?? []);

    const settings = { ...context.settings, TRIAGE_AUTO_CODE: 'off' };
    const stock = await triage.plan(outcome, { ...context, settings });
    const effects = stock.effects.map((effect) => routed(effect, bearing, context.thread));
    return { ...stock, effects, summary: bearing.changes_spec ? 'Needs requirements' : 'Ready to plan' };
  },
};

/** The requirements that triage found an issue to touch. */
export function touchedIds(issue: Thread): string[] {
  const { requirements } = asObject(readState(issue, 'triage').memory);
  return asList(requirements).flatMap((id) => asText(id) ?? []);
}

function withoutConclusions(plan: Plan, labels: string[]): Plan {
  const outdated = labels.filter((label) => includesName(CONCLUSIONS, label));
  const effects = plan.effects.map((effect) =>
    effect.kind === 'labels' && !effect.on ? { ...effect, remove: [...effect.remove, ...outdated] } : effect,
  );
  return { ...plan, effects };
}

function routed(
  effect: Effect,
  { requirements, changes_spec, size }: Bearing,
  { number, labels }: Thread,
): Effect {
  if (effect.kind === 'comment') {
    const touched = `**Requirements touched:** ${requirements.map(inlineCode).join(', ') || 'none yet'}.`;
    const footer = changes_spec
      ? `The specification has to change first. To write that change, run \`fullsend spec claim ${number}\`.`
      : 'The specification already asks for this, so the plan agent is next.';
    return { ...effect, body: [...effect.body, touched], footer, state: { memory: { requirements } } };
  }
  if (effect.kind !== 'labels' || effect.on) return effect;
  const own = [changes_spec ? 'triaged' : PLAN, priorityOf(labels), ...(size ? [`size-${size}`] : [])];
  const outdated = ['triaged', ...CONCLUSIONS].filter((label) => !own.includes(label));
  return {
    ...effect,
    add: [...new Set([...effect.add, ...own])].filter((label) => !outdated.includes(label)),
    remove: [...effect.remove, ...labels.filter((label) => includesName(outdated, label))],
  };
}
