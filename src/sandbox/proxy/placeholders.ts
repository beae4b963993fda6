import type { IncomingHttpHeaders } from 'node:http';

const PREFIX = 'fullsend-placeholder-';
const PLACEHOLDER = new RegExp(`${PREFIX}(\\w+)`, 'g');

/** What a variable holds in the sandbox. It is no secret: what it stands for depends on where it is sent. */
export function placeholderFor(variable: string): string {
  return PREFIX + variable;
}

/** The variables whose placeholders a text holds. */
export function placeholdersIn(text: string): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), ([, variable = '']) => variable);
}

export function placeholdersAmong(headers: IncomingHttpHeaders): string[] {
  return [
    ...new Set(
      Object.values(headers).flatMap((value) => placeholdersIn(basicOf(String(value)) ?? String(value))),
    ),
  ];
}

export function withRealValues(
  headers: IncomingHttpHeaders,
  values: Map<string, string>,
): IncomingHttpHeaders {
  const swap = (text: string) =>
    text.replace(PLACEHOLDER, (whole, variable: string) => values.get(variable) ?? whole);
  const entries = Object.entries(headers).map(([name, value]) => {
    const login = basicOf(String(value));
    return [
      name,
      login ? `Basic ${Buffer.from(swap(login)).toString('base64')}` : swap(String(value)),
    ] as const;
  });
  return Object.fromEntries(entries);
}

/** The `user:password` of a Basic header that has a placeholder inside it. */
function basicOf(value: string): string | undefined {
  const login = Buffer.from(/^basic +([a-z0-9+/=]+)$/i.exec(value)?.[1] ?? '', 'base64').toString();
  return login.includes(PREFIX) ? login : undefined;
}
