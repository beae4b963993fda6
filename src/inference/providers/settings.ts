import type { Environment } from '../../domain/environment.js';
import { FullsendError } from '../../domain/errors.js';
import type { Credential, ModelEndpoint, Provider, WireName } from '../provider.js';

/** One row of the table of providers. */
export interface Definition extends Omit<Provider, 'name' | 'models' | 'endpoint'> {
  /** It serves only the models that have a price. The others add models daily, or let their users name them. */
  listedInFull?: boolean;
  connect: (wire: WireName) => Omit<ModelEndpoint, 'provider' | 'wire'>;
}

/** A value, with the name under which the user set it. */
export interface Setting {
  name: string;
  value: string;
}

/** The first that is set. An unset secret reaches a job as an empty string, and a pasted one often ends in a newline. */
export function firstSet(candidates: Environment): Setting | undefined {
  return Object.entries(candidates)
    .map(([name, value = '']) => ({ name, value: value.trim() }))
    .find(({ value }) => value);
}

export function variable(environment: Environment, ...names: string[]): Setting | undefined {
  return firstSet(Object.fromEntries(names.map((name) => [name, environment[name]])));
}

export function required(setting: Setting | undefined, name: string): Setting {
  if (setting) return setting;
  throw new FullsendError(
    `${name} is empty or not set.`,
    name.includes('.')
      ? 'Set it in config.yaml.'
      : 'Export it, or in a workflow add it as a repository secret and pass it under `env:`.',
  );
}

export function shaped({ name, value }: Setting, pattern: RegExp, example: string): string {
  if (pattern.test(value)) return value;
  throw new FullsendError(`${name} is malformed.`, `Write it like ${example}.`);
}

/** Without its last slash. */
export function baseUrl({ name, value }: Setting): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return value.replace(/\/+$/, '');
  throw new FullsendError(`${name} is not an http or https URL.`, 'Correct it, or remove it.');
}

export function urlIn(environment: Environment, name: string, usual: string): string {
  return baseUrl(variable(environment, name) ?? { name, value: usual });
}

/** `version` is the start of the path that, by the provider's custom, its base URL already holds. */
export function under(base: string, version = ''): ModelEndpoint['address'] {
  return ({ path, body }) => ({ url: base + path.slice(version.length), body });
}

export function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}

/** A key that the user has stored. Without a header's name it is sent as a bearer token. */
export function storedKey({ name, value }: Setting, header?: string): Credential {
  if (/[^\x21-\x7e]/.test(value))
    throw new FullsendError(
      `${name} has a space, a line break or another stray character inside it.`,
      'Set it again, to the key alone.',
    );
  return {
    keyName: name,
    signIn(onSecret) {
      onSecret(value);
      return Promise.resolve(() => Promise.resolve(header ? { [header]: value } : bearer(value)));
    },
  };
}
