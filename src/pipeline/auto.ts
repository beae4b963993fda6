import { attend, type Duty } from './attend.js';
import { openJob, type Job, type JobOptions } from './job.js';
import { produce } from './produce.js';
import type { Report } from './sign-off.js';
import { start } from './start.js';
import type { StatusHandle } from './status/handle.js';
import { ticketsFor, type Decided, type Ticket } from './ticket.js';

export interface AutoOptions
  extends Omit<JobOptions, 'role' | 'trustedSha' | 'url'>, Pick<Duty, 'checkpoint' | 'shelf'> {
  run: StatusHandle['run'];
  dryRun: boolean;
}

export function openJobFor({ request, trustedSha }: Ticket, options: AutoOptions): Promise<Job> {
  return openJob({ ...options, role: request.role, trustedSha, url: options.run.url });
}

/** Runs and publishes all that Route decided, one agent after another. */
export async function carryOutDecision(decided: Decided, options: AutoOptions): Promise<Report[]> {
  const { shelf, signal } = options;
  const reports: Report[] = [];
  let opened: Promise<Job> | undefined;
  for (const ticket of await ticketsFor(decided, options)) {
    if (signal.aborted) break;
    const open = () => (opened ??= openJobFor(ticket, options));
    const readFile = async (path: string) => (await open()).clone.readFile(ticket.trustedSha, path);
    const report = await attend(ticket, {
      ...options,
      start: () => start(ticket, { ...options, config: decided.config, publishes: true, readFile }),
      job: open,
      produce: (job) => produce(ticket, { job, shelf }),
    });
    reports.push(report);
  }
  return reports;
}
