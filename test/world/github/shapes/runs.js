// How REST and webhooks show workflow runs, jobs and artifacts.
import { each, ids, links, repoApi, repoShape, times, userShape } from './accounts.js';

function pullReference({ repo, id, number, headRef, headSha, baseRef, baseSha }) {
  const home = { id: repo.id, name: repo.name, url: repoApi(repo) };
  return {
    id,
    number,
    url: `${repoApi(repo)}/pulls/${number}`,
    head: { ref: headRef, sha: headSha, repo: home },
    base: { ref: baseRef, sha: baseSha, repo: home },
  };
}

function origin({ repo, pull, headSha, branch }) {
  return { head_branch: branch ?? pull?.headRef ?? repo.defaultBranch, head_sha: headSha };
}

export function runShape(run) {
  const { repo, pull, workflow } = run;
  const url = `${repoApi(repo)}/actions/runs/${run.id}`;
  return {
    ...ids(run),
    name: workflow.name,
    path: workflow.path,
    workflow_id: workflow.id,
    display_title: run.title ?? pull?.title ?? workflow.name,
    event: run.event,
    status: run.status,
    conclusion: run.conclusion,
    run_number: run.number,
    run_attempt: run.attempt,
    actor: userShape(repo.site, run.actor),
    triggering_actor: userShape(repo.site, run.triggeringActor),
    ...origin(run),
    head_commit: null,
    repository: repoShape(repo),
    head_repository: repoShape(pull?.headRepo ?? repo),
    // GitHub lists no pull request from a fork here.
    pull_requests: pull?.headRepo === repo && pull.state === 'open' ? [pullReference(pull)] : [],
    url,
    html_url: run.url,
    ...times(run),
    ...links(url, 'jobs logs check_suite cancel rerun artifacts workflow'),
  };
}

export function jobShape(job) {
  const { run } = job;
  const url = `${repoApi(run.repo)}/actions/jobs/${job.id}`;
  return {
    ...ids(job),
    name: job.name,
    run_id: run.id,
    workflow_name: run.workflow.name,
    status: 'completed',
    conclusion: job.conclusion,
    ...origin(run),
    url,
    html_url: `${run.url}/job/${job.id}`,
    labels: ['ubuntu-latest'],
    ...links(url, 'run check_run'),
    ...each('created_at started_at completed_at', job.createdAt),
    ...each('runner_id runner_name runner_group_id runner_group_name', null),
  };
}

export function artifactShape(artifact) {
  const { run } = artifact;
  const url = `${repoApi(run.repo)}/actions/artifacts/${artifact.id}`;
  return {
    ...ids(artifact),
    name: artifact.name,
    size_in_bytes: artifact.content.length,
    digest: artifact.digest,
    url,
    archive_download_url: `${url}/zip`,
    expired: Boolean(artifact.expired),
    expires_at: artifact.expiresAt ?? null,
    ...times(artifact),
    workflow_run: {
      id: run.id,
      repository_id: run.repo.id,
      head_repository_id: (run.pull?.headRepo ?? run.repo).id,
      ...origin(run),
    },
  };
}
