// Lenient readers for what other programs print, where a missing or mistyped field counts as absent.

export function parseObject(text: string): Record<string, unknown> {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return {};
  }
}

export function asObject(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A lone value counts as a list of one. */
export function asList(value: unknown): unknown[] {
  return [value ?? []].flat();
}

export function asText(value: unknown): string | undefined {
  return typeof value === 'string' && value ? value : undefined;
}
