/** A value, and where it was set, in words for people. */
export interface Chosen<T> {
  value: T;
  source: string;
}

export interface Settings {
  runtime: Chosen<string> | undefined;
  model: Chosen<string> | undefined;
  effort: Chosen<string> | undefined;
  tools: Chosen<string[]> | undefined;
}

/** Both are sentences for the user. A problem stops the run. */
export interface Findings {
  problems: string[];
  warnings: string[];
}

export function oneOf(choices: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
}

/** How a setting is shown to people. Empty if it is not set. */
export function line(name: string, chosen: Chosen<string | string[]> | undefined): string {
  return chosen ? `${name}: ${[chosen.value].flat().join(', ') || 'none'} (${chosen.source})` : '';
}
