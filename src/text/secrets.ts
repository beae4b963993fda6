import { SHORTEST_SECRET } from '../domain/environment.js';
import type { Log, LogLevel } from './log.js';
import type { SecretSpan } from './secretlint.js';

export const REDACTED = '[REDACTED]';

/** The shapes that secretlint misses. Each starts only at the edge of a word, which keeps the search linear. */
const SHAPES = {
  github: /(?<![\w.-])ghs_\d+_[\w-]+\.[\w-]+\.[\w-]+/g,
  jwt: /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/g,
  anthropic: /(?<![\w-])sk-ant-[a-z]+\d\d-[\w-]{40,}/g,
  aws: /\b(?:AKIA|ASIA)(?!\w{9}EXAMPLE)[A-Z2-7]{16}\b/g,
  gcp: /(?<![\w-])(?:ya29\.[\w.-]{30,}|AIza[\w-]{35})/g,
  // Also a key whose end was cut off, or whose lines carry a diff's or a quote's prefix.
  privatekey:
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[\s>-]|\\[rn]){0,40}[A-Za-z0-9+/=]{40,200}){2,500}(?:(?:[\s>-]|\\[rn]){1,40}[A-Za-z0-9+/=]{0,40}(?:[\s>+-]|\\[rn]){0,40}-----END [A-Z ]{0,30}-----)?/g,
};

function knownSpans(text: string, known: string[]): SecretSpan[] {
  const forms = known
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(secret),
      Buffer.from(secret).toString('base64').replace(/=+$/, ''),
    ]);
  const spans: SecretSpan[] = [];
  for (const form of new Set(forms)) {
    for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length)) {
      spans.push({ rule: 'known', start, end: start + form.length });
    }
  }
  return spans;
}

function shapedSpans(text: string): SecretSpan[] {
  return Object.entries(SHAPES).flatMap(([rule, shape]) =>
    Array.from(text.matchAll(shape), ({ 0: match, index }) => ({
      rule,
      start: index,
      end: index + match.length,
    })),
  );
}

async function secretSpans(text: string, known: string[]): Promise<SecretSpan[]> {
  const { secretlintSpans } = await import('./secretlint.js');
  return inOrder([...(await secretlintSpans(text)), ...shapedSpans(text), ...knownSpans(text, known)]);
}

/** With overlapping spans joined. */
function inOrder(spans: SecretSpan[]): SecretSpan[] {
  const joined: SecretSpan[] = [];
  for (const span of spans.sort((one, other) => one.start - other.start)) {
    const last = joined.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

/** Which kind of secret starts on which line, counted from 1. Never the secret itself. */
export async function findSecrets(text: string): Promise<{ rule: string; line: number }[]> {
  let line = 1;
  let counted = 0;
  return (await secretSpans(text, [])).map(({ rule, start }) => {
    for (; counted < start; counted++) if (text[counted] === '\n') line++;
    return { rule, line };
  });
}

/** `known` are the run's own credentials, whatever their shape. */
export async function redact(text: string, known: string[] = []): Promise<string> {
  return without(await secretSpans(text, known), text);
}

/** A log that never shows `known`, which may still grow. A line cannot wait for secretlint, so an agent's words need `redact` too. */
export function redactingLog(log: Log, known: string[]): Log {
  const at = (level: LogLevel) => (text: string) =>
    log[level](without(inOrder([...shapedSpans(text), ...knownSpans(text, known)]), text));
  return { info: at('info'), warn: at('warn'), error: at('error') };
}

function without(spans: SecretSpan[], text: string): string {
  let redacted = '';
  let copied = 0;
  for (const { start, end } of spans) {
    redacted += text.slice(copied, start) + REDACTED;
    copied = end;
  }
  return redacted + text.slice(copied);
}

/** Redacts each string of a JSON value alone, so that its structure survives. */
export async function redactJson(value: unknown, known: string[] = []): Promise<unknown> {
  if (typeof value === 'string') return redact(value, known);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Promise.all(value.map((item) => redactJson(item, known)));
  const entries = Object.entries(value).map(async ([key, item]) => [
    await redact(key, known),
    await redactJson(item, known),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}
