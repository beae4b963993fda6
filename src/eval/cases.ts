import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { validate, type EvalCase } from '#generated/eval-case';
import { conform } from '../config/conform.js';
import { formatDiagnostic } from '../config/diagnostic.js';
import { parseYaml } from '../config/yaml.js';
import { FullsendError } from '../domain/errors.js';
import { LIMITS } from '../domain/limits.js';

const SIZE = { bytes: LIMITS.evalCasesBytes, values: 100_000 };

export interface Case extends EvalCase {
  name: string;
}

export interface Suite {
  /** It holds the expectations, so no agent may see it. */
  folder: string;
  cases: Case[];
}

/** Every case is checked now, before any money is spent. */
export async function loadSuite(path: string): Promise<Suite> {
  const stats = await stat(path).catch(() => undefined);
  const folder = stats?.isFile() ? dirname(path) : path;
  const names = stats?.isDirectory() ? await readdir(path) : [];
  const files = stats?.isFile() ? [basename(path)] : names.filter((name) => /\.ya?ml$/i.test(name)).sort();
  if (files.length === 0)
    throw new FullsendError(
      `There are no cases in ${path}.`,
      'Name a folder with a .yaml file for each case.',
    );
  const cases: Case[] = [];
  for (const file of files) cases.push(await loadCase(join(folder, file)));
  return { folder: await realpath(folder), cases };
}

async function loadCase(file: string): Promise<Case> {
  const { data, errors, warnings } = conform(validate, parseYaml(await readFile(file, 'utf8'), file, SIZE));
  // A misspelt expectation would go unscored, so an unknown key is an error here.
  const problems = [...warnings, ...errors.map(({ diagnostic }) => diagnostic)].map(formatDiagnostic);
  if (problems.length > 0) throw new FullsendError(problems.join('\n'), 'No case was run.');
  const repository = await realpath(resolve(dirname(file), data.repository)).catch((cause: unknown) => {
    throw new FullsendError(
      `${file} names the repository ${data.repository}, which does not exist.`,
      "Give its path from the case's folder.",
      { cause },
    );
  });
  return { ...data, repository, name: basename(file, extname(file)) };
}
