import type { Conversation } from '../runtime.js';
import type { StreamEvent, Tokens } from './stream.js';

/** What a conversation has used. Each result brings exact totals; until then, replies give a lower bound. */
export class Tally {
  private model: string | undefined;
  private toolCalls = 0;
  private settled: Tokens & { costUsd?: number } = { inputTokens: 0, outputTokens: 0 };
  /** By id, since a reply is reported once for each of its blocks. */
  private readonly sinceResult = new Map<string, Tokens>();

  add(event: StreamEvent): void {
    if (event.type === 'init') this.model = event.model;
    if (event.type === 'reply') {
      this.toolCalls += event.calls.length;
      this.sinceResult.set(event.id, { inputTokens: event.inputTokens, outputTokens: event.outputTokens });
    }
    if (event.type === 'result' && event.inputTokens >= this.settled.inputTokens) {
      this.settled = {
        inputTokens: event.inputTokens,
        outputTokens: event.outputTokens,
        costUsd: event.costUsd,
      };
      this.sinceResult.clear();
    }
  }

  totals(): ReturnType<Conversation['usage']> {
    const totals = { ...this.settled, model: this.model, toolCalls: this.toolCalls };
    for (const { inputTokens, outputTokens } of this.sinceResult.values()) {
      totals.inputTokens += inputTokens;
      totals.outputTokens += outputTokens;
    }
    return totals;
  }
}
