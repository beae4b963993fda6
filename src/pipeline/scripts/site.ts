import { existsSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { SHORTEST_SECRET } from '../../domain/environment.js';
import type { Harness } from '../../config/harness.js';
import { FullsendError } from '../../domain/errors.js';
import { parseObject } from '../../domain/json.js';
import type { RunRequest } from '../../domain/request.js';
import type { Thread } from '../../domain/thread.js';
import type { Variables } from '../../run/expansion.js';
import { hasHostScripts } from '../../run/scripts/host-scripts.js';
import { forgeTokens, NO_TOKEN, type Site } from '../../run/site.js';
import { writeFiles } from '../../sandbox/folders.js';
import type { Job } from '../job.js';
import { exportsOf } from './exported.js';

export interface Occasion {
  /** The outcome's id and folder. */
  id: string;
  folder: string;
  request: RunRequest;
  harness: Harness;
  thread: Thread;
  /** The commit that the agent was given, once it has run. */
  head?: string | undefined;
  dryRun: boolean;
}

/** Stock harnesses name these, and the Go implementation's workflow always set them. */
const EMPTY_UNLESS_SET = [
  'CODE_ALLOWED_TARGET_BRANCHES',
  'ANTHROPIC_VERTEX_PROJECT_ID',
  'CLOUD_ML_REGION',
  'GOOGLE_CLOUD_PROJECT',
];

/** A harness that has no scripts and names nothing on the host costs no file and no request. */
export async function openSite(job: Job, occasion: Occasion): Promise<Site> {
  const { id, request, harness, thread, dryRun } = occasion;
  const workspace = join(job.scratch, `workspace-${id}`);
  const name = `fs-${request.agent.slice(0, 3)}-${id.slice(0, 12)}`;
  const beside = join(dirname(resolve(occasion.folder)), name);
  const runDir = occasion.head && !existsSync(beside) ? join(job.scratch, name) : beside;
  const { variables, files } = exportsOf({ request, thread, workspace, forge: job.project.config.forge });
  const { host_files, env, validation_loop: loop } = harness;
  const usesHost =
    hasHostScripts(harness) ||
    !!host_files?.length ||
    !!loop?.preflight_check ||
    JSON.stringify([env]).includes('$');

  const exported = { ...variables, RUN_URL: job.url ?? '', ...(usesHost && (await lookedUp(job, occasion))) };
  const references = {
    ...Object.fromEntries(EMPTY_UNLESS_SET.map((name) => [name, ''])),
    ORG: thread.repo.split('/')[0],
    PROJECT_NUMBER: job.environment.FULLSEND_PROJECT_NUMBER ?? '',
    ...job.environment,
    ...runnerSecrets(job),
    ...exported,
    ...forgeTokens(NO_TOKEN),
  };
  const site = { ...job, id, request, harness, exported, references, workspace, runDir, dryRun };
  if (!usesHost) return site;

  // Scripts write beside themselves, which must change neither the user's folder nor another run's.
  const fullsendDir = join(workspace, '.fullsend');
  if (!existsSync(workspace) && existsSync(job.project.fullsendDir)) {
    const filter = (path: string) => basename(path) !== '.git';
    await cp(`${job.project.fullsendDir}/.`, fullsendDir, {
      recursive: true,
      verbatimSymlinks: true,
      filter,
    });
  }
  if (!existsSync(join(workspace, 'prior-review.txt'))) await writeFiles(workspace, files);
  if (hasHostScripts(harness)) await mkdir(runDir, { recursive: true, mode: 0o700 });
  return { ...site, project: { ...job.project, fullsendDir } };
}

async function lookedUp(
  { forges, clone, project }: Job,
  { harness, thread, head }: Occasion,
): Promise<Variables> {
  const { pull } = thread;
  const PRE_AGENT_HEAD = head ?? pull?.headSha ?? project.sha;
  async function earlierFixes(base: string): Promise<number> {
    await Promise.all([clone.fetch(PRE_AGENT_HEAD), clone.fetch(base)]);
    const range = `${await clone.mergeBase(PRE_AGENT_HEAD, base)}..${PRE_AGENT_HEAD}`;
    return Number(await clone.git.text(['rev-list', '--count', '--author=^fullsend-fix <', range]));
  }
  const [{ email }, fixes] = await Promise.all([
    forges.reader(harness.role).committer(),
    pull ? earlierFixes(pull.baseSha) : 0,
  ]);
  return { PRE_AGENT_HEAD, GIT_BOT_EMAIL: email, FIX_ITERATION: String(fixes + 1) };
}

/** A reusable workflow can pass on only the secrets that it declares, so users' own come as one JSON object. */
function runnerSecrets({ environment, secrets }: Job): Variables {
  const text = environment.FULLSEND_GITHUB_RUNNER_SECRETS?.trim();
  if (!text) return {};
  const bundle = parseObject(text);
  if (
    !(Object.keys(bundle).length > 0 || /^\{\s*\}$/.test(text)) ||
    Object.values(bundle).some((value) => typeof value !== 'string')
  )
    throw new FullsendError(
      'FULLSEND_GITHUB_RUNNER_SECRETS is not a JSON object of strings.',
      'Write it as {"NAME": "value"}.',
    );
  const named = bundle as Variables;
  secrets.push(
    ...Object.values(named).filter((value) => value.length >= SHORTEST_SECRET && !secrets.includes(value)),
  );
  return named;
}
