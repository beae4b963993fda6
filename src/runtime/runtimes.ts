import { claude } from './claude/claude.js';
import { cliRuntime } from './cli/cli-runtime.js';
import { codex } from './codex/codex.js';
import { dummy } from './dummy.js';
import { opencode } from './opencode/opencode.js';
import { pi } from './pi/pi.js';
import type { Runtime } from './runtime.js';

/** Where none is configured, the first that speaks the provider's API runs. */
export const RUNTIMES: readonly Runtime[] = [...[claude, codex, pi, opencode].map(cliRuntime), dummy];
