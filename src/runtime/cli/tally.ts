import type { StreamEvent, Usage } from './events.js';

/** What a conversation has used: the CLI's last total, plus the requests since. */
export class Tally {
  private toolCalls = 0;
  private settled: Usage = { inputTokens: 0, outputTokens: 0 };
  private readonly since = new Map<string | number, Usage>();

  add(event: StreamEvent): void {
    if (event.type === 'call') this.toolCalls += 1;
    if (event.type === 'usage') this.since.set(event.id ?? this.since.size, event);
    if (event.type === 'total' && event.inputTokens >= this.settled.inputTokens) {
      this.settled = event;
      this.since.clear();
    }
  }

  totals(): Usage & { toolCalls: number } {
    const parts = [this.settled, ...this.since.values()];
    const total = (field: keyof Usage) => parts.reduce((sum, part) => sum + (part[field] ?? 0), 0);
    // The CLIs put a model whose price they do not know at nothing.
    const costUsd = total('costUsd');
    return {
      toolCalls: this.toolCalls,
      inputTokens: total('inputTokens'),
      outputTokens: total('outputTokens'),
      ...(costUsd > 0 && { costUsd }),
    };
  }
}
