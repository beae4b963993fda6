import { FullsendError } from '../../domain/errors.js';
import { SPEC_LABELS } from '../../spec/markers/labels.js';
import { createApp } from './create-app.js';
import { storeModelKeys } from './model-keys.js';
import { attempt, type Progress, type Sequel } from './sequel.js';
import { REQUIRED_CHECK } from './spec-loop.js';

export const ALLOW_PULLS =
  'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings → Actions → General.';

const FOLLOW_UPS: ((sequel: Sequel, progress: Progress) => Promise<void> | void)[] = [
  storeModelKeys,
  createApp,
  nameSettings,
  prepareSpecLoop,
];

/** Does what lies outside the files, or says how to. One failure does not stop the rest. */
export async function followUp(sequel: Sequel): Promise<Progress> {
  const progress: Progress = { done: [], todo: [], failed: false };
  for (const step of FOLLOW_UPS) await attempt(progress, () => step(sequel, progress));
  return { ...progress, todo: [...new Set(progress.todo)] };
}

async function prepareSpecLoop(
  { choices, targets, openAdmin }: Sequel,
  { done, todo }: Progress,
): Promise<void> {
  if (!choices.spec || choices.dryRun) return;
  todo.push(
    'See that `spec_loop.test_command` writes JUnit XML where `spec_loop.junit` looks for it.',
    `Give the default branch a ruleset that requires a pull request, squash merges, and the check ${REQUIRED_CHECK} on an up-to-date branch.`,
  );
  for (const repo of targets.flatMap((target) => target.repo ?? [])) {
    try {
      const admin = await openAdmin(repo);
      for (const [name, look] of Object.entries(SPEC_LABELS)) await admin.createLabel({ name, ...look });
      done.push(`Created the spec loop's labels in ${repo}.`);
    } catch (error) {
      if (!(error instanceof FullsendError)) throw error;
      todo.push(
        `The labels were not created in ${repo}; each will be when it is first needed. ${error.message}`,
      );
    }
  }
}

function nameSettings({ choices: { app, agents, preset }, targets }: Sequel, { todo }: Progress): void {
  if (!app && (agents?.includes('code') ?? true)) todo.push(ALLOW_PULLS);
  if (preset === undefined && targets.some(({ access }) => access.provider === 'gateway'))
    todo.push('See that `inference.gateway.url` in config.yaml is the address of your gateway.');
}
