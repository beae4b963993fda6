import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { FindOptions } from '@actions/artifact';
import { FullsendError, messageOf } from '../domain/errors.js';
import { byteSize, LIMITS } from '../domain/limits.js';
import { OUTCOME_FILES, type Outcome } from '../domain/outcome.js';
import type { Shelf } from '../pipeline/produce.js';
import { log, type Setting } from './setting.js';

const RETENTION_DAYS = 7;

export async function artifactClient() {
  return (await import('@actions/artifact')).default;
}

/** Returns the artifact's id. */
export async function upload(name: string, folder: string, only?: string): Promise<number | undefined> {
  const files = (only ? [only] : await readdir(folder)).map((file) => join(folder, file));
  const service = await artifactClient();
  return (await service.uploadArtifact(name, files, folder, { retentionDays: RETENTION_DAYS })).id;
}

/** The toolkit gives up at the first connection that is reset. */
function twice<T>(request: () => Promise<T>): Promise<T> {
  return request().catch(request);
}

async function download(artifactId: number, folder: string, findBy?: FindOptions['findBy']): Promise<void> {
  const path = `${folder}.download`;
  const service = await artifactClient();
  const { artifacts } = await twice(() => service.listArtifacts({ findBy }));
  if (artifacts.some(({ id, size }) => id === artifactId && size > LIMITS.outcomeArtifactBytes))
    throw new FullsendError(
      `Artifact ${artifactId} is larger than ${byteSize(LIMITS.outcomeArtifactBytes)}, which no outcome is.`,
      'Nothing was published; run the agent again.',
    );
  await twice(() => service.downloadArtifact(artifactId, { path, findBy, skipDecompress: true }));
  const [archive = ''] = await readdir(path);
  await (await import('./unpack.js')).unpackOutcome(join(path, archive), folder);
}

export function artifactShelf({ forges, token, confidential }: Setting): Shelf {
  async function save(
    { request, id, folder }: Outcome,
    what: 'outcome' | 'trace',
  ): Promise<number | undefined> {
    if (confidential) return undefined;
    const name = `fullsend-${request.agent}-${request.number}-${id}${what === 'trace' ? '-trace' : ''}`;
    const only = what === 'trace' ? OUTCOME_FILES.trace : undefined;
    try {
      // An upload that was cut short, or an earlier attempt, may have taken the name.
      return await upload(name, folder, only).catch(() => upload(`${name}-${Date.now()}`, folder, only));
    } catch (error) {
      log.warn(`The ${what} could not be saved as an artifact: ${messageOf(error)}`);
      return undefined;
    }
  }
  return {
    keep: (outcome) => save(outcome, 'outcome'),
    keepTrace: (outcome) => save(outcome, 'trace'),
    take: (artifactId, folder) => download(artifactId, folder),
    async fetch(artifactId, folder) {
      const workflowRunId = await forges.control.runThatSaved(artifactId);
      const [repositoryOwner = '', repositoryName = ''] = forges.control.repo.split('/');
      await download(artifactId, folder, { token, workflowRunId, repositoryOwner, repositoryName });
    },
  };
}
