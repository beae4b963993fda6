import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRunner } from './actions.js';
import { expand, expandAll, holds } from './actions/expressions.js';
import { beginRun } from './actions/job.js';
import { endRun, readWorkflow } from './github/model/runs.js';
import { CALLER_FILE } from './github/people.js';
import { parseYaml } from './remembered.js';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const MOST_RUNS = 30;

/** The reusable workflow that a job's `uses:` names. */
export function calledWorkflow(uses) {
  const file = new URL(`../../.github/workflows/${basename(uses.split('@')[0])}`, import.meta.url);
  return parseYaml(readFileSync(file, 'utf8'));
}

function worstOf(endings) {
  const results = endings.map(({ result }) => result);
  return ['failure', 'cancelled', 'success'].find((result) => results.includes(result)) ?? 'skipped';
}

/** Plays a caller and the real reusable workflows on the stand-in runner. README.md is its guide. */
export function createWorkflowRunner(github, defaults = {}) {
  const actions = createRunner(github, { actionDir: DIST });

  async function attempt(event, run, options, succeeded) {
    const state = { ...defaults, ...options, actions, event, run, succeeded, jobs: [], cancelled: false };
    const result = await playWorkflow(readWorkflow(run.repo, CALLER_FILE), '', state, {
      inputs: event.payload.inputs ?? {},
      secrets: state.secrets ?? {},
    });
    endRun(run, result);
    function rerunFailed(again) {
      Object.assign(run, { attempt: run.attempt + 1, status: 'in_progress' });
      return attempt(event, run, again, succeeded);
    }
    return { result, jobs: state.jobs, rerunFailed };
  }

  const run = (event, options) => attempt(event, beginRun(github.site, event), options, new Map());
  async function drain(options) {
    const runs = [];
    for (let event = actions.next(); event; event = actions.next()) {
      if (runs.length === MOST_RUNS) throw new Error('The workflows keep starting each other.');
      runs.push(await run(event, options));
    }
    return runs;
  }
  return { run, drain };
}

async function playWorkflow(workflow, path, state, given) {
  const { event, run, vars = {} } = state;
  const github = {
    event_name: event.name,
    event: event.payload,
    repository: run.repo.fullName,
    run_attempt: String(run.attempt),
  };
  const ended = {};
  for (const [id, job] of Object.entries(workflow.jobs)) {
    const needs = Object.fromEntries([job.needs ?? []].flat().map((name) => [name, ended[name]]));
    const success = !state.cancelled && Object.values(needs).every(({ result }) => result === 'success');
    const contexts = { ...given, github, vars, needs, status: { success, cancelled: state.cancelled } };
    if (!holds(job.if, contexts)) ended[id] = { result: 'skipped', outputs: {} };
    else if (state.fate?.[id]) ended[id] = { result: state.fate[id], outputs: {} };
    else if (job.uses) ended[id] = await playCalls(job, `${path}/${id}`, state, contexts);
    else ended[id] = await playJob(job, `${path}/${id}`, state, contexts);
  }
  return worstOf(Object.values(ended));
}

async function playCalls(job, path, state, contexts) {
  const called = calledWorkflow(job.uses);
  const declared = Object.entries(called.on.workflow_call.inputs);
  const fallback = declared.map(([name, input]) => [
    name,
    input.default ?? (input.type === 'boolean' ? false : ''),
  ]);
  const [[key, values] = ['', [{}]]] = Object.entries(job.strategy?.matrix ?? {});
  const endings = [];
  for (const [index, value] of expand(values, contexts).entries()) {
    const withMatrix = { ...contexts, matrix: { [key]: value } };
    const result = await playWorkflow(called, `${path}/${index}`, state, {
      inputs: { ...Object.fromEntries(fallback), ...expandAll(job.with, withMatrix) },
      secrets: expandAll(job.secrets, withMatrix),
    });
    endings.push({ result });
  }
  return { result: worstOf(endings), outputs: {} };
}

async function playJob(job, path, state, contexts) {
  if (state.succeeded.has(path)) return state.succeeded.get(path);
  const id = basename(path);
  const step = job.steps.at(-1);
  const inputs = expandAll(step.with, contexts);
  const env = { ...state.env, ...expandAll(step.env, contexts) };
  const current = {};
  await state.onJob?.(id, inputs, () => {
    state.cancelled = true;
    current.job?.cancel();
  });
  current.job = state.actions.start(state.event, {
    within: state.run,
    spawn: state.spawn,
    permissions: job.permissions,
    inputs,
    env,
  });
  const done = await current.job.done;
  state.jobs.push({ ...done, id, environment: { ...inputs, ...env } });

  const outputs = expandAll(job.outputs, { ...contexts, steps: { [step.id]: { outputs: done.outputs } } });
  const ending = { result: done.conclusion, outputs };
  if (ending.result === 'success') state.succeeded.set(path, ending);
  return ending;
}
