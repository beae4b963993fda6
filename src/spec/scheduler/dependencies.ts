import { inlineCode } from '../../text/markdown.js';
import { isDelivered } from './close-sources.js';
import { isSuperseded } from './invalidate.js';
import { listOf } from './moves.js';
import { isOpen, type Survey, type Work } from './survey.js';

/** What the issue still waits for. If that will never be delivered, the issue is parked for a new plan. */
export function dependencyObstacle(work: Work, survey: Survey): string | undefined {
  const { managed } = work;
  const open = new Set<number>();
  for (const name of managed.depends_on) {
    const target = typeof name === 'number' ? survey.works.get(name) : siblingNamed(name, work, survey);
    if (typeof name === 'string' && !target) return `${inlineCode(name)} of its plan, which cannot be found`;
    if (typeof name === 'number' && survey.sources.has(name)) open.add(name);

    for (const needed of target ? heirsOf(target, survey) : []) {
      if (needed === work || isDelivered(needed)) continue;
      open.add(needed.issue.number);
      if (isOpen(needed)) continue;
      work.state.parked = 'needs-replan';
      return `a new plan: #${needed.issue.number} was closed undelivered`;
    }
  }
  return open.size > 0 ? `${listOf([...open])} to be delivered` : undefined;
}

function siblingNamed(key: string, work: Work, survey: Survey): Work | undefined {
  const { source, plan } = work.managed;
  const current = survey.sources.get(source)?.current.get(key);
  if (current?.managed.plan === plan) return current;
  return siblingsOf(work, survey).findLast(({ managed }) => managed.plan === plan && managed.key === key);
}

function siblingsOf({ managed: { source } }: Work, { sources, works }: Survey): Work[] {
  return (
    sources.get(source)?.children ?? [...works.values()].filter(({ managed }) => managed.source === source)
  );
}

/** The issues that took over a superseded one's IDs, or else the issue itself. */
function heirsOf(work: Work, survey: Survey): Work[] {
  if (isDelivered(work) || !isSuperseded(work, survey)) return [work];
  const { plan, requirements } = work.managed;
  const later = siblingsOf(work, survey).filter(
    ({ managed }) => managed.plan > plan && managed.requirements.some((id) => requirements.includes(id)),
  );
  const latest = Math.max(...later.map(({ managed }) => managed.plan));
  return later.length > 0 ? later.filter(({ managed }) => managed.plan === latest) : [work];
}
