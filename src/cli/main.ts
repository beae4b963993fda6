#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../domain/errors.js';
import { isBuiltinAgent } from '../domain/names.js';
import { followNetworkSettings } from '../outbound/settings.js';
import { secretsIn } from '../run/host.js';
import { redact } from '../text/secrets.js';
import { keepCompiledCode } from './compile-cache.js';
import { declareProgram } from './program.js';
import { endProgress, showProgress } from './progress.js';
import { installRoot, log } from './terminal.js';

/** These wait for a person or for standard input, where a spinner would be in the way. */
const WAITING = ['init', 'trace', 'explain', 'dispatch', 'issues', 'post-comment', 'post-review'];

async function main(): Promise<void> {
  const manifest = readFileSync(join(installRoot, 'package.json'), 'utf8');
  const program = declareProgram((JSON.parse(manifest) as { version: string }).version);
  const [, , command = ''] = process.argv;
  if (isBuiltinAgent(command)) program.showHelpAfterError(`Did you mean \`fullsend run ${command}\`?`);

  keepCompiledCode();
  await followNetworkSettings(process.env);
  if (!WAITING.includes(command)) showProgress();
  await program.parseAsync().finally(endProgress);
}

async function fail(error: unknown): Promise<void> {
  process.exitCode = 1;
  log.error(await redact(messageOf(error), secretsIn(process.env)));
}

// A reader that has seen enough, such as `head`, is no error. A full disk is.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') void fail(error);
});
process.stderr.on('error', () => undefined);
// Windows would run a git.exe that the checkout holds, before the one on the PATH.
if (process.platform === 'win32') process.env.NoDefaultCurrentDirectoryInExePath = '1';

main().catch(fail);
