import { withoutEscapes } from './escapes.js';

export interface Log {
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

export type LogLevel = keyof Log;

/** Text that neither a terminal nor the Actions runner will act on. */
export function neutralise(text: string): string {
  return (
    withoutEscapes(text)
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
      .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '')
      // The runner takes `::` after any white space at the start of a line, and `##[` anywhere.
      .replace(/^((?:[^\S\n]|\p{Cf})*:)(?=\p{Cf}*:)/gmu, '$1 ')
      .replace(/#\p{Cf}*#\p{Cf}*\[/gu, '## [')
  );
}

/** The one logger. `write` gets each message neutralised, without a final newline, and decides how a level looks. */
export function plainLog(write: (message: string, level: LogLevel) => void): Log {
  return {
    info: (message) => write(neutralise(message), 'info'),
    warn: (message) => write(neutralise(message), 'warn'),
    error: (message) => write(neutralise(message), 'error'),
  };
}
