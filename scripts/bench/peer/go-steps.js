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

async function spawnStep(job, { program, file, env }) {
  const environment = { ...job.environment, ...env };
  const step = await startStep({ job: { ...job, environment }, node: program, name: randomUUID(), file })
    .done;
  if (step.code !== 0) throw new Error(step.log);
  Object.assign(job.environment, step.exported);
  job.steps.push(step);
  return step.outputs;
}

function runScript(job, { run, 'working-directory': folder = '.' }, contexts, env) {
  const file = join(job.directory, randomUUID());
  writeFileSync(file, `set -e\ncd ${folder}\n${expand(run, contexts)}`);
  return spawnStep(job, { program: 'bash', file, env });
}

function runStandIn(job, { uses, with: given }, contexts) {
  const file = join(import.meta.dirname, 'stand-ins', `${/^actions\/([\w-]+)@/.exec(uses)[1]}.js`);
  const inputs = { token: contexts.github.token, ...expandAll(given, contexts) };
  return spawnStep(job, { program: process.execPath, file, env: { INPUTS: JSON.stringify(inputs) } });
}

async function runComposite(job, { uses, with: given }, contexts, env) {
  const isMain = uses === MAIN_ACTION;
  job.furnish(isMain);
  const action = parse(readFileSync(join(job.environment.GITHUB_WORKSPACE, uses, 'action.yml'), 'utf8'));
  const defaults = Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? '']);
  const inputs = expandAll({ ...Object.fromEntries(defaults), ...given }, contexts);
  const steps = action.runs.steps.filter(({ name }) => !isMain || MAIN_STEPS.includes(name));
  const ended = await playSteps(job, steps, { ...contexts, inputs }, env);
  const outputs = Object.entries(action.outputs ?? {}).map(([name, { value }]) => [name, value]);
  return expandAll(Object.fromEntries(outputs), ended);
}

function runnerOf({ run, uses }) {
  if (run) return runScript;
  return uses.startsWith('./') ? runComposite : runStandIn;
}

/** Adds each process to `job.steps`, and returns the contexts with the steps' outputs. */
export async function playSteps(job, steps, outer, inherited) {
  const contexts = { ...outer, steps: {}, status: { success: true } };
  for (const step of steps) {
    if (LEFT_OUT.test(step.name) || !holds(step.if, contexts)) continue;
    const env = { ...inherited, ...expandAll(step.env, contexts) };
    contexts.steps[step.id] = { outputs: await runnerOf(step)(job, step, contexts, env) };
  }
  return contexts;
}
