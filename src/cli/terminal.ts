import { dirname } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { fileURLToPath } from 'node:url';
import { styleText } from 'node:util';
import { neutralise, plainLog } from '../text/log.js';
import { endProgress, eraseProgress, showProgress } from './progress.js';

export const installRoot = dirname(dirname(dirname(fileURLToPath(import.meta.url))));

type Style = Parameters<typeof styleText>[0];

/** Node leaves the text plain for a pipe, and under NO_COLOR. */
function styled(style: Style, text: string, stream: NodeJS.WriteStream = process.stderr): string {
  return styleText(style, text, { stream });
}

function writeLine(stream: NodeJS.WriteStream, text: string): void {
  eraseProgress();
  stream.write(`${text}\n`);
}

/** Progress and problems go to stderr, so that stdout holds only the report. */
export const log = plainLog((message, level) => {
  const prefix = { info: '', warn: styled('yellow', 'warning: '), error: styled('red', 'error: ') }[level];
  writeLine(process.stderr, prefix + message);
});

export function print(text: string, style?: Style): void {
  writeLine(process.stdout, style ? styled(style, neutralise(text), process.stdout) : neutralise(text));
}

export function printJson(value: unknown): void {
  writeLine(process.stdout, JSON.stringify(value, null, 2));
}

/** Rejects on Ctrl-C or Ctrl-D. */
export async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return (await terminal.question(question).finally(() => terminal.close())).trim();
}

/** With nobody to ask, the command itself was the consent. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  endProgress();
  const answer = await ask(`${question} [y/N] `).catch(() => '');
  showProgress();
  return /^y(es)?$/i.test(answer);
}
