// Every runtime's tool calls and results cross the proxy, inside the model's answers and requests.
import { asText, isRecord } from '../domain/json.js';
import { withoutEscapes } from '../text/escapes.js';
import { removeInvisible } from '../text/sanitise.js';
import { redact, REDACTED } from '../text/secrets.js';
import type { Guard } from './guard.js';

/** The keys under which an answer's events bring the next piece of a text or of a tool's arguments. */
const PIECE = /"(?:partial_json|arguments|delta|text|content)":\s*"((?:[^"\\]|\\.)*)"/g;
/** A tool call is the model's own, and some APIs check that it comes back unchanged. */
const CALLS = /^(input|arguments|args)$/;
/** Images, and what ties a result to its call. */
const NOT_TEXT = /^(data|image_url|url|type|role|name|(\w+_)?id)$/;

/** Takes the events of one answer. It answers true at the one that would complete the canary. */
export function watchAnswer(guard: Guard): (event: string) => boolean {
  const place = "the model's answer";
  const [whole, pieces] = [guard.watch(place), guard.watch(place)];
  return (event) => whole(event) || [...event.matchAll(PIECE)].some(([, piece = '']) => pieces(piece));
}

/** Cleans what tools returned, before the model reads it. The same text always gives the same, which keeps the provider's cache. */
export class ToolResults {
  /** A request repeats all earlier results, so each is scanned only once. */
  private readonly cleaned = new Map<string, string>();

  constructor(
    private readonly guard: Guard,
    /** Follows a result that was changed, lest the agent take it for what a file holds. */
    private readonly notes: { invisible: string; secrets: string },
  ) {}

  /** In place. `history` is the conversation, in the shape of any of the APIs. */
  async clean(history: unknown): Promise<void> {
    for (const [holder, key] of resultTexts(history, false)) {
      const text = String(holder[key]);
      const clean = this.cleaned.get(text) ?? (await this.cleanText(text));
      holder[key] = clean;
      this.cleaned.set(text, clean);
    }
  }

  private async cleanText(written: string): Promise<string> {
    const { guard, notes } = this;
    const { cleansOutput, redactsOutput, canaryIn } = guard.settings;
    const plain = cleansOutput ? withoutEscapes(written) : written;
    // An edit has to match a file's own line endings.
    const visible = cleansOutput ? plain.replace(/[^\r\f]+/g, removeInvisible) : plain;
    const canaries = canaryIn ? guard.canaries : [];
    const unbaited = canaries.reduce((text, canary) => text.replaceAll(canary, REDACTED), visible);
    const clean = redactsOutput ? await redact(unbaited) : unbaited;

    const findings = [
      [visible !== plain, 'unicode_posttool', 'invisible characters'],
      [unbaited !== visible, 'canary_posttool', 'the canary token'],
      [clean !== unbaited, 'secret_redact_posttool', 'a secret'],
    ] as const;
    for (const [, scanner, what] of findings.filter(([found]) => found))
      guard.report({
        scanner,
        problem: `A tool's output held ${what}, which the model was not shown.`,
        critical: false,
      });
    return [clean, visible !== plain && notes.invisible, clean !== visible && notes.secrets]
      .filter((part) => part !== false)
      .join('\n\n');
  }
}

function* resultTexts(value: unknown, inResult: boolean): Generator<[Record<string, unknown>, string]> {
  if (typeof value !== 'object' || value === null) return;
  const holder = value as Record<string, unknown>;
  const isResult = inResult || (isRecord(value) && isToolResult(value));
  for (const [key, inner] of Object.entries(holder)) {
    if (!isResult && CALLS.test(key)) continue;
    if (typeof inner !== 'string') yield* resultTexts(inner, isResult || key === 'functionResponse');
    else if (isResult && !NOT_TEXT.test(key)) yield [holder, key];
  }
}

function isToolResult({ type, role }: Record<string, unknown>): boolean {
  return role === 'tool' || /^tool_result$|_call_output$/.test(asText(type) ?? '');
}
