import { dirname } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { fileURLToPath } from 'node:url';
import { styleText } from 'node:util';
import { neutralise, plainLog } from '../text/log.js';

export const installRoot = dirname(dirname(dirname(fileURLToPath(import.meta.url))));

type Style = Parameters<typeof styleText>[0];

export function styled(style: Style, text: string, stream: NodeJS.WriteStream = process.stderr): string {
  return stream.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text;
}

/** Progress and problems go to stderr, so that stdout holds only the report. */
export const log = plainLog((message, level) => {
  const prefix = { info: '', warn: styled('yellow', 'warning: '), error: styled('red', 'error: ') }[level];
  process.stderr.write(`${prefix}${message}\n`);
});

export function print(text: string, style: Style = 'reset'): void {
  process.stdout.write(`${styled(style, neutralise(text), process.stdout)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** With nobody to ask, the command itself was the consent. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
