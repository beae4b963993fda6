import { isRecord } from '../domain/json.js';

/** How one key of a child combines with the same key of its base. */
export type Rule<T> = (base: T | undefined, child: T | undefined) => T | undefined;

/** A rule for every key, so that a key added to a schema cannot be forgotten. */
export type Rules<T> = { [Key in keyof Required<T>]: Rule<NonNullable<T[Key]>> };

export function merge<T extends object>(rules: Rules<T>, base: T, child: T): T {
  const merged: Partial<T> = {};
  for (const key of Object.keys(rules) as (keyof T)[]) {
    if (!(key in base || key in child)) continue;
    const value = rules[key](base[key] ?? undefined, child[key] ?? undefined);
    if (value !== undefined) merged[key] = value;
  }
  return merged as T;
}

/** The child's value, even an empty list or false. Empty text and zero mean "not set". */
export function childWins<T>(base: T | undefined, child: T | undefined): T | undefined {
  return [child, base].find((value) => value !== undefined && value !== '' && value !== 0);
}

export function neverInherited<T>(_base: T | undefined, child: T | undefined): T | undefined {
  return child;
}

/** Maps merge at every depth, and the child's value wins, even an empty one. */
export function perKey<T>(base: T | undefined, child: T | undefined): T | undefined {
  if (!isRecord(base) || !isRecord(child)) return child === undefined ? base : child;
  const inherited = new Map(Object.entries(base));
  const own = Object.entries(child).map(([key, value]) => [key, perKey(inherited.get(key), value)]);
  return Object.fromEntries([...inherited, ...own]) as T;
}

/** A map whose keys have rules of their own. */
export function fields<T extends object>(rules: Rules<T>): Rule<T> {
  return (base, child) => (base ?? child) && merge(rules, base ?? ({} as T), child ?? ({} as T));
}

/** The base's items, then the child's. One with the identity of an earlier item takes its place. */
export function appendBy<Item>(identity: (item: Item) => string): Rule<Item[]> {
  return (base, child) => {
    const items = [base ?? [], child ?? []].flatMap((list) => list);
    return (base ?? child) && [...new Map(items.map((item) => [identity(item), item])).values()];
  };
}

export function union<Item>(base: Item[] | undefined, child: Item[] | undefined): Item[] | undefined {
  return appendBy<Item>((item) => JSON.stringify(item))(base, child);
}
