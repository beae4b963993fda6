/** The process environment, read by an entry point and handed down. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** A shorter secret would be redacted from innocent text. */
export const SHORTEST_SECRET = 8;
