import { agentNames, unknownAgent } from '../../config/agent-names.js';
import { findEntry, inspectConfig } from '../../config/config.js';
import { throwOnError } from '../../config/diagnostic.js';
import { entryLayers } from '../../config/entry-layers.js';
import { FullsendError } from '../../domain/errors.js';
import { includesName } from '../../domain/names.js';
import type { Draft } from '../edit/draft.js';
import { setEntry } from './entries.js';

const SETTINGS = ['runtime', 'model', 'effort'] as const;

export type Tuning = Partial<Record<(typeof SETTINGS)[number], string>>;

export async function setAgent(draft: Draft, name: string, tuning: Tuning): Promise<string> {
  const given = SETTINGS.filter((key) => tuning[key] !== undefined);
  if (given.length === 0)
    throw new FullsendError('There is nothing to set.', 'Give --runtime, --model or --effort.');
  const { config } = await inspectConfig(draft.sources);
  if (!includesName(agentNames(config), name)) throw unknownAgent(name, config);

  await setEntry(
    draft,
    name,
    Object.fromEntries(given.map((key) => [key, tuning[key]?.trim() || undefined])),
  );
  const entry = findEntry((await inspectConfig(draft.sources)).config, name);
  if (entry) throwOnError([...entry.faults, ...entryLayers(entry).flatMap(({ diagnostics }) => diagnostics)]);
  return `${name}: ${given.map((key) => `${key} is ${entry?.[key] ?? 'not set in its entry'}`).join(', ')}.`;
}
