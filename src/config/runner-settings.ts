import { FullsendError } from '../domain/errors.js';

export type Settings = Readonly<Record<string, string>>;

/** Entries separated by commas or lines, in their own letter case. Unset means none. */
export function listSetting(settings: Settings, name: string): string[] {
  return (settings[name] ?? '')
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/** Undefined for a word that means neither on nor off. */
export function parseSwitch(text: string): boolean | undefined {
  const word = text.trim().toLowerCase();
  if (['on', 'true', 'yes', '1'].includes(word)) return true;
  return ['off', 'false', 'no', '0'].includes(word) ? false : undefined;
}

/** Unset or empty means off. */
export function switchSetting(settings: Settings, name: string): boolean {
  const text = settings[name]?.trim();
  if (!text) return false;
  return parseSwitch(text) ?? refuse(name, text, 'true or false');
}

/** A whole number, or undefined when the setting is unset or empty. */
export function numberSetting(settings: Settings, name: string): number | undefined {
  const text = settings[name]?.trim();
  if (!text) return undefined;
  return /^\d{1,9}$/.test(text) ? Number(text) : refuse(name, text, 'a whole number');
}

function refuse(name: string, text: string, expected: string): never {
  throw new FullsendError(
    `The setting ${name} is "${text}", which is not ${expected}.`,
    `Set it to ${expected} under env.runner in the agent's harness.`,
  );
}
