import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { FullsendError } from '../domain/errors.js';
import { removeSandboxFolder } from '../sandbox/folders.js';
import type { HostService } from '../sandbox/sandbox.js';
import { judgeResult, type ResultSchema } from './result.js';
import type { Site } from './site.js';

const USUAL_FETCHES = 10;
/** Above what a tree of the largest allowed size packs to. */
const MAX_ARCHIVE_BYTES = 64 * 2 ** 20;

/** What the helper commands in `builtin/bin/` ask of the host. */
export function hostServices(site: Site, schema: ResultSchema | undefined): Map<string, HostService> {
  let fetches = 0;
  return new Map<string, HostService>([
    ['check-output', (body) => Promise.resolve(body).then((bytes) => checkOutput(bytes, schema))],
    ['fetch-skill', (body) => packSkill(body.toString().trim(), ++fetches, site)],
  ]);
}

function checkOutput(bytes: Buffer, schema: ResultSchema | undefined): string {
  const { problems } = judgeResult(bytes, schema);
  if (problems.length > 0)
    throw new FullsendError(`FAIL: ${problems.join('\n')}`, 'Correct the file, and check it again.');
  return schema
    ? 'PASS: the result fits its schema.'
    : 'PASS: the result is JSON, and this agent has no schema.';
}

/** The verified skill as a gzipped tar in base64: the host writes nothing where the agent is at work. */
async function packSkill(
  url: string,
  count: number,
  { harness, project, scratch, environment, log }: Site,
): Promise<string> {
  if (!harness.allow_runtime_fetch)
    throw new FullsendError(
      'This agent may not fetch skills.',
      'Its harness would need `allow_runtime_fetch: true`.',
    );
  const most = harness.max_runtime_fetches ?? USUAL_FETCHES;
  if (count > most)
    throw new FullsendError(
      `This agent has used the ${most} fetches that \`max_runtime_fetches\` allows.`,
      'Go on with the skills that it has.',
    );

  const { fetchSkill } = await import('../config/remote/fetch-skill.js');
  const allowed = harness.allowed_remote_resources ?? [];
  const folder = await fetchSkill(url, { allowed, remote: project.sources.remote, scratch });
  log.info(`The agent fetched the skill ${url}`);
  const options = {
    cwd: folder,
    env: { PATH: environment.PATH },
    encoding: 'buffer',
    maxBuffer: MAX_ARCHIVE_BYTES,
  } as const;
  const { stdout } = await promisify(execFile)('tar', ['-czf', '-', '.'], options);
  await removeSandboxFolder(folder);
  return stdout.toString('base64');
}
