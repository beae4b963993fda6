import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FullsendError } from '../../domain/errors.js';
import type { Draft } from '../edit/draft.js';
import type { InitFlags } from './choices.js';
import type { ModelAccess } from './model-access.js';

const JOB_FILE = '.gitlab/ci/fullsend.yml';
const PIPELINE_FILE = '.gitlab-ci.yml';
const INCLUDE = `include:\n  - local: ${JOB_FILE}\n`;

export function checkGitLabFlags(flags: InitFlags & { repo?: string[] }): void {
  const { isolated, app, setSecret, repo } = flags;
  const [given] = Object.entries({ isolated, app, 'set-secret': setSecret, repo }).filter(
    ([, value]) => value,
  );
  if (given) throw new FullsendError(`--${given[0]} works only on GitHub.`, 'Leave it out.');
}

export async function gitlabJob({ draft, installRoot }: { draft: Draft; installRoot: string }) {
  const template = await readFile(join(installRoot, 'builtin/gitlab-ci.yml'), 'utf8');
  const folder = /^[\w./-]+$/.test(draft.folder)
    ? draft.folder
    : `'${draft.folder.replaceAll("'", "'\\''")}'`;
  return {
    path: JOB_FILE,
    text: template.replace('--fullsend-dir .fullsend', () => `--fullsend-dir ${folder}`),
  };
}

/** A pipeline of the user's own is never replaced, not even with --force. */
export async function gitlabPipeline({ draft }: { draft: Draft }) {
  return ((await draft.read(PIPELINE_FILE)) ?? INCLUDE) === INCLUDE
    ? { path: PIPELINE_FILE, text: INCLUDE }
    : undefined;
}

export async function leftOnGitLab(draft: Draft, { secrets }: ModelAccess): Promise<string[]> {
  const isIncluded = (await draft.read(PIPELINE_FILE))?.includes(JOB_FILE);
  return [
    ...(isIncluded ? [] : [`Add \`local: ${JOB_FILE}\` to the \`include:\` of ${PIPELINE_FILE}.`]),
    'Create a project access token with the Developer role and the `api` scope, under Settings → Access tokens.',
    `Under Settings → CI/CD → Variables, add ${['FULLSEND_FORGE_TOKEN (that token)', ...secrets].join(' and ')}, masked and protected.`,
    'Under Build → Pipeline schedules, add one for the default branch, such as */5 * * * *.',
  ];
}
