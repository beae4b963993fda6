import { asObject, parseObject } from '../domain/json.js';
import { inputTokens } from './prices.js';
import { count, findEntry, type Call, type Json, type Usage, type Wire } from './wires/wire.js';

// For what the provider did not report. Each errs on the dear side.
const BYTES_PER_TOKEN = 3;
const HIDDEN_TOKENS_PER_SECOND = 100;
const LONGEST_ANSWER = 128_000;

const NOT_GENERATED = /^(id|type|object|model|.*signature|instructions|tools)$/i;
const NOTHING: Usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

/** The tokens of one request, read from its answer as that goes by. */
export class Bill {
  /** The most that the request is expected to use. */
  readonly worst: Usage;
  private readonly streams: boolean;
  private reported = NOTHING;
  private seenTokens = 0;
  /** `refused` is an error that came with status 200, before any output. */
  private state: 'waiting' | 'answering' | 'finished' | 'refused' = 'waiting';

  constructor(
    private readonly wire: Wire,
    { path, body }: Call,
    bytes: number,
  ) {
    this.streams = body.stream === true || /:stream|-stream$/.test(path);
    const output = wire.outputLimit(body) || LONGEST_ANSWER;
    this.worst = { ...NOTHING, cacheWrite: count(bytes / BYTES_PER_TOKEN), output };
  }

  read(json: string): void {
    const event = parseObject(json);
    findEntry(event, NOT_GENERATED, (_, value) => {
      if (typeof value === 'string') this.seenTokens += count(value.length / BYTES_PER_TOKEN);
      return false;
    });
    const report = this.wire.usageIn(event);
    if (report) {
      this.reported = highest(this.reported, report.usage);
      this.state = report.final ? 'finished' : 'answering';
    } else if (this.state === 'waiting') this.state = stateAfter(event);
  }

  /** Whether the provider has said all that it will. */
  get isSettled(): boolean {
    return this.state === 'finished' || this.state === 'refused';
  }

  /** The provider's own figures if it gave them in full. Otherwise an estimate: a model may think unseen all the while. */
  usage(seconds: number): Usage {
    const { reported, worst, state } = this;
    const hasInput = inputTokens(reported) > 0;
    if (state === 'refused' || (state === 'finished' && hasInput)) return reported;
    const estimate = Math.min(
      worst.output,
      Math.max(this.seenTokens, count(seconds * HIDDEN_TOKENS_PER_SECOND)),
    );
    return {
      ...reported,
      input: hasInput ? reported.input : worst.cacheWrite,
      output: Math.max(reported.output, estimate),
    };
  }

  /** For a request that was hung up on before its answer began. Unless it streams, the provider may finish it. */
  abandoned(seconds: number): Usage {
    return this.streams ? this.usage(seconds) : this.worst;
  }
}

/** For an event without usage, while there has been no output. */
function stateAfter({ type, error, response }: Json): 'waiting' | 'answering' | 'refused' {
  if (type === 'error' || error || asObject(response).error) return 'refused';
  return type === 'ping' || response ? 'waiting' : 'answering';
}

/** Figures are running totals, and a later event may leave some out. */
function highest(earlier: Usage, later: Usage): Usage {
  const entries = (Object.entries(later) as [keyof Usage, number][]).map(([key, value]) => [
    key,
    Math.max(value, earlier[key] ?? 0),
  ]);
  return Object.fromEntries(entries) as Usage;
}
