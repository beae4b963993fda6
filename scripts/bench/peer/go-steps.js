// Plays the steps of one of the Go implementation's jobs, as its checkout spells them.
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { expand, expandAll, holds } from '../../../test/world/actions/expressions.js';
import { startStep } from '../../../test/world/actions/step.js';

/** Downloads, installation and signing in to the model's cloud, which are left out on our side too. */
const LEFT_OUT =
  /^(Checkout upstream |Setup GCP |Install fullsend CLI |Expose cached |.* fullsend CLI cache)/;
/** Of its main action. The rest install things, or score the run afterwards. */
const MAIN_STEPS = ['Run fullsend', 'Upload fullsend artifacts', 'Finalize orphaned status comment'];
const MAIN_ACTION = './.defaults/';
const UPLOAD = join(import.meta.dirname, 'stand-ins/upload-artifact.js');

async function spawnStep(job, { program = process.execPath, file, env, state }) {
  const environment = { ...job.environment, ...env };
  const step = await startStep({
    job: { ...job, environment },
    node: program,
    name: randomUUID(),
    file,
    state,
  }).done;
  if (step.code !== 0) throw new Error(step.log);
  Object.assign(job.environment, step.exported);
  job.steps.push(step);
  return step;
}

function readAction(folder, given, contexts) {
  const action = parse(readFileSync(join(folder, 'action.yml'), 'utf8'));
  const defaults = Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? '']);
  return { ...action, inputs: expandAll({ ...Object.fromEntries(defaults), ...given }, contexts) };
}

function runScript(job, { run, 'working-directory': folder = '.' }, contexts, env) {
  const file = join(job.directory, randomUUID());
  writeFileSync(file, `set -e\ncd ${folder}\n${expand(run, contexts)}`);
  return spawnStep(job, { program: 'bash', file, env });
}

async function runCheckout(job, step, contexts) {
  const { inputs, runs } = readAction(job.checkoutAction, step.with, contexts);
  const variables = Object.entries(inputs).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(value),
  ]);
  const launch = (part, state) =>
    spawnStep(job, { file: join(job.checkoutAction, runs[part]), env: Object.fromEntries(variables), state });
  const main = await launch('main');
  job.postSteps.unshift(() => launch('post', main.state));
  return main;
}

function runUpload(job, step, contexts) {
  return spawnStep(job, { file: UPLOAD, env: { INPUTS: JSON.stringify(expandAll(step.with, contexts)) } });
}

async function runComposite(job, { uses, with: given }, contexts, env) {
  const isMain = uses === MAIN_ACTION;
  job.furnish(isMain);
  const {
    inputs,
    runs,
    outputs = {},
  } = readAction(join(job.environment.GITHUB_WORKSPACE, uses), given, contexts);
  const steps = runs.steps.filter(({ name }) => !isMain || MAIN_STEPS.includes(name));
  const ended = await playSteps(job, steps, { ...contexts, inputs }, env);
  const values = Object.entries(outputs).map(([name, { value }]) => [name, expand(value, ended)]);
  return { outputs: Object.fromEntries(values) };
}

function runnerOf({ run, uses }) {
  if (run) return runScript;
  if (uses.startsWith('./')) return runComposite;
  if (uses.startsWith('actions/checkout@')) return runCheckout;
  if (uses.startsWith('actions/upload-artifact@')) return runUpload;
  throw new Error(`The benchmark cannot play ${uses}.`);
}

/** Adds each process to `job.steps`, and returns the contexts with the steps' outputs. */
export async function playSteps(job, steps, outer, inherited) {
  const contexts = { ...outer, steps: {}, status: { success: true } };
  for (const step of steps) {
    if (LEFT_OUT.test(step.name) || !holds(step.if, contexts)) continue;
    const env = { ...inherited, ...expandAll(step.env, contexts) };
    const { outputs } = await runnerOf(step)(job, step, contexts, env);
    contexts.steps[step.id] = { outputs };
  }
  return contexts;
}
