import { parseYaml } from '../../remembered.js';
import { runShape } from '../shapes/runs.js';
import { emit } from './events.js';
import { found, Refusal } from './refusal.js';
import { resolveCommit } from './repos.js';
import { ACTIONS_BOT, now } from './site.js';

export const WORKFLOWS = '.github/workflows';

const QUEUED = { status: 'queued', conclusion: null };
const AWAITING_APPROVAL = { status: 'completed', conclusion: 'action_required' };

export function readWorkflow(repo, file, sha = resolveCommit(repo, 'HEAD')) {
  return parseYaml(found(repo.git.fileAt(sha, `${WORKFLOWS}/${file}`)));
}

export function createRun(repo, { name, file, actor, pull, ...fields }) {
  const { site } = repo;
  const path = `${WORKFLOWS}/${file}`;
  const earlier = repo.runs.filter((run) => run.workflow.path === path);
  const run = site.create('WorkflowRun', {
    repo,
    workflow: earlier[0]?.workflow ?? site.create('Workflow', { name, path }),
    number: earlier.length + 1,
    attempt: 1,
    actor,
    triggeringActor: actor,
    pull,
    headSha: pull?.headSha ?? resolveCommit(repo, 'HEAD'),
    jobs: [],
    ...QUEUED,
    ...fields,
  });
  run.url = `${repo.url}/actions/runs/${run.id}`;
  repo.runs.push(run);
  return run;
}

export function findRun(repo, id) {
  return found(repo.runs.find((run) => run.id === Number(id)));
}

export function endRun(run, conclusion) {
  Object.assign(run, { status: 'completed', conclusion, updatedAt: now() });
}

export function createCiRun(pull, actor, name) {
  const file = `${name.toLowerCase().replace(/\W+/g, '-')}.yml`;
  const state = actor.login === ACTIONS_BOT ? AWAITING_APPROVAL : QUEUED;
  return createRun(pull.repo, { name, file, actor, pull, event: 'pull_request', ...state });
}

export function startCi(pull, actor) {
  for (const name of pull.repo.ci) createCiRun(pull, actor, name);
}

export function latestRun({ repo, headSha }, name) {
  return repo.runs.findLast((run) => run.headSha === headSha && run.workflow.name === name);
}

export function ciHasPassed(pull) {
  return pull.repo.ci.every((name) => latestRun(pull, name)?.conclusion === 'success');
}

export function approveRuns(pull, approver) {
  const { site, runs, fullName } = pull.repo;
  for (const run of runs.filter((each) => each.pull === pull && each.conclusion === 'action_required'))
    Object.assign(run, QUEUED, { triggeringActor: approver });
  const isFor = ({ payload }) => payload.repository.full_name === fullName && payload.number === pull.number;
  site.events.push(...site.heldEvents.filter(isFor));
  site.heldEvents = site.heldEvents.filter((event) => !isFor(event));
}

/** `jobs` is a list of `{ name, conclusion, log }`. */
export function finishCiRun(run, conclusion, jobs) {
  if (run.conclusion === 'action_required') throw new Error('This run waits for approval: approve it first.');
  run.jobs = jobs.map((job) => run.repo.site.create('CheckRun', { run, conclusion, log: '', ...job }));
  endRun(run, conclusion);
  const { id, name, path } = run.workflow;
  const payload = { action: 'completed', workflow_run: runShape(run), workflow: { id, name, path } };
  emit(run.repo, run.triggeringActor, 'workflow_run', payload);
}

export function dispatch(repo, actor, file, { ref, inputs = {} }) {
  const sha = resolveCommit(repo, ref);
  if (!sha) throw new Refusal(422, `No ref found for: ${ref}`);
  const trigger = readWorkflow(repo, file, sha).on.workflow_dispatch;
  if (trigger === undefined) throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
  const declared = Object.entries(trigger?.inputs ?? {});
  const unexpected = Object.keys(inputs).filter((name) => !trigger?.inputs?.[name]);
  if (unexpected.length > 0)
    throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  const values = declared.map(([name, input]) => {
    const value = String(inputs[name] ?? input.default ?? '');
    if (input.required && !value) throw new Refusal(422, `Required input '${name}' not provided`);
    if (value && input.options && !input.options.includes(value))
      throw new Refusal(
        422,
        `Provided value '${value}' for input '${name}' not in the list of allowed values`,
      );
    return [name, value];
  });
  emit(repo, actor, 'workflow_dispatch', {
    inputs: Object.fromEntries(values.filter(([, value]) => value)),
    ref: ref.startsWith('refs/') ? ref : `refs/heads/${ref}`,
    workflow: `${WORKFLOWS}/${file}`,
  });
}
