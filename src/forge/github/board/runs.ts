import type { Readable } from 'node:stream';
import { strFromU8, unzipSync } from 'fflate';
import { byteSize, LIMITS, readAtMost, TooLarge } from '../../../domain/limits.js';
import type { BoardAccess, WorkflowRun } from '../../board.js';
import type { Client } from '../client.js';
import { whenMissing } from '../../failures.js';
import { ForgeError } from '../../forge.js';
import { isFromFork } from '../runs.js';
import { fileOf } from '../workflow-files.js';

const PER_PAGE = 100;
const MOST_PAGES = 10;

export async function runs(
  client: Client,
  { workflow, sha, since }: Parameters<BoardAccess['runs']>[0],
): Promise<WorkflowRun[]> {
  const found: WorkflowRun[] = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const range = { head_sha: sha, per_page: PER_PAGE, page };
    const { workflow_runs: list } = await (workflow
      ? client
          .rest('GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs', {
            workflow_id: workflow,
            ...range,
          })
          .catch(whenMissing({ workflow_runs: [] }))
      : client.rest('GET /repos/{owner}/{repo}/actions/runs', range));
    for (const run of list) {
      const ended = run.status === 'completed';
      const waits = ['action_required', 'waiting'].includes((ended ? run.conclusion : run.status) ?? '');
      found.push({
        id: Number(run.id),
        attempt: run.run_attempt ?? 1,
        workflow: fileOf(run.path),
        title: run.display_title,
        event: run.event,
        sha: run.head_sha,
        branch: run.head_branch ?? '',
        fork: isFromFork(run),
        createdAt: run.created_at,
        state: waits ? 'awaiting-approval' : ended ? 'ended' : 'live',
      });
    }
    if (!since || list.length < PER_PAGE || (found.at(-1)?.createdAt ?? '') < since) break;
  }
  return found;
}

export async function artifact(client: Client, run_id: number, name: string): Promise<string | undefined> {
  const { artifacts } = await client.rest('GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts', {
    run_id,
    name,
  });
  const [latest] = artifacts.filter(({ expired }) => !expired).sort((one, other) => other.id - one.id);
  if (!latest) return undefined;
  const unreadable = new ForgeError(
    'rejected',
    `The artifact is not a zip of one file of at most ${byteSize(LIMITS.evidenceBytes)}.`,
    'Run the checks again.',
  );
  const isSmall = (bytes: number) => bytes <= LIMITS.evidenceBytes;
  if (!isSmall(latest.size_in_bytes)) throw unreadable;
  const zip = (await client.rest(
    'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}',
    {
      artifact_id: latest.id,
      archive_format: 'zip',
      request: { parseSuccessResponseBody: false },
    },
  )) as Readable;
  // The size above is the uploader's own word.
  const bytes = await readAtMost(zip, LIMITS.evidenceBytes).catch((error: unknown) => {
    throw error instanceof TooLarge ? unreadable : error;
  });
  try {
    let taken = 0;
    const files = unzipSync(bytes, { filter: (file) => taken++ === 0 && isSmall(file.originalSize) });
    const [file] = Object.values(files);
    if (file) return strFromU8(file);
  } catch (cause) {
    unreadable.cause = cause;
  }
  throw unreadable;
}
