import type { Config } from '../config/config.js';
import type { Environment } from '../domain/environment.js';
import type { Call, WireName } from './wires/wire.js';

export type { WireName };

export interface ProviderSettings {
  environment: Environment;
  config: Pick<Config, 'inference' | 'budget'>;
}

/** The sizes of Claude. Each provider's ids for them are from the catalogue in @earendil-works/pi-ai 1.11.0. */
export const SHORT_NAMES = ['opus', 'sonnet', 'haiku', 'fable'] as const;
export type ShortNames = Record<(typeof SHORT_NAMES)[number], string>;

export interface Provider {
  name: string;
  /** Another spelling that people use before a model's id. */
  otherName?: string;
  /** Absent where it does not serve Claude. */
  shortNames?: ShortNames;
  /** What an agent that names no model gets there, if not Claude. */
  usualModel?: string;
  /** Whether anything is set for it. What is set may still be incomplete or wrong. */
  present: boolean;
  /** What to set in order to use it. */
  setting: string;
  /** Undefined where it may serve any id. */
  models: string[] | undefined;
  /** The APIs over which it serves a model, best first. */
  wires(model: string): WireName[];
  /** Throws if a setting is missing or malformed. */
  endpoint(wire: WireName): ModelEndpoint;
}

/** The headers that carry the credential for one request. */
export type Authorise = (request: { url: URL; body: string }) => Promise<Record<string, string>>;

export interface Credential {
  /** The setting that holds the credential or leads to it. */
  keyName: string;
  /** Makes the first exchange, if there is one. Every key and token, now and later, goes to `onSecret`. */
  signIn(onSecret: (secret: string) => void): Promise<Authorise>;
}

/** How an endpoint bills, beyond its prices. */
export interface Billing {
  /** It is known to stop work when its client hangs up. Others may finish the answer, and bill it. */
  stopsOnHangUp?: boolean;
  /** What it adds to every list price, as a share of that. */
  surcharge?: number;
}

/** Where model requests really go. Only the host ever holds this. */
export interface ModelEndpoint extends Credential {
  provider: string;
  billing?: Billing;
  /** What the runtime speaks. */
  wire: WireName;
  /** Turns a call from the sandbox into the provider's own. */
  address(call: Call): { url: string; body: object };
}
