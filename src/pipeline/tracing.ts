import { asObject, asText } from '../domain/json.js';
import type { Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import { Trace, type TraceEvent } from '../trace/trace.js';
import { TraceWriter } from '../trace/writer.js';
import type { Job } from './job.js';

/** What each `progress.verbosity` keeps out of the log. The file has everything. */
const UNSHOWN: Record<string, TraceEvent['type'][]> = {
  tools: ['model_request'],
  quiet: ['model_request', 'tool_call'],
};

/** Does one stage of a run, whose events are shown live and added to the outcome's trace. */
export async function traced<T>(
  { folder, request }: { folder: string; request: RunRequest },
  job: Job,
  work: (trace: Trace) => Promise<T>,
): Promise<T> {
  const { by_source: bySource, verbosity = 'full' } = job.project.config.progress ?? {};
  const source = asText(asObject(request.event?.source).system) ?? '';
  const unshown = UNSHOWN[bySource?.[source] ?? verbosity] ?? [];
  const writer = new TraceWriter(folder, job, (event) => {
    if (!unshown.includes(event.type)) job.onEvent?.(event);
  });
  const trace = new Trace((event) => writer.add(event));
  return work(trace).finally(() => writer.flushed());
}

/** A stage that follows the run, perhaps on another machine. */
export function tracedPhase<T>(
  phase: string,
  { outcome, job }: { outcome: Outcome; job: Job },
  work: (trace: Trace) => Promise<T>,
): Promise<T> {
  return traced(outcome, job, (trace) => trace.phase(phase, () => work(trace)));
}
