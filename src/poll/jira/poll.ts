import type { Config } from '../../config/config.js';
import { agentsWorkflow } from '../../config/workflow.js';
import { messageOf } from '../../domain/errors.js';
import type { Forge } from '../../forge/forge.js';
import { readActivity } from '../../forge/jira/activity.js';
import { readComments } from '../../forge/jira/comments.js';
import { readIssue, search, type Issue } from '../../forge/jira/issues.js';
import { jiraSettings } from '../../tracker/settings.js';
import { checkpointIn, checkpointKey, moveCheckpoint } from './checkpoint.js';
import { hasBegun, isAnswered, startsFor, type Judge, type Start } from './starts.js';

/** After this many starts, as after a bulk edit, the other issues wait for the next pass. */
const MAX_STARTS = 20;

export interface JiraPollOptions extends Judge {
  config: Config;
  /** Comes before the configured one. */
  query?: string | undefined;
  /** Starts the runs. Without it they are only listed, for someone else to start. */
  forge?: Pick<Forge, 'dispatch'> | undefined;
  dryRun: boolean;
}

export interface JiraPass {
  status: 'complete' | 'incomplete';
  problems: string[];
  starts: Start[];
  /** Changed issues that are left for the next pass. */
  waiting: number;
}

interface Changed {
  issue: Issue;
  since: number;
}

/** One pass. An issue's checkpoint moves only once all that it calls for has been started, so a failure loses nothing. */
export async function pollJira(options: JiraPollOptions): Promise<JiraPass> {
  const changed: Changed[] = [];
  const problems: string[] = [];
  const starts: Start[] = [];
  if (!options.config.kill_switch)
    await listChanged(changed, options).catch((error: unknown) => problems.push(messageOf(error)));
  changed.sort((one, other) => one.issue.updatedAt.localeCompare(other.issue.updatedAt));
  let waiting = changed.length;
  for (const one of changed) {
    if (starts.length >= MAX_STARTS) break;
    waiting--;
    await attend(one, starts, options).catch((error: unknown) =>
      problems.push(`${one.issue.key}: ${messageOf(error)}`),
    );
  }
  return { status: problems.length > 0 ? 'incomplete' : 'complete', problems, starts, waiting };
}

/** It names issues by key and says nothing of their text, since a job's log may be public. */
export function passLines({ status, starts, waiting }: JiraPass, started: boolean): string[] {
  return [
    `The poll of Jira is ${status}. Runs ${started ? 'started' : 'to start'}: ${starts.length}. Issues waiting: ${waiting}.`,
    ...starts.map(({ issue, run }) => `${run.agent} on ${issue.key} (number ${issue.number})`),
  ];
}

/** The checkpoints come with the listing, so an unchanged issue costs no request. */
async function listChanged(
  changed: Changed[],
  { tracker: { jira }, config, query, repo }: JiraPollOptions,
): Promise<void> {
  const key = checkpointKey(repo);
  const jql =
    query ??
    jiraSettings(config).poll?.query ??
    `project = "${jira.project}" AND statusCategory != Done ORDER BY updated DESC`;
  const listed = new Set<number>();
  for await (const { issue, sent } of search(jira, jql, { properties: [key] })) {
    const since = checkpointIn(sent, key, Date.now());
    if (Date.parse(issue.updatedAt) > since && !listed.has(issue.number)) changed.push({ issue, since });
    listed.add(issue.number);
  }
}

async function attend(
  { issue: listed, since }: Changed,
  starts: Start[],
  options: JiraPollOptions,
): Promise<void> {
  const { tracker, forge, dryRun, config, trusted, repo } = options;
  const { jira } = tracker;
  // What happens during these reads may be in one and not in another, so it is left for the next pass.
  const until = Date.now();
  // The search index lags, so the issue is read again.
  const [issue, comments] = await Promise.all([readIssue(jira, listed.number), readComments(jira, listed)]);
  const happenings = (await readActivity(jira, issue, comments)).filter(
    ({ at }) => Date.parse(at) > since && Date.parse(at) <= until,
  );
  const due = (await startsFor(issue, happenings, options)).filter(
    (start) => !isAnswered(start, comments) && (forge !== undefined || !hasBegun(start, comments)),
  );
  for (const start of due) {
    if (!dryRun)
      await forge?.dispatch({
        agent: start.run.agent,
        number: issue.number,
        handoff: { event: { kind: 'poll' }, key: start.key },
        branch: trusted.branch,
        workflow: agentsWorkflow(config),
      });
    starts.push(start);
  }
  if (dryRun || (!forge && due.length > 0)) return;
  const to = Math.max(Date.parse(issue.updatedAt), ...happenings.map(({ at }) => Date.parse(at)));
  await moveCheckpoint(jira, issue.number, { key: checkpointKey(repo), to: Math.min(to, until) });
}
