import { FullsendError } from '../domain/errors.js';
import { BUILTIN_ROLES } from '../domain/names.js';
import type { Config } from './config.js';
import { nearest } from './nearest.js';

export function unknownAgent(agent: string, config: Config): FullsendError {
  const meant = nearest(agent, agentNames(config));
  return new FullsendError(
    `There is no agent named ${agent}.`,
    meant ? `Did you mean ${meant}?` : 'Register it with a `source` under `agents` in config.yaml.',
  );
}

/** The built-in agents and those with a `source`, enabled or not. */
export function agentNames({ agents }: Config): string[] {
  const registered = agents.filter(({ source }) => source).map(({ name }) => name);
  return [...new Set([...Object.keys(BUILTIN_ROLES), ...registered])];
}
