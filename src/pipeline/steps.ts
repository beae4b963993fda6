import { steps as code } from '../agents/code/steps.js';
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
import type { RunRequest } from '../domain/request.js';
import type { Thread } from '../domain/thread.js';
import { settingsOf } from '../run/variables.js';
import { readState } from '../state/state.js';
import type { Job } from './job.js';

const BUILTIN_STEPS = new Map(
  Object.entries({ triage, code, review, fix, retro, prioritize }).map(([name, steps]) => [
    BUILTIN_PREFIX + name,
    steps,
  ]),
);

/** For a harness that names no script: the agent sees the thread and its code, and its result stays in the outcome. */
const NO_SCRIPT: Steps = {
  async gather({ thread, forge, clone, trustedSha }) {
    const headSha = thread.pull ? await clone.fetch(forge.pullRef(thread.number)) : trustedSha;
    return { start: { headSha, labels: thread.labels }, files: { 'thread.md': threadFile(thread) } };
  },
  plan: () => Promise.resolve({ effects: [] }),
};

export function stepsFor(harness: Harness, key: 'pre_script' | 'post_script'): Steps {
  const script = harness[key];
  const steps = script ? BUILTIN_STEPS.get(script) : NO_SCRIPT;
  if (steps) return steps;
  throw new FullsendError(
    `\`${key}: ${script ?? ''}\` is not a built-in step.`,
    `Use one of ${[...BUILTIN_STEPS.keys()].join(', ')}.`,
  );
}

export function stepContext(
  job: Job,
  { request, harness, thread }: { request: RunRequest; harness: Harness; thread: Thread },
): StepContext {
  return {
    request,
    harness,
    thread,
    config: job.project.config,
    trustedSha: job.project.sha,
    settings: settingsOf(harness, job.environment),
    forge: job.forges.reader(harness.role),
    clone: job.clone,
    state: readState(thread, request.agent),
  };
}
