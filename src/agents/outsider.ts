import type { Block, Effect, Plan } from '../domain/effect.js';
import { includesName } from '../domain/names.js';
import { oneLine } from '../text/markdown.js';

/** The labels that start an agent or stand for an approval. */
export const EMPOWERING_LABELS = [
  'ready-for-triage',
  'ready-to-code',
  'ready-for-review',
  'ready-for-merge',
  'fullsend-fix',
];

/** Cuts the plan of a run that `public` admitted down to advice, and says at the top of its comment what was left out. */
export function adviceOnly(plan: Plan): Plan {
  const effects = plan.effects.flatMap(advisory);
  const withheld = [...new Set(plan.effects.flatMap(leftToMaintainer))];
  if (withheld.length === 0) return { ...plan, effects };
  const notice = `**This is only advice**, because the author has no access here. Left to a maintainer: ${withheld.join(', ')}.`;
  const drafts = plan.effects.flatMap((effect): Block[] =>
    effect.kind === 'file-issue'
      ? [{ summary: `Not filed: ${oneLine(effect.title, 256)}`, folded: effect.body }]
      : [],
  );
  const first = effects.find(({ kind }) => kind === 'comment');
  return {
    ...plan,
    effects: effects.map((effect) =>
      effect === first && effect.kind === 'comment'
        ? { ...effect, body: [notice, ...effect.body, ...drafts] }
        : effect,
    ),
    summary: `Advice only. Left to a maintainer: ${withheld.join(', ')}.`,
  };
}

/** An allow-list, so that a new kind of effect is withheld until someone decides otherwise. */
function advisory(effect: Effect): Effect[] {
  if (effect.kind === 'comment' || effect.kind === 'reply') return [effect];
  if (effect.kind === 'labels')
    return [{ ...effect, add: effect.add.filter((label) => !includesName(EMPOWERING_LABELS, label)) }];
  if (effect.kind !== 'review') return [];
  return [effect.verdict === 'approve' ? { ...effect, verdict: 'comment' } : effect];
}

function leftToMaintainer(effect: Effect): string[] {
  switch (effect.kind) {
    case 'close':
      return ['closing this'];
    case 'review':
      return effect.verdict === 'approve' ? ['approving this'] : [];
    case 'file-issue':
      return ['filing the issues drafted here'];
    case 'open-pull':
      return ['opening a pull request'];
    case 'handoff':
      return effect.on ? [] : [`starting the ${effect.to} agent`];
    default:
      return [];
  }
}
