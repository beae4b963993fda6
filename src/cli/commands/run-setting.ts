import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { FullsendError, messageOf } from '../../domain/errors.js';
import type { PublishFlags } from './publish.js';
import { isWebAddress, subjectAt } from '../context/subject-url.js';

export interface RunFlags extends PublishFlags {
  base?: string;
  repo?: string;
  instruction?: string;
  outputDir?: string;
  targetRepo?: string;
  envFile?: string[];
  runtime?: string;
  model?: string;
  effort?: string;
  offline?: boolean;
  maxDepth?: number;
  maxResources?: number;
  postScript: boolean;
  mintUrl?: string;
  runUrl?: string;
  statusRepo?: string;
  statusNumber?: string;
}

/** Applies the flags that change this process: its variables and its folder. Paths count from where it started. */
export async function settle(flags: RunFlags): Promise<RunFlags> {
  for (const file of flags.envFile ?? []) {
    const bytes = await readFile(file).catch((cause: unknown) => {
      throw new FullsendError(`${file} cannot be read: ${messageOf(cause)}.`, 'Correct --env-file.', {
        cause,
      });
    });
    Object.assign(process.env, parseEnv(new TextDecoder().decode(bytes)));
  }
  const chosen = {
    FULLSEND_RUNTIME: flags.runtime,
    FULLSEND_MODEL: flags.model,
    FULLSEND_EFFORT: flags.effort,
  };
  for (const [name, value] of Object.entries(chosen)) if (value) process.env[name] = value;
  if (!flags.targetRepo) return flags;

  const { fullsendDir, outputDir } = flags;
  const settled = {
    ...flags,
    fullsendDir: fullsendDir && resolve(fullsendDir),
    outputDir: outputDir && resolve(outputDir),
  };
  try {
    process.chdir(flags.targetRepo);
  } catch (cause) {
    throw new FullsendError(`${flags.targetRepo} is not a folder.`, 'Correct --target-repo.', { cause });
  }
  return settled;
}

/** Without a number on the command line, the variables that env files for the Go implementation hold say which. */
export function subjectOf(
  given: string | undefined,
  flags: RunFlags,
): { repo: string | undefined; number: number } {
  if (given && isWebAddress(given)) return subjectAt(given);
  const { env } = process;
  const url = given ? '' : env.GITHUB_PR_URL || env.GITHUB_ISSUE_URL || env.ORIGINATING_URL || '';
  const [, inRepo, inUrl] = /\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)/.exec(url) ?? [];
  const text = given ?? flags.statusNumber ?? inUrl ?? (env.PR_NUMBER || env.ISSUE_NUMBER);
  const number = Number(/^#?([1-9]\d{0,8})$/.exec(text ?? '')?.[1]);
  if (number) return { repo: flags.repo ?? flags.statusRepo ?? inRepo, number };
  throw new FullsendError(
    text ? `"${text}" is not a number.` : 'No number was given.',
    'Give that of an issue or pull request, or use --local.',
  );
}
