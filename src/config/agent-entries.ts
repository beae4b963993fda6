import { posix } from 'node:path';
import type { ConfigFile } from '#generated/config';
import { isRecord } from '../domain/json.js';
import { isBuiltinAgent } from '../domain/names.js';
import type { Conformed } from './conform.js';
import { errorAt, warningAt, type Diagnostic } from './diagnostic.js';
import { perKey } from './merge.js';
import { type KeyPath, type Locate } from './yaml.js';

type WrittenEntry = Exclude<NonNullable<ConfigFile['agents']>[number], string>;

/** One agent's entry in `agents`, over both config files. */
export interface AgentEntry extends Omit<WrittenEntry, 'harness' | 'subagents'> {
  name: string;
  subagents?: Record<string, string>;
  /** Where it is written, base file first, with the `harness` block and the other keys found there. */
  origins: { at: Locate; path: KeyPath; harness: unknown; keys: string[] }[];
  /** What is wrong with it. Only this agent is stopped. */
  faults: Diagnostic[];
}

export type FileEntry = Omit<AgentEntry, 'subagents'> & Pick<WrittenEntry, 'subagents'>;

/** One file's entries, the last of each name. An error among the diagnostics makes the whole file unusable. */
export function readEntries(
  { data, errors }: Conformed<ConfigFile>,
  at: Locate,
): { entries: FileEntry[]; diagnostics: Diagnostic[] } {
  const entries = new Map<string, FileEntry>();
  const diagnostics: Diagnostic[] = [];
  const states = new Set<string>();
  for (const [index, item] of (data.agents ?? []).entries()) {
    const path = ['agents', index];
    const written: WrittenEntry = isRecord(item) ? item : typeof item === 'string' ? { source: item } : {};
    const enabled = written.enabled !== false;
    const own = errors.filter((error) => error.path[0] === 'agents' && error.path[1] === String(index));
    // An entry whose name is not valid still counts, as one that cannot run.
    const name = nameOf({
      ...written,
      name: written.name ?? own.find(({ path }) => path[2] === 'name')?.value,
    });
    if (!name) {
      // Whatever a nameless disabled entry was meant to stop must not run.
      const report = enabled ? warningAt : errorAt;
      diagnostics.push(
        report(at(...path), `\`agents[${index}]\` names no agent.`, 'Give it a `name` or a `source`.'),
      );
      continue;
    }
    const state = `${name.toLowerCase()} ${String(enabled)}`;
    if (states.has(state)) {
      diagnostics.push(
        errorAt(at(...path), `\`agents\` lists ${name} twice.`, 'Merge the two entries into one.'),
      );
    }
    states.add(state);

    const faults = own.map(({ diagnostic }) => diagnostic);
    const { harness, ...settings } = written;
    const origin = { at, path, harness, keys: Object.keys(settings) };
    entries.set(name.toLowerCase(), { ...settings, name, origins: [origin], faults });
  }
  return { entries: [...entries.values()], diagnostics };
}

/** Merges the files' entries by name, key by key. */
export function layerEntries(entries: FileEntry[]): AgentEntry[] {
  const byName = new Map<string, AgentEntry>();
  for (const entry of entries) {
    const base = byName.get(entry.name.toLowerCase());
    const subagents = Object.entries(perKey(base?.subagents, entry.subagents) ?? {}).filter(
      (pair): pair is [string, string] => pair[1] !== null,
    );
    byName.set(entry.name.toLowerCase(), {
      ...base,
      ...entry,
      subagents: Object.fromEntries(subagents),
      origins: [...(base?.origins ?? []), ...entry.origins],
      faults: [...(base?.faults ?? []), ...entry.faults],
    });
  }
  return [...byName.values()];
}

/** Where the entry, or one of its keys, is written in the file that has the last word. */
export function placeOf({ origins }: AgentEntry, ...key: KeyPath): Pick<Diagnostic, 'file' | 'line'> {
  const { at, path } = origins.reduce((_, later) => later);
  return at(...path, ...key);
}

/** What a person would want to know about an entry, though the other agents run. */
export function entryWarnings(entry: AgentEntry): Diagnostic[] {
  const { name, faults, source, trigger } = entry;
  if (faults.length > 0) {
    return faults.map((fault) => ({
      ...fault,
      severity: 'warning',
      remedy: `${fault.remedy} Until then ${name} does not run.`,
    }));
  }
  if (!isBuiltinAgent(name) && !source) {
    const remedy =
      name.toLowerCase() === 'coder'
        ? 'The agents with that role are named code and fix.'
        : 'Add a `source`, or correct the name.';
    return [
      warningAt(
        placeOf(entry),
        `${name} is not a built-in agent and has no \`source\`, so its entry has no effect.`,
        remedy,
      ),
    ];
  }
  const isPolled = entry.origins.some(({ harness }) => isRecord(harness) && 'entity_kinds' in harness);
  if (trigger && !isPolled && (name === 'code' || name === 'fix')) {
    return [
      warningAt(
        placeOf(entry, 'trigger'),
        `A \`trigger\` on ${name} has no effect.`,
        'Remove it, or put it on a custom agent.',
      ),
    ];
  }
  return [];
}

/** What an agent is called unless its entry has a `name`. */
export function nameInSource(source: string): string {
  return posix.parse(source.replace(/^builtin:|#.*/g, '')).name;
}

function nameOf({ name, source }: Record<string, unknown> | WrittenEntry): string {
  const stem = typeof source === 'string' ? nameInSource(source) : '';
  const found = typeof name === 'string' && name ? name : stem;
  return isBuiltinAgent(found.toLowerCase()) ? found.toLowerCase() : found;
}
