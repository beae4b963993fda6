import type { Effect } from '../domain/effect.js';
import { CONTROL_LABELS } from '../domain/labels.js';
import { includesName, sameName } from '../domain/names.js';
import { targetOf, type Publication } from './publication.js';

/** The names as the repository spells them, once the control labels that it lacks are created. */
export async function ensureLabels(names: string[], { forge, thread }: Publication): Promise<string[]> {
  const spelt = new Set<string>();
  const { labels } = thread.repository;
  for (const name of names) {
    const existing = labels.find((label) => sameName(label.name, name));
    const control = Object.entries(CONTROL_LABELS).find(([known]) => sameName(known, name));
    if (!existing && control) {
      const label = { name: control[0], ...control[1] };
      await forge.createLabel(label);
      labels.push(label);
    }
    spelt.add(existing?.name ?? control?.[0] ?? name);
  }
  return [...spelt];
}

export async function changeLabels(
  effect: Extract<Effect, { kind: 'labels' }>,
  publication: Publication,
): Promise<void> {
  const { forge } = publication;
  const target = targetOf(effect, publication);
  if (!target || !sameName(target.repo, forge.repo)) return;
  const unwanted = target.labels.filter(
    (name) => includesName(effect.remove, name) && !includesName(effect.add, name),
  );
  for (const name of unwanted) await forge.removeLabel(target.number, name);
  const missing = effect.add.filter((name) => !includesName(target.labels, name));
  const added = await ensureLabels(missing, publication);
  if (added.length > 0) await forge.addLabels(target.number, added);
  target.labels = [...target.labels.filter((name) => !unwanted.includes(name)), ...added];
}
