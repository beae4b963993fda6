import { entryWarnings, type AgentEntry } from '../config/agent-entries.js';
import { diagnosticsOf, warningAt } from '../config/diagnostic.js';
import type { Block } from '../config/harness-block.js';
import type { Layer } from '../config/harness-layer.js';
import { isStep, type Reference } from '../config/references.js';
import { stockAgentOf } from '../config/stock.js';
import { BUILTIN_PREFIX, isBuiltinAgent } from '../domain/names.js';
import type { CheckExpression } from './expressions.js';
import { checkFilters } from './polling.js';
import type { Finding } from './report.js';

/** What one file, or one block of a config file, shows by itself. */
export async function checkLayer(layer: Layer, check: CheckExpression): Promise<Finding[]> {
  const { own, conditionals, base, diagnostics } = layer;
  const blocks = [own, ...conditionals];
  const view = own.layer.entity_kinds && 'entity';
  const found = await Promise.all([
    own.layer.trigger ? check(own.layer.trigger, 'trigger', { ...own.at('trigger'), view }) : [],
    ...conditionals.map(async ({ when, at }) =>
      when === undefined ? [] : check(when, 'when', { ...at('when'), view }),
    ),
    ...blocks.flatMap(({ references }) => references.filter(isStep).map(checkStep)),
  ]);
  return [
    ...diagnostics,
    ...found.flat(),
    ...blocks.flatMap(hostFileWarnings),
    ...checkFilters(own),
    ...migrationHint(base),
  ];
}

/** In a run, a faulty entry only stops its agent. Here it is an error. */
export function checkEntry(entry: AgentEntry): Finding[] {
  return [...entry.faults, ...entryWarnings({ ...entry, faults: [] })];
}

export function migrationHint(harness: Reference | undefined): Finding[] {
  const agent = harness?.url && stockAgentOf(harness.url);
  if (!agent) return [];
  const problem = `This is the Go implementation's ${agent} harness, whose scripts run on the host in one job with the agent.`;
  return [
    warningAt(
      harness.place,
      problem,
      `\`fullsend migrate\` changes it to builtin:${agent} and keeps your settings.`,
    ),
  ];
}

/** A harness that sets up OpenShell's network by itself is expected to bring the policy that goes with it. */
export function policyWarning({ own: { layer, at }, conditionals, base }: Layer): Finding[] {
  const hasPolicy = layer.policy ?? conditionals.some((block) => block.layer.policy);
  if (base || hasPolicy || !layer.providers?.length) return [];
  const problem = 'The harness has `providers` but no `policy`, so the default policy applies.';
  return [
    warningAt(
      at('providers'),
      problem,
      'Add a `policy` if it needs another, or must also run on the Go implementation.',
    ),
  ];
}

function hostFileWarnings({ layer, at }: Block): Finding[] {
  return (layer.host_files ?? []).flatMap(({ src, optional }, index) =>
    optional || !src.startsWith('/')
      ? []
      : warningAt(
          at('host_files', index, 'src'),
          `The host file ${src} is required, but is not part of the configuration: the run fails unless a script or an earlier step creates it.`,
          'Add `optional: true` if the agent can do without it.',
        ),
  );
}

async function checkStep({ path, field, place }: Reference): Promise<Finding[]> {
  // The steps take longer to load than the rest takes to check, so the usual names do without.
  const name = path.slice(BUILTIN_PREFIX.length);
  if (isBuiltinAgent(name) || name === 'effects') return [];
  try {
    (await import('../pipeline/steps.js')).namedStep(String(field.at(-1)), path);
    return [];
  } catch (error) {
    return diagnosticsOf(error, place);
  }
}
