import { FullsendError } from '../../domain/errors.js';
import { Client } from './client.js';
import type { Pipeline } from './pipelines.js';

/** Asks GitLab which job holds this token: variables prove nothing. Only our project knows the pipeline. */
export async function verifyJob(client: Client, jobToken: string | undefined, branch: string) {
  const remedy = "Poll from a pipeline schedule on the project's default branch, or use --dry-run.";
  if (!jobToken) throw new FullsendError('This is not a GitLab CI job.', remedy);
  const job = await new Client({ ...client.options, token: jobToken }).get<{
    id: number;
    tag: boolean;
    pipeline: { id: number };
  }>('/job');
  const { id, ref, source } = await client.get<Pipeline>(`pipelines/${job.pipeline.id}`);
  if (job.tag || ref !== branch || !['schedule', 'web'].includes(source))
    throw new FullsendError(`This job belongs to a ${source} pipeline on ${ref}.`, remedy);
  return { job_id: String(job.id), pipeline_id: String(id), ref, source };
}
