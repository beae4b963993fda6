import { basename } from 'node:path';
import { found, Refusal } from '../model/refusal.js';
import { dispatch, findRun } from '../model/runs.js';
import { demand } from '../model/tokens.js';
import { artifactsOf, downloadUrl, signedUrl } from '../services/artifacts.js';
import { artifactShape, jobShape, runShape } from '../shapes/runs.js';
import { created, NO_CONTENT, ok, page, redirect } from './replies.js';

const ACTIONS = '/repos/{owner}/{repo}/actions';
const RUN = `${ACTIONS}/runs/{run_id}`;

function runsOf({ token, repo }) {
  demand(token, repo, 'actions:read');
  return repo.runs.toReversed();
}

function runOf({ token, repo }, params) {
  demand(token, repo, 'actions:read');
  return findRun(repo, params.run_id);
}

function artifactsIn(call, runs) {
  return artifactsOf(call.site)
    .filter(({ run, name }) => runs.includes(run) && name === (call.query.name ?? name))
    .reverse();
}

function artifactOf(call, params) {
  return found(artifactsIn(call, runsOf(call)).find(({ id }) => id === Number(params.artifact_id)));
}

function listRuns(call, params) {
  const { head_sha: sha, event, status, branch } = call.query;
  const runs = runsOf(call)
    .filter((run) => (!sha || run.headSha === sha) && (!event || run.event === event))
    .filter((run) => !status || [run.status, run.conclusion].includes(status))
    .filter((run) => !branch || runShape(run).head_branch === branch)
    .filter(({ workflow }) => !params.workflow_id || basename(workflow.path) === params.workflow_id);
  return page(call, runs, runShape, 'workflow_runs');
}

export const actionRoutes = {
  [`GET ${ACTIONS}/runs`]: listRuns,
  [`GET ${ACTIONS}/workflows/{workflow_id}/runs`]: listRuns,
  [`GET ${RUN}`]: (call, params) => ok(runShape(runOf(call, params))),
  [`GET ${RUN}/attempts/{attempt_number}`](call, params) {
    const run = runOf(call, params);
    const attempt = Number(params.attempt_number);
    found(attempt <= run.attempt);
    return ok(
      runShape(
        attempt === run.attempt ? run : { ...run, attempt, status: 'completed', conclusion: 'failure' },
      ),
    );
  },
  [`POST ${RUN}/rerun`](call, params) {
    demand(call.token, call.repo, 'actions:write');
    const run = runOf(call, params);
    if (run.status !== 'completed') throw new Refusal(403, 'This workflow is already running');
    Object.assign(run, { attempt: run.attempt + 1, status: 'queued', conclusion: null });
    return created({});
  },
  [`GET ${RUN}/jobs`]: (call, params) => page(call, runOf(call, params).jobs, jobShape, 'jobs'),
  [`GET ${ACTIONS}/jobs/{job_id}/logs`](call, params) {
    const jobs = runsOf(call).flatMap((run) => run.jobs);
    const job = found(jobs.find(({ id }) => id === Number(params.job_id)));
    // The runner writes a byte order mark, and the time on every line.
    const content = `\uFEFF${job.log.replace(/^(?=[^])/gm, job.createdAt.replace('Z', '.0000000Z '))}`;
    return redirect(signedUrl(call.site, 'job-logs.txt', { content, contentType: 'text/plain' }));
  },
  [`POST ${ACTIONS}/workflows/{workflow_id}/dispatches`]({ token, repo, body }, params) {
    demand(token, repo, 'actions:write');
    dispatch(repo, token.actor, params.workflow_id, body);
    return NO_CONTENT;
  },

  [`GET ${ACTIONS}/artifacts`]: (call) =>
    page(call, artifactsIn(call, runsOf(call)), artifactShape, 'artifacts'),
  [`GET ${RUN}/artifacts`]: (call, params) =>
    page(call, artifactsIn(call, [runOf(call, params)]), artifactShape, 'artifacts'),
  [`GET ${ACTIONS}/artifacts/{artifact_id}`]: (call, params) => ok(artifactShape(artifactOf(call, params))),
  [`GET ${ACTIONS}/artifacts/{artifact_id}/{archive_format}`](call, params) {
    const artifact = artifactOf(call, params);
    if (artifact.expired) throw new Refusal(410, 'Artifact has expired');
    return redirect(downloadUrl(artifact));
  },
};
