import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../domain/json.js';
import type { Place } from './diagnostic.js';
import { sourceOf, type SkillEntry } from './harness-rules.js';
import type { LoadedHarness } from './harness.js';
import { mapPaths } from './references.js';
import { valueAt, type KeyPath } from './yaml.js';

export interface Origin {
  /** Down to a single value or an item of a list. */
  key: KeyPath;
  /** As `asWritten` gives it. */
  value: unknown;
  /** Absent for a default. */
  place?: Place;
}

/** The composed harness in the form of a harness file. */
export function asWritten({ harness, references }: LoadedHarness): Record<string, unknown> {
  const { skills, ...rest } = mapPaths(harness, (path) => {
    const { url = path, sha256 } = references.findLast((reference) => reference.path === path) ?? {};
    return sha256 ? `${url}#sha256=${sha256}` : url;
  });
  const written = skills?.map((skill) =>
    typeof skill === 'string' ? skill : { [skill.source]: skill.files },
  );
  return Object.fromEntries(
    Object.entries({ ...rest, skills: written }).filter(([, value]) => value !== undefined),
  );
}

/** Which file and line set each value of the composed harness. */
export function originsOf(loaded: LoadedHarness): Origin[] {
  return leavesOf(asWritten(loaded), []).map(({ key, value }) => ({
    key,
    value,
    place: placeOf(key, loaded),
  }));
}

function leavesOf(value: unknown, key: KeyPath): Origin[] {
  if (Array.isArray(value) && value.length > 0)
    return value.map((item: unknown, index) => ({ key: [...key, index], value: item }));
  if (!isRecord(value)) return [{ key, value }];
  return Object.entries(value).flatMap(([name, child]) => leavesOf(child, [...key, name]));
}

function placeOf(key: KeyPath, { harness, blocks }: LoadedHarness): Place | undefined {
  function identity(value: unknown): unknown {
    return key[0] === 'skills' && isRecord(value) ? sourceOf(value as SkillEntry) : value;
  }
  const wanted = identity(valueAt(harness, key));
  const isItem = typeof key.at(-1) === 'number';
  const holder = isItem ? key.slice(0, -1) : key;
  for (const { layer, at } of blocks.toReversed()) {
    const own = valueAt(layer, holder);
    const candidates: unknown[] = isItem && Array.isArray(own) ? own : [own];
    const index = candidates.findLastIndex((value) => isDeepStrictEqual(identity(value), wanted));
    if (index >= 0) return isItem ? at(...holder, index) : at(...key);
  }
  return undefined;
}
