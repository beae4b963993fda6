import { steps as code } from '../agents/code/steps.js';
import { steps as effects } from '../agents/custom/steps.js';
import { steps as fix } from '../agents/fix/steps.js';
import { steps as prioritize } from '../agents/prioritize/steps.js';
import { steps as retro } from '../agents/retro/steps.js';
import { steps as review } from '../agents/review/steps.js';
import { threadFile } from '../agents/staging.js';
import type { StepContext, Steps } from '../agents/steps.js';
import { steps as triage } from '../agents/triage/steps.js';
import type { Harness } from '../config/harness.js';
import { FullsendError } from '../domain/errors.js';
import { BUILTIN_PREFIX } from '../domain/names.js';
import type { Thread } from '../domain/thread.js';
import { hasHostScripts, isScript } from '../run/scripts/host-scripts.js';
import type { Site } from '../run/site.js';
import { settingsOf } from '../run/workspace/variables.js';
import type { SPEC_STEPS } from '../spec/agents/steps.js';
import { readState } from '../state/state.js';
import { withScripts } from './scripts/steps.js';

const BUILTIN_STEPS = new Map(
  Object.entries({
    ...{ triage, code, review, fix, retro, prioritize, effects },
    'conflict-check': specSteps('conflict-check'),
    plan: specSteps('plan'),
    'test-author': specSteps('test-author'),
    'spec-triage': { ...triage, ...specSteps('spec-triage') },
    'spec-code': specSteps('spec-code'),
    'spec-review': specSteps('spec-review'),
    'spec-fix': specSteps('spec-fix'),
  }).map(([name, steps]) => [BUILTIN_PREFIX + name, steps]),
);

/** Loaded only when they run. */
function specSteps(name: keyof typeof SPEC_STEPS): Steps {
  const load = async () => (await import('../spec/agents/steps.js')).SPEC_STEPS[name];
  return {
    gather: async (context) => (await load()).gather(context),
    plan: async (outcome, context) => (await load()).plan(outcome, context),
  };
}

/** For a harness that names no script: the agent sees the thread and its code, and its result stays in the outcome. */
const NO_SCRIPT: Steps = {
  async gather({ thread, forge, clone, trustedSha }) {
    const headSha = thread.pull ? await clone.fetch(forge.pullRef(thread.number)) : trustedSha;
    return { start: { headSha, labels: thread.labels }, files: { 'thread.md': threadFile(thread) } };
  },
  plan: () => Promise.resolve({ effects: [] }),
};

/** A built-in plan rests on what its own `gather` stages, so that is done before a user's pre-script too. */
export function stepsFor(site: Site): Steps {
  const { harness } = site;
  const [pre, post] = [builtinStep(harness, 'pre_script'), builtinStep(harness, 'post_script')];
  const steps = {
    ...(post ?? NO_SCRIPT),
    gather: (context: StepContext) => (pre ?? post ?? NO_SCRIPT).gather(context),
  };
  return hasHostScripts(harness) ? withScripts(steps, site) : steps;
}

function builtinStep(harness: Harness, key: 'pre_script' | 'post_script'): Steps | undefined {
  const name = harness[key];
  if (!name?.startsWith(BUILTIN_PREFIX) || isScript(harness[key])) return undefined;
  return namedStep(key, name);
}

export function namedStep(key: string, name: string): Steps {
  const steps = BUILTIN_STEPS.get(name);
  if (steps) return steps;
  throw new FullsendError(
    `\`${key}: ${name}\` is not a built-in step.`,
    `Use one of ${[...BUILTIN_STEPS.keys()].join(', ')}.`,
  );
}

export function stepContext(site: Site, thread: Thread): StepContext {
  const { request, harness, project } = site;
  return {
    request,
    harness,
    thread,
    config: project.config,
    trustedSha: project.sha,
    settings: settingsOf(harness, site.references),
    forge: site.forges.reader(harness.role),
    clone: site.clone,
    state: readState(thread, request.agent),
    builtinDir: project.builtinDir,
  };
}
