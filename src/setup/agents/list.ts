import { agentNames } from '../../config/agent-names.js';
import { findEntry, inspectConfig } from '../../config/config.js';
import { throwOnError } from '../../config/diagnostic.js';
import type { Sources } from '../../config/files.js';
import { BUILTIN_PREFIX } from '../../domain/names.js';
import { configGate } from '../../route/gates.js';

export interface Listed {
  name: string;
  source: string;
  enabled: boolean;
  /** Why it does not run. */
  reason: string | undefined;
}

export async function listAgents(sources: Sources): Promise<Listed[]> {
  const { config, diagnostics } = await inspectConfig(sources);
  throwOnError(diagnostics);
  return agentNames(config).map((name) => {
    const reason = configGate(name, config)?.reason;
    return {
      name,
      source: findEntry(config, name)?.source ?? BUILTIN_PREFIX + name,
      enabled: !reason,
      reason,
    };
  });
}
