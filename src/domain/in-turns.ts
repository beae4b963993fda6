/** The forges' secondary rate limits punish bursts. */
const AT_ONCE = 8;

/** As `Promise.all` over `map`, a few at a time. */
export async function mapInTurns<From, To>(items: From[], read: (item: From) => Promise<To>): Promise<To[]> {
  const waiting = items.entries();
  const results: To[] = [];
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const [index, item] of waiting) results[index] = await read(item);
    }),
  );
  return results;
}
