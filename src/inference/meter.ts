import { EventEmitter, once } from 'node:events';
import type { Config } from '../config/config.js';
import { dollars, howToLift, type Cap } from '../domain/budget.js';
import { FullsendError } from '../domain/errors.js';
import type { Metrics } from '../domain/outcome.js';
import type { Trace } from '../trace/trace.js';
import { costOf, inputTokens, priceOf } from './prices.js';
import type { Billing } from './provider.js';
import type { Usage } from './wires/wire.js';

const MAX_PARALLEL_REQUESTS = 16;
/** The agent is warned once this share of the cap is left, or this many requests like its last. */
const LOW = { share: 0.2, requests: 3 };

export interface Tariff extends Billing {
  provider: string;
  cap: Cap;
  budget: Config['budget'];
  /** Takes each request's tokens and cost. */
  trace?: Trace;
}

/** Closes a request, with no usage if it was free. `hungUp` means that we left before the answer was whole. */
type Settle = (usage: Usage | undefined, hungUp?: boolean) => void;

/** What one run has spent, and the gate that holds it to its cap. */
export class Meter {
  private readonly totals = { inputTokens: 0, outputTokens: 0, costUsd: 0, chargedUsd: 0 };
  private unpriced = false;
  private lastCharge = 0;
  /** The most that the provider may yet bill for answers that it finishes unheard. */
  private unheardUsd = 0;
  private readonly inFlight = new Set<{ worst: number }>();
  private readonly events = new EventEmitter().setMaxListeners(0);

  constructor(private readonly tariff: Tariff) {}

  hasPrice(model: string): boolean {
    return priceOf(this.tariff.provider, model, this.tariff.budget.prices) !== undefined;
  }

  get isLow(): boolean {
    const { usd } = this.tariff.cap;
    return usd - this.totals.chargedUsd <= Math.max(usd * LOW.share, this.lastCharge * LOW.requests);
  }

  /**
   * Lets a request go once the cap would hold even if all those in flight cost their worst, so that only
   * the last one let through can pass it.
   */
  async admit(model: string, worst: Usage, signal: AbortSignal): Promise<Settle> {
    const { cap } = this.tariff;
    for (;;) {
      signal.throwIfAborted();
      // Charged only now, since every run that is cancelled hangs up on its last request.
      this.totals.chargedUsd += this.unheardUsd;
      this.unheardUsd = 0;
      if (this.totals.chargedUsd >= cap.usd) throw this.exhausted();
      const promised = [...this.inFlight].reduce((sum, { worst }) => sum + worst, this.totals.chargedUsd);
      if (promised < cap.usd && this.inFlight.size < MAX_PARALLEL_REQUESTS) break;
      await once(this.events, 'settled', { signal });
    }
    const request = { worst: this.charge(model, worst) };
    this.inFlight.add(request);
    const began = Date.now();
    return (usage, hungUp) => {
      if (usage) this.add(model, usage, Date.now() - began);
      if (usage && hungUp && !this.tariff.stopsOnHangUp)
        this.unheardUsd += Math.max(
          0,
          this.charge(model, { ...usage, output: worst.output }) - this.lastCharge,
        );
      this.inFlight.delete(request);
      this.events.emit('settled');
    };
  }

  /** The totals, once the requests in flight have settled. */
  async reading(): Promise<Partial<Metrics>> {
    while (this.inFlight.size > 0) await once(this.events, 'settled');
    const round = (usd: number) => Math.round(usd * 1e6) / 1e6;
    const { costUsd, chargedUsd, ...tokens } = this.totals;
    const cost = this.unpriced && costUsd === 0 ? undefined : round(costUsd);
    return { ...tokens, costUsd: cost, chargedUsd: round(chargedUsd), cap: this.tariff.cap };
  }

  private add(model: string, usage: Usage, ms: number): void {
    const priced = this.hasPrice(model);
    this.unpriced ||= !priced;
    this.lastCharge = this.charge(model, usage);
    this.totals.inputTokens += inputTokens(usage);
    this.totals.outputTokens += usage.output;
    const costUsd = priced ? this.lastCharge : usage.usd;
    this.totals.costUsd += costUsd ?? 0;
    this.totals.chargedUsd += this.lastCharge;
    this.tariff.trace?.record({
      type: 'model_request',
      provider: this.tariff.provider,
      model,
      ms: Math.max(0, ms),
      inputTokens: inputTokens(usage),
      cacheReadTokens: usage.cacheRead,
      cacheWriteTokens: usage.cacheWrite,
      outputTokens: usage.output,
      costUsd: costUsd || (priced ? 0 : undefined),
    });
  }

  /** Without a price, `budget.tokens` count as `budget.run` dollars, which lets every cap hold. */
  private charge(model: string, usage: Usage): number {
    const { provider, budget, surcharge = 0 } = this.tariff;
    const price = priceOf(provider, model, budget.prices);
    const added = budget.prices[`${provider}/${model}`] ? 0 : Math.max(surcharge, usage.surcharge ?? 0);
    const usd = price
      ? costOf(usage, price) * (1 + added)
      : ((inputTokens(usage) + usage.output) / budget.tokens) * budget.run;
    return Math.max(usd, usage.usd ?? 0);
  }

  private exhausted(): FullsendError {
    const { cap, budget } = this.tariff;
    if (this.unpriced && cap.setting === 'budget.run')
      return new FullsendError(
        `The agent was stopped at its cap of ${budget.tokens} tokens, for a model with no known price.`,
        howToLift({ setting: 'budget.tokens' }),
      );
    return new FullsendError(`The agent was stopped at its cap of ${dollars(cap.usd)}.`, howToLift(cap));
  }
}
