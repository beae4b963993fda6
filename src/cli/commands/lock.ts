import { writeFile } from 'node:fs/promises';
import { agentNames } from '../../config/agent-names.js';
import { loadConfig, type Config } from '../../config/config.js';
import { formatDiagnostic } from '../../config/diagnostic.js';
import { sourceName } from '../../config/files.js';
import { LOCK_FILE } from '../../config/remote/lock.js';
import { lockAgents, type Locked, type LockOptions } from '../../config/remote/relock.js';
import { FullsendError } from '../../domain/errors.js';
import { openSources } from '../context/sources.js';
import { log, print, printJson } from '../terminal.js';

export interface LockFlags extends Omit<LockOptions, 'config' | 'sources'> {
  fullsendDir?: string;
  json?: boolean;
  all?: boolean;
  offline?: boolean;
  forge?: Config['forge'];
}

export async function lock(name: string | undefined, flags: LockFlags): Promise<void> {
  if (name && flags.all)
    throw new FullsendError(`Both ${name} and --all were given.`, 'Give one of the two.');
  const sources = await openSources(flags);
  const loaded = await loadConfig(sources);
  const config = { ...loaded.config, forge: flags.forge ?? loaded.config.forge };
  const { text, agents, warnings } = await lockAgents(name ? [name] : agentNames(config), {
    ...flags,
    config,
    sources,
  });
  for (const warning of new Set([...loaded.warnings, ...warnings].map(formatDiagnostic))) log.warn(warning);
  const file = sourceName(sources, LOCK_FILE);
  if (text) await writeFile(file, text);

  if (flags.json) printJson({ file, agents });
  else describe({ text, agents }, file);
}

function describe({ text, agents }: Omit<Locked, 'warnings'>, file: string): void {
  const listed = agents.filter(({ dependencies, changed }) => dependencies > 0 || changed);
  for (const { agent, dependencies, changed } of listed)
    print(
      `${agent}: ${dependencies} remote ${dependencies === 1 ? 'resource' : 'resources'}, ${changed ? 'locked' : 'unchanged'}`,
    );
  if (text) print(`Commit ${file}.`);
  else
    print(listed.length > 0 ? `${file} is up to date.` : 'Nothing is remote, so there is nothing to lock.');
}
