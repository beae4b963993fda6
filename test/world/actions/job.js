import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mergedTree } from '../github/model/diffs.js';
import { mergeCommit } from '../github/model/pulls.js';
import { resolveCommit } from '../github/model/repos.js';
import { createRun, endRun, readWorkflow, WORKFLOWS } from '../github/model/runs.js';
import { CALLER_FILE, Repository } from '../github/people.js';
import { runtimeToken } from '../github/services/artifacts.js';
import { COMPILE_CACHE, pathOf } from '../machine.js';
import { expand } from './expressions.js';

const DEFAULT_TYPES = { pull_request: ['opened', 'synchronize', 'reopened'] };
const MERGE_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];

function repoOf(site, { payload }) {
  return site.findRepo(payload.repository?.full_name ?? '') ?? [...site.repos.values()][0];
}

/** Whether the caller workflow's `on:` names the event. A job's `if:` is not evaluated. */
export function startsWorkflow(site, event) {
  const { name, payload } = event;
  const repo = repoOf(site, event);
  if (repo.parent) return false;
  if (name === 'workflow_dispatch') return payload.workflow === `${WORKFLOWS}/${CALLER_FILE}`;
  const filter = readWorkflow(repo, CALLER_FILE).on[name];
  if (filter === undefined) return false;
  if (filter?.workflows && !filter.workflows.includes(payload.workflow_run.name)) return false;
  return (filter?.types ?? DEFAULT_TYPES[name])?.includes(payload.action) ?? true;
}

/** A job on a fork's pull request may only read. */
function grantOf(permissions, fromFork) {
  const scopes = Object.entries(permissions).filter(([, level]) => level !== 'none');
  return Object.fromEntries(
    scopes.map(([scope, level]) => [scope.replaceAll('-', '_'), fromFork ? 'read' : level]),
  );
}

function inputVariables(action, given, token) {
  const defaults = Object.entries(action.inputs ?? {}).map(([name, input]) => {
    const value = String(input.default ?? '')
      .replace('${{ github.token }}', token)
      // A dispatch's inputs are among those given.
      .replace(`\${{ github.event.inputs.${name} }}`, '');
    if (value.includes('${{')) throw new Error(`The stand-in runner cannot evaluate ${value}.`);
    return [name, value];
  });
  const inputs = Object.entries({ ...Object.fromEntries(defaults), ...given });
  return Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]));
}

function machineVariables(directory, node) {
  const folder = (name) => {
    mkdirSync(join(directory, name));
    return join(directory, name);
  };
  return {
    PATH: pathOf(dirname(node), '/usr/local/bin:/usr/bin:/bin'),
    ...COMPILE_CACHE,
    LANG: 'C.UTF-8',
    CI: 'true',
    HOME: folder('home'),
    GITHUB_WORKSPACE: folder('workspace'),
    RUNNER_TEMP: folder('temp'),
    RUNNER_TOOL_CACHE: folder('tools'),
    RUNNER_OS: 'Linux',
    RUNNER_ARCH: process.arch.toUpperCase(),
    // On a hosted runner the action would change this machine's settings.
    RUNNER_ENVIRONMENT: 'self-hosted',
  };
}

function runVariables(run) {
  const { repo, pull, actor } = run;
  const { site } = repo;
  const onMerge = pull && !pull.merged && mergedTree(pull);
  const ref = onMerge ? `refs/pull/${pull.number}/merge` : `refs/heads/${repo.defaultBranch}`;
  return {
    GITHUB_ACTIONS: 'true',
    GITHUB_SERVER_URL: site.serverUrl,
    GITHUB_API_URL: site.url,
    GITHUB_GRAPHQL_URL: `${site.url}/graphql`,
    GITHUB_REPOSITORY: repo.fullName,
    GITHUB_REPOSITORY_ID: String(repo.id),
    GITHUB_REPOSITORY_OWNER: repo.owner.login,
    GITHUB_EVENT_NAME: run.event,
    GITHUB_ACTOR: actor.login,
    GITHUB_TRIGGERING_ACTOR: actor.login,
    GITHUB_REF: ref,
    GITHUB_REF_NAME: ref.replace(/^refs\/\w+\//, ''),
    GITHUB_SHA: onMerge ? mergeCommit(pull, actor) : resolveCommit(repo, 'HEAD'),
    GITHUB_HEAD_REF: pull?.headRef ?? '',
    GITHUB_BASE_REF: pull?.baseRef ?? '',
    GITHUB_WORKFLOW: run.workflow.name,
    GITHUB_WORKFLOW_REF: `${repo.fullName}/${run.workflow.path}@${ref}`,
    GITHUB_JOB: 'fullsend',
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_NUMBER: String(run.number),
    GITHUB_RUN_ATTEMPT: String(run.attempt),
    GITHUB_RETENTION_DAYS: '90',
    ACTIONS_RESULTS_URL: `${site.url}/`,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(run),
  };
}

export function beginRun(site, event) {
  const { name, payload } = event;
  const repo = repoOf(site, event);
  const workflow = readWorkflow(repo, CALLER_FILE);
  return createRun(repo, {
    name: workflow.name,
    title: expand(workflow['run-name'], { github: { event: payload }, inputs: payload.inputs ?? {} }),
    file: CALLER_FILE,
    event: name,
    actor: site.account(payload.sender?.login ?? 'maintainer'),
    pull: MERGE_EVENTS.includes(name) ? repo.items[payload.pull_request?.number - 1] : undefined,
    status: 'in_progress',
  });
}

/** Builds a job's environment from nothing. Without `within`, the job is a whole workflow run. */
export function beginJob(site, event, { action, node, inputs, env, secrets, permissions, within }) {
  const { name, payload } = event;
  const run = within ?? beginRun(site, event);
  const { repo, pull } = run;
  const workflow = readWorkflow(repo, CALLER_FILE);
  const fromFork = pull !== undefined && pull.headRepo !== repo;

  const grant = grantOf({ ...workflow.permissions, ...permissions }, fromFork);
  const token = new Repository(repo).token(grant);
  const oidc = grant.id_token === 'write' && new Repository(repo).oidc();
  const given = {
    ...(name === 'workflow_dispatch' && payload.inputs),
    ...inputs,
    ...(fromFork && { 'private-key': '' }),
  };
  const directory = mkdtempSync(join(site.directory, 'job-'));
  const eventPath = join(directory, 'event.json');
  writeFileSync(eventPath, JSON.stringify(payload));

  return {
    runId: run.id,
    directory,
    environment: {
      ...machineVariables(directory, node),
      ...runVariables(run),
      GITHUB_EVENT_PATH: eventPath,
      ...(oidc && { ACTIONS_ID_TOKEN_REQUEST_URL: oidc.url, ACTIONS_ID_TOKEN_REQUEST_TOKEN: oidc.token }),
      ...inputVariables(action, given, token),
      ...env,
      ...Object.fromEntries(Object.entries(secrets).map(([key, value]) => [key, fromFork ? '' : value])),
    },
    end(conclusion) {
      if (!within) endRun(run, conclusion);
      site.tokens.delete(token);
    },
  };
}
