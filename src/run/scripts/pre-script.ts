import { existsSync, lstatSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { referencesIn } from '../../config/reserved-names.js';
import { FullsendError } from '../../domain/errors.js';
import { byteSize, LIMITS } from '../../domain/limits.js';
import { oneLine } from '../../text/markdown.js';
import { expandAll, type Variables } from '../expansion.js';
import { FORGE_TOKENS, type Site } from '../site.js';
import { inherited, withoutSecrets } from './environment.js';
import { execute, failureOf, runScript } from './execute.js';
import { parseOutputs } from './skip-protocol.js';

const SKIP_CODE = 78;
const MAX_REASON = 1024;
const PREFLIGHT_SECONDS = 30;

/** `validation_loop.preflight_check`, which sees no credential. */
export async function runPreflight(command: string, site: Site): Promise<void> {
  const declared = Object.entries(site.harness.env?.runner ?? {}).filter(
    ([name, text]) => ![name, ...referencesIn(text)].some((each) => FORGE_TOKENS.includes(each)),
  );
  const machine = Object.entries(inherited(site)).filter(([name]) => /^(PATH|HOME|TMPDIR)$/.test(name));
  const settings = Object.entries(expandAll(Object.fromEntries(declared), site.references));
  const env = withoutSecrets(
    [...machine, ['FULLSEND_DIR', site.project.fullsendDir], ...settings],
    site.secrets,
  );
  const options = {
    name: '`validation_loop.preflight_check`',
    cwd: site.workspace,
    env,
    seconds: PREFLIGHT_SECONDS,
  };
  const execution = await execute(['sh', '-c', command], options, site);
  if (execution.code !== 0) throw failureOf(execution);
}

/** `skip` is the reason, if the script asked that the agent not run. */
export async function runPreScript(
  script: string,
  site: Site,
): Promise<{ skip?: string; outputs: Variables }> {
  const file = join(site.runDir, 'prescript-output');
  await writeFile(file, '');
  const variables = { FULLSEND_PRESCRIPT_OUTPUT: file };
  const execution = await runScript(script, { phase: 'pre_script', cwd: site.workspace, variables }, site);
  const { name, code, lastLine } = execution;
  if (code !== 0 && code !== SKIP_CODE) {
    if (!site.dryRun) throw failureOf(execution);
    site.log.warn(
      `${failureOf(execution).problem} This run goes on, since the script was not allowed to write.`,
    );
    return { outputs: {} };
  }

  const { skipped, ...outputs } = await readOutputs(file).catch((error: unknown): Variables => {
    if (code === SKIP_CODE) return {};
    throw error;
  });
  if (code === 0 && skipped !== 'true') return { outputs };
  const reason = outputs.reason || (code === SKIP_CODE && lastLine.replace(/\p{Cc}/gu, ''));
  return { skip: oneLine(reason || `${name} skipped the run.`, MAX_REASON), outputs };
}

async function readOutputs(file: string): Promise<Variables> {
  if (!existsSync(file) || (await stat(file)).size > LIMITS.scriptOutputsBytes)
    throw new FullsendError(
      `The pre-script removed FULLSEND_PRESCRIPT_OUTPUT, or wrote over ${byteSize(LIMITS.scriptOutputsBytes)} to it.`,
      'Only append short lines.',
    );
  return parseOutputs(new TextDecoder().decode(await readFile(file)));
}

/** The files that a pre-script added to its checkout or changed there, ignored ones aside. */
export async function preparedFiles(
  folder: string,
  { clone }: Site,
): Promise<{ src: string; path: string }[]> {
  const listed = await clone.git
    .at(folder)
    .text(['ls-files', '-z', '--modified', '--others', '--exclude-standard']);
  return listed
    .split('\0')
    .map((path) => ({ src: join(folder, path), path }))
    .filter(({ src }) => lstatSync(src, { throwIfNoEntry: false })?.isFile());
}
