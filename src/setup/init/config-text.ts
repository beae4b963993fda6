import { BUILTIN_ROLES, type BuiltinAgent } from '../../domain/names.js';
import { inline } from '../edit/yaml-layout.js';
import { schemaComment } from '../templates.js';
import { ALL_AGENTS, type Choices } from './choices.js';
import type { Commands } from './commands.js';

const CODERS = ['code', 'fix'] as const;

/** Says only what was chosen or found, so that the preset and the defaults decide the rest. */
export function configText(
  choices: Choices,
  { commands, hasPreset }: { commands: Commands; hasPreset: boolean },
): string {
  const agents = choices.agents ?? ALL_AGENTS;
  const roles = [...new Set(agents.map((agent) => BUILTIN_ROLES[agent]))];
  const served = agents.filter((agent) => agent === 'triage' || agent === 'review');
  const entries = roles.includes('coder') ? coderEntries(agents, commands) : [];
  const lines = [
    schemaComment('config'),
    choices.forge === 'gitlab' && 'forge: gitlab',
    (choices.agents ?? !hasPreset) &&
      `roles: ${inline(roles)} # the built-in agents that run; coder is code and fix`,
    choices.public && `public: ${inline(served)} # these also serve people without access`,
    entries.length > 0 &&
      'agents: # in the sandbox, `setup` runs before the agent and `verify` checks its work',
    ...entries.map((entry) => `  - { ${entry} }`),
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

/** The two share a role, so only an entry can stop one of them. */
function coderEntries(agents: BuiltinAgent[], commands: Commands): string[] {
  const given = Object.entries<string[]>({ ...commands }).filter(([, list]) => list.length > 0);
  const checks = `{ ${given.map(([key, list]) => `${key}: ${inline(list)}`).join(', ')} }`;
  return CODERS.flatMap((name) => {
    if (!agents.includes(name)) return `name: ${name}, enabled: false`;
    return given.length > 0 ? `name: ${name}, harness: ${checks}` : [];
  });
}
