import { posix } from 'node:path';
import { inspectConfig } from '../../config/config.js';
import { diagnosticsOf } from '../../config/diagnostic.js';
import { sourceName } from '../../config/files.js';
import { stockAgentOf } from '../../config/stock.js';
import { parseYaml, valueAt } from '../../config/yaml.js';
import { asText } from '../../domain/json.js';
import { BUILTIN_PREFIX } from '../../domain/names.js';
import { setEntry } from '../agents/entries.js';
import { yamlFilesIn } from '../edit/draft.js';
import type { Migration } from './migration.js';

/** An entry of the base file is overridden in config.yaml, since a preset would write that file again. */
export async function rewriteSources({ draft, changes, notes, repointed }: Migration): Promise<void> {
  const file = await draft.configFile();
  for (const { name, source = '' } of (await inspectConfig(draft.sources)).config.agents) {
    const stock = stockAgentOf(source);
    if (!stock) continue;
    try {
      await setEntry(draft, name, { source: BUILTIN_PREFIX + stock, ref: undefined });
      repointed.push(name);
      changes.push({ file, change: `The source of ${name} is now builtin:${stock}.` });
    } catch (error) {
      notes.push(...diagnosticsOf(error, { file, line: 1 }));
    }
  }
}

/** Harnesses lie anywhere in the folder, and a base that several share need not be registered. */
export async function rewriteBases({ draft, changes, notes }: Migration): Promise<void> {
  for (const file of await yamlFilesIn(draft, draft.folder)) {
    const name = sourceName(draft.sources, posix.relative(draft.folder, file));
    try {
      const text = (await draft.read(file)) ?? '';
      const base = /^\uFEFF?["']?base\b/m.test(text) && asText(valueAt(parseYaml(text, name).data, ['base']));
      const stock = base && stockAgentOf(base);
      if (!stock) continue;
      await draft.set(file, ['base'], BUILTIN_PREFIX + stock);
      changes.push({ file, change: `The base is now builtin:${stock}.` });
    } catch (error) {
      notes.push(...diagnosticsOf(error, { file: name, line: 1 }));
    }
  }
}
