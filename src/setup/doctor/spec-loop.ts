import { posix } from 'node:path';
import { valueAt } from '../../config/yaml.js';
import { asText } from '../../domain/json.js';
import type { BranchRules } from '../../forge/github/admin.js';
import { CHECKS_WORKFLOW } from '../../spec/checks/published.js';
import { isMain, type Workflow } from '../callers.js';
import { REQUIRED_CHECK, SCHEDULE_WORKFLOW } from '../init/spec-loop.js';
import { ok, orOk, problem, unknown, warning, type Examination, type Verdict } from './check.js';
import { identityOf, type Identity } from './identity.js';

const INIT = 'Run `fullsend init --spec`.';
const WHERE = "in the default branch's ruleset, under Settings → Rules";

export function specWorkflows({ config, workflows, callers }: Examination): Verdict[] {
  if (!config.spec_loop.enabled) return [];
  const named = (name: string): Workflow | undefined =>
    workflows.find(({ path }) => posix.basename(path) === name);
  const [checks, scheduler] = [named(CHECKS_WORKFLOW), named(SCHEDULE_WORKFLOW)];
  const caller = callers.find(isMain);
  const event = config.spec_loop.merge === 'queue' ? 'merge_group' : 'push';
  const schedulesAsApp = valueAt(scheduler?.data, ['jobs', 'schedule', 'steps', 0, 'with', 'app-id']);
  return orOk(
    [
      !checks && problem(`There is no ${CHECKS_WORKFLOW}.`, INIT),
      checks &&
        !(event in checks.triggers) &&
        problem(
          `${CHECKS_WORKFLOW} does not run on \`${event}\`, where the evidence is made.`,
          'Add that event.',
        ),
      !scheduler && problem(`There is no ${SCHEDULE_WORKFLOW}.`, INIT),
      scheduler &&
        caller?.inputs['app-id'] !== undefined &&
        !schedulesAsApp &&
        problem(
          "The agents write as an App, and the scheduler does not, so neither believes the other's markers.",
          `Give ${SCHEDULE_WORKFLOW} the same \`app-id\` and \`private-key\`.`,
        ),
      caller &&
        !asText(caller.workflow.data['run-name'])?.startsWith('fullsend #') &&
        problem(
          `${caller.workflow.path} lacks the \`run-name\` by which the scheduler finds its runs.`,
          INIT,
        ),
    ],
    'The checks and the scheduler are there.',
  );
}

export async function specRuleset({ config, admin }: Examination): Promise<Verdict[]> {
  if (!config.spec_loop.enabled) return [];
  const { pulls, queue, checks } = await (await admin()).branchRules();
  const queued = config.spec_loop.merge === 'queue';
  const squashes = queue ? queue.squashes : pulls?.squashesOnly;
  return orOk(
    [
      !pulls &&
        problem(
          'Commits can be pushed to the default branch past the gate.',
          `Require a pull request ${WHERE}.`,
        ),
      !checks?.names.includes(REQUIRED_CHECK) &&
        problem('A red pull request can be merged.', `Require the status check ${REQUIRED_CHECK} ${WHERE}.`),
      queued &&
        !queue &&
        problem(
          '`spec_loop.merge` is queue, and no merge queue is required.',
          `Require one ${WHERE}, or set \`merge: strict\`.`,
        ),
      !queued &&
        queue &&
        problem(
          '`spec_loop.merge` is strict, and a merge queue is required.',
          'Set `merge: queue`, or drop the rule.',
        ),
      !queued &&
        checks &&
        !checks.upToDate &&
        problem(
          'Two pull requests that pass alone can be merged and fail together.',
          `Require branches to be up to date ${WHERE}.`,
        ),
      pulls &&
        !squashes &&
        warning(
          "Without squashing, the test author's red commit lands on the default branch.",
          `Allow only squash merges ${WHERE}.`,
        ),
    ],
    `It fits \`merge: ${config.spec_loop.merge}\`.`,
  );
}

export async function specApprovals(examination: Examination): Promise<Verdict[]> {
  const { config, callers, admin } = examination;
  const caller = callers.find(isMain);
  if (!config.spec_loop.enabled || !caller) return [];
  const [identity, rules] = await Promise.all([
    identityOf(caller, examination),
    (await admin()).branchRules(),
  ]);
  if (identity === 'token' && config.spec_loop.merge === 'queue')
    return [
      problem(
        "The job's token cannot start the merge queue's checks.",
        'Set `spec_loop.merge: strict`, or run `fullsend init --app`.',
      ),
    ];
  return [approvalVerdict(identity, rules)];
}

function approvalVerdict(identity: Identity, { pulls }: BranchRules): Verdict {
  const required = pulls?.approvals ?? 0;
  if (identity === 'unknown')
    return unknown(
      'Whom the agents write as could not be read.',
      'Run this with the token of an administrator of the repository.',
    );
  if (identity === 'token') return ok("With the job's token, a person merges every pull request.");
  // Nobody can approve their own pull request, and only the mint has a second App to review with.
  const given = identity === 'mint' ? 1 : 0;
  if (required <= given) return ok("The agents' pull requests can merge without a person.");
  return warning(
    `The ruleset requires ${required} approving reviews and this identity can give ${given}, so every pull request waits for a person.`,
    `If that is not what you want, require ${given} ${WHERE}, and keep spec/ under CODEOWNERS.`,
  );
}
