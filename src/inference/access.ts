import { SHORTEST_SECRET } from '../domain/environment.js';
import { FullsendError } from '../domain/errors.js';
import type { Metrics } from '../domain/outcome.js';
import { Meter, type Tariff } from './meter.js';
import type { Authorise, ModelEndpoint } from './provider.js';
import { Warning } from './warning.js';
import type { Call, Json, Wire } from './wires/wire.js';
import { WIRES } from './wires/wires.js';

/** OpenAI's codes and Anthropic's. They come with the status of a rate limit, but waiting does not help. */
const OUT_OF_CREDIT =
  /"(insufficient_quota|credit_balance_exhausted|(organization|project)_(spend|usage)_limit_exceeded|enforced_spend_limit_reached)"/;

export interface AccessTerms extends Omit<Tariff, 'provider'> {
  /** The ids that the agent and its sub-agents are set to use. */
  models: string[];
  /** What the agent is told when its budget runs low. */
  warning: string;
  /** The job's known secrets, which the provider's keys and tokens join. */
  secrets: string[];
}

/** One run's use of a provider: signed in, metered, and stopped when it cannot go on. */
export class ModelAccess {
  readonly wire: Wire;
  readonly meter: Meter;
  private readonly warning: Warning;
  private readonly stopper = new AbortController();
  /** Fires, with the error that ends the run, when the cap is reached or the credential is dead. */
  readonly stopped = this.stopper.signal;

  private constructor(
    readonly endpoint: ModelEndpoint,
    readonly authorise: Authorise,
    private readonly terms: AccessTerms,
  ) {
    this.wire = WIRES[endpoint.wire];
    this.meter = new Meter({ ...terms, ...endpoint.billing, provider: endpoint.provider });
    this.warning = new Warning(this.wire, terms.warning);
  }

  static async open(endpoint: ModelEndpoint, terms: AccessTerms): Promise<ModelAccess> {
    const authorise = await endpoint.signIn((secret) => {
      if (secret.length >= SHORTEST_SECRET && !terms.secrets.includes(secret)) terms.secrets.push(secret);
    });
    return new ModelAccess(endpoint, authorise, terms);
  }

  /** Why a call must not go out. */
  objectionTo({ body, model, free }: Call): string | undefined {
    const feature = this.wire.forbidden(body);
    if (feature) return `"${feature}" would have the provider act outside the sandbox or the budget`;
    // Some models search the web, and some cost anything. Claude Code picks other Claude models for chores.
    const isChore = /claude[\w.@:-]*$/.test(model) && this.meter.hasPrice(model);
    return free || isChore || this.terms.models.includes(model)
      ? undefined
      : `"${model}" is not this agent's model`;
  }

  /** The body as it goes out. */
  outgoing(call: Call): Json {
    const body = this.wire.metered(call.body);
    if (call.free) return body;
    return this.warning.repeatedIn(body) ?? (this.meter.isLow ? this.warning.addedTo(body) : body);
  }

  stop(reason: FullsendError): void {
    this.stopper.abort(reason);
  }

  /** Hangs up on whatever is still in flight, and says what the run used. */
  close(): Promise<Partial<Metrics>> {
    this.stopper.abort();
    return this.meter.reading();
  }

  /** Takes the provider's refusal of a call, and returns the text that the sandbox may see of it. */
  refused({ model }: Call, status: number, body: string): string {
    const { keyName } = this.endpoint;
    const remedy = this.remedyIfLasting(model, status, body);
    // Runtimes would try again for minutes. Their patience stays for failures that can pass.
    if (remedy)
      this.stop(new FullsendError(`The model provider rejected ${keyName} (HTTP ${status}).`, remedy));
    // Some gateways quote the key that they reject.
    return this.terms.secrets.reduce((rest, secret) => rest.replaceAll(secret, `[${keyName}]`), body);
  }

  private remedyIfLasting(model: string, status: number, body: string): string | undefined {
    // Google answers a bad key with a 400, and the clouds a missing permission with a 403.
    if (status === 401 || (status === 400 && body.includes('API_KEY_INVALID')))
      return 'Replace it with one that is valid, then run the agent again.';
    if (
      status === 403 &&
      /^(vertex|bedrock)$/.test(this.endpoint.provider) &&
      this.terms.models.includes(model)
    )
      return `Allow that identity to invoke ${model}, and check that the model is enabled for it.`;
    if (status === 429 && OUT_OF_CREDIT.test(body))
      return 'Its account is out of credit or at a spending limit: add credit or raise the limit, then run the agent again.';
    return undefined;
  }
}
