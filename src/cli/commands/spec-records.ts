import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadConfig } from '../../config/config.js';
import { FullsendError } from '../../domain/errors.js';
import { forkPointOfHead } from '../../spec/checks/change.js';
import { readTestSources, faultyTags } from '../../spec/checks/tags.js';
import { draftFiles } from '../../spec/records/draft.js';
import { specFilesAt, specFilesIn } from '../../spec/records/files.js';
import { formatProblem, sortProblems } from '../../spec/records/problem.js';
import { parseSpec } from '../../spec/records/spec.js';
import { validateSpec } from '../../spec/records/validate.js';
import { plural } from '../../text/markdown.js';
import { gitAtRoot } from '../context/checkout.js';
import { openSources } from '../context/sources.js';
import { print, printJson } from '../terminal.js';

export interface SpecFlags {
  fullsendDir?: string;
  json?: boolean;
}

export interface NewFlags extends SpecFlags {
  source: number[];
  interface?: string[];
  scope?: string[];
  supersedes?: string[];
  dependsOn?: string[];
}

export async function validate(flags: SpecFlags & { base?: string }): Promise<void> {
  const [git, settings] = await Promise.all([gitAtRoot(), readSettings(flags)]);
  const [base, { tags }] = await Promise.all([
    flags.base
      ? forkPointOfHead(git, flags.base).then((sha) => specFilesAt(git, sha))
      : new Map<string, string>(),
    readTestSources(git, settings.test_paths),
  ]);
  const spec = parseSpec(specFilesIn(git.directory));
  const problems = sortProblems([
    ...validateSpec(spec, base, settings.vague_words),
    ...faultyTags(tags, spec),
  ]);
  if (problems.length > 0) process.exitCode = 1;
  if (flags.json) {
    const diagnostics = problems.map(({ file, line, rule, message }) => ({
      file,
      line,
      severity: 'error',
      rule,
      message,
    }));
    printJson({ ok: problems.length === 0, diagnostics });
  } else if (problems.length > 0) print(problems.map(formatProblem).join('\n'));
  else print(`No problems in ${plural(spec.requirements.size, 'requirement')}.`);
}

export async function create(area: string, text: string, flags: NewFlags): Promise<void> {
  const [{ directory: root }, settings] = await Promise.all([gitAtRoot(), readSettings(flags)]);
  const files = specFilesIn(root);
  const ids = (given: string[] = []) => given.map((id) => id.toUpperCase());
  const { id, written } = draftFiles(
    {
      ...{ area, text, sources: flags.source, interfaces: flags.interface ?? [], scopes: flags.scope ?? [] },
      ...{ supersedes: ids(flags.supersedes), dependsOn: ids(flags.dependsOn) },
    },
    files,
  );
  const [file = '', ...retired] = written.keys();
  const problems = validateSpec(parseSpec(new Map([...files, ...written])), files, settings.vague_words);
  const own = problems.filter((problem) => problem.file === file).map(({ message }) => message);
  if (own.length > 0) throw new FullsendError('Nothing was written.', own.join(' '));
  mkdirSync(dirname(join(root, file)), { recursive: true });
  for (const [path, content] of written) writeFileSync(join(root, path), content);
  if (flags.json) printJson({ id, file, retired });
  else print([`Wrote ${file}`, ...retired.map((path) => `Retired ${path}`)].join('\n'));
}

async function readSettings(flags: SpecFlags) {
  return (await loadConfig(await openSources(flags))).config.spec_loop;
}
