import { loadConfig } from '../../config/config.js';
import { loadHarness } from '../../config/harness.js';
import { asWritten, originsOf } from '../../config/provenance.js';
import { keyName } from '../../config/schema-errors.js';
import { withSlashes } from '../../domain/platform.js';
import { addAgent } from '../../setup/agents/add.js';
import { listAgents } from '../../setup/agents/list.js';
import { newAgent, type NewAgentFlags } from '../../setup/agents/new.js';
import { removeAgent } from '../../setup/agents/remove.js';
import { setAgent } from '../../setup/agents/set.js';
import { updateAgent } from '../../setup/agents/update.js';
import { saveChanges, type Draft } from '../../setup/edit/draft.js';
import { inline } from '../../setup/edit/yaml-layout.js';
import { columns } from '../../text/figures.js';
import { fullsendDirOnDisk } from '../context/checkout.js';
import { openDraft } from '../context/draft.js';
import { openSources } from '../context/sources.js';
import { installRoot, print, printJson } from '../terminal.js';

export interface AgentFlags extends NewAgentFlags {
  fullsendDir?: string;
  json?: boolean;
  dryRun?: boolean;
}

/** Wider values would push every other line's origin off the screen. */
const WIDEST_COLUMN = 60;

export function create(name: string | undefined, flags: AgentFlags): Promise<void> {
  return edit(flags, (draft) => newAgent(draft, { ...flags, name }, installRoot));
}

export function add(source: string, flags: AgentFlags): Promise<void> {
  return edit(flags, (draft) => addAgent(draft, withSlashes(source), flags.name));
}

export function set(name: string, flags: AgentFlags): Promise<void> {
  return edit(flags, (draft) => setAgent(draft, name, flags));
}

export function update(name: string, ref: string | undefined, flags: AgentFlags): Promise<void> {
  return edit(flags, (draft) => updateAgent(draft, name, ref));
}

export function remove(name: string, flags: AgentFlags): Promise<void> {
  return edit(flags, (draft) => removeAgent(draft, name));
}

export async function list(flags: AgentFlags): Promise<void> {
  const agents = await listAgents(await openSources(flags));
  if (flags.json) {
    printJson({ agents });
    return;
  }
  const rows = agents.map(({ name, source, reason = 'yes' }) => [name, source.replace(/#.*/, ''), reason]);
  printTable([['NAME', 'SOURCE', 'RUNS'], ...rows]);
}

export async function show(name: string, flags: AgentFlags): Promise<void> {
  const sources = await openSources(flags);
  const loaded = await loadHarness(name, (await loadConfig(sources)).config, sources);
  if (flags.json) {
    printJson(asWritten(loaded));
    return;
  }
  printTable(
    originsOf(loaded).map(({ key, value, place }) => [
      `${keyName(key).slice(1, -1)}: ${inline(value)}`,
      `# ${place ? `${place.file}:${place.line}` : 'default'}`,
    ]),
  );
}

/** `change` gives a sentence on what it did. */
async function edit(flags: AgentFlags, change: (draft: Draft) => Promise<string>): Promise<void> {
  const { draft, top } = await openDraft({ fullsendDir: await fullsendDirOnDisk(flags.fullsendDir) });
  const summary = await change(draft);
  const { changes } = draft;
  if (!flags.dryRun) await saveChanges(changes, top);
  if (flags.json) {
    printJson({ summary, written: !flags.dryRun, files: changes.map(({ path }) => path) });
    return;
  }
  for (const { path, before, after } of changes) {
    print(flags.dryRun ? `${path} would be:` : `${before === undefined ? 'created' : 'changed'}  ${path}`);
    if (flags.dryRun) print(after, 'dim');
  }
  print(flags.dryRun ? 'Nothing was written.' : summary);
}

function printTable(rows: string[][]): void {
  print(columns(rows, WIDEST_COLUMN));
}
