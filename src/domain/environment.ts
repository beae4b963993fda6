/** The process environment, read by an entry point and handed down. */
export type Environment = Readonly<Record<string, string | undefined>>;
