export function shuffled<Item>(items: Item[]): Item[] {
  return items
    .map((item) => ({ item, lot: Math.random() }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ item }) => item);
}

/** Agents take turns, each with what has waited longest: no receipt first, then the oldest. Ties fall by lot. */
export function inFairOrder<Due extends { agent: string; lastRun: string | undefined }>(due: Due[]): Due[] {
  const taken = new Map<string, number>();
  return shuffled(due)
    .sort((one, other) => (one.lastRun ?? '').localeCompare(other.lastRun ?? ''))
    .map((item) => {
      const turn = (taken.get(item.agent) ?? 0) + 1;
      taken.set(item.agent, turn);
      return { item, turn };
    })
    .sort((one, other) => one.turn - other.turn)
    .map(({ item }) => item);
}
