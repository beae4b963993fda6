import type { CodeResult } from '#generated/code-result';
import { steps as code } from '../../agents/code/steps.js';
import { threadFile } from '../../agents/staging.js';
import type { Skip, StepContext } from '../../agents/steps.js';
import { checkWorkSettings, workspaceFile } from '../../agents/workspace-file.js';
import type { Block, Effect, Plan, PushEffect } from '../../domain/effect.js';
import type { Outcome } from '../../domain/outcome.js';
import { remoteBranches } from '../../git/remote-branches.js';
import type { Briefing } from '../../run/briefing.js';
import { inlineCode } from '../../text/markdown.js';
import { PROCESS_PATHS, SPECIFICATION_PATHS } from '../checks/paths.js';
import { assignmentOf } from '../markers/assignment.js';
import { specMarker, type SpecResult, type SpecState } from '../markers/markers.js';
import { assignmentFile } from './assignment-file.js';
import { activeAmong, requirementsFile, specAt } from './requirements.js';

/** The test author and the coder take turns on one branch. */
export type Turn = 'tests' | 'code';

/** What a builder's run came to. `marker` and `notes` are what only that agent can say. */
export interface Built {
  result: CodeResult;
  marker?: (push: PushEffect | undefined) => Promise<Partial<SpecResult>>;
  notes?: Block[];
}

const ROLES = { tests: 'test-author', code: 'coder' };
const EXITS = {
  'too-big': 'This is too much for one pull request, and has to be cut again.',
  'spec-conflict': 'Two requirements cannot both be met.',
  blocked: 'This needs an answer from a maintainer.',
};
export const STALE: Plan = { effects: [], summary: 'The scheduler has moved on, so nothing was written.' };

export async function gatherTurn(turn: Turn, context: StepContext): Promise<Briefing | Skip> {
  const { thread, clone, trustedSha, settings } = context;
  const state = assignmentOf(thread, turn);
  const { branch, scope = [] } = state ?? {};
  if (!state || !branch || scope.length === 0)
    return {
      skip: 'The scheduler has not asked for this run. `/fs-implement` moves an issue to the front of its queue.',
    };
  checkWorkSettings(settings);

  const lease = (await remoteBranches(clone)).get(branch);
  if (lease) await clone.mergeBase(await clone.fetch(lease), trustedSha);
  const base = thread.repository.defaultBranch;
  const spec = await specAt(context, trustedSha);
  const scoped = activeAmong(spec, scope);
  const replaced = scoped
    .flatMap(({ relationships }) => relationships.filter(({ type }) => type === 'supersedes'))
    .flatMap(({ target }) => spec.requirements.get(target) ?? []);
  return {
    start: {
      headSha: lease ?? trustedSha,
      baseSha: trustedSha,
      labels: thread.labels,
      branch,
      branches: lease ? { [branch]: lease } : {},
      seq: state.seq,
    },
    branch,
    refs: { [`refs/remotes/origin/${base}`]: trustedSha },
    files: {
      'requirements.md': requirementsFile('Your requirements', scoped),
      ...(replaced.length > 0 && { 'retired.md': requirementsFile('What they replace', replaced) }),
      'assignment.md': assignmentFile(state, context),
      'issue.md': threadFile(thread),
      'workspace.md': workspaceFile(confined(turn, state, context).harness, { branch, base }),
    },
  };
}

/** The code agent's own plan, less all that the scheduler decides: labels, review and closing. */
export async function planTurn(
  turn: Turn,
  outcome: Outcome,
  built: Built,
  context: StepContext,
): Promise<Plan> {
  const state = assignmentOf(context.thread, turn);
  if (!state || state.seq !== outcome.start?.seq || state.branch !== outcome.start.branch) return STALE;
  const { seq } = state;
  const { exit, ...result } = built.result;
  if (exit) {
    const { kind, ids, question } = exit;
    const body = [`**${EXITS[kind]}**`, ids?.map(inlineCode).join(', '), question, result.pr_body];
    const markers = [specMarker('result', { seq, outcome: kind, ids, question })];
    return {
      effects: [{ kind: 'comment', markers, body: body.flatMap((block) => block ?? []) }],
      summary: EXITS[kind],
    };
  }

  const stock = await code.plan(
    { ...outcome, result: { ...result, closes_issue: false } },
    confined(turn, state, context),
  );
  const push = stock.effects.find((effect) => effect.kind === 'push');
  const marker = specMarker('result', {
    seq,
    outcome: push ? 'pushed' : 'no-change',
    head_sha: push?.sha,
    ...(await built.marker?.(push)),
  });
  const effects = stock.effects.flatMap((effect): Effect | [] => {
    if (effect.kind === 'open-pull') return { ...effect, draft: true, assignee: undefined };
    if (effect.kind === 'comment')
      return { kind: 'comment', markers: [marker], body: [...effect.body, ...(built.notes ?? [])] };
    return effect.kind === 'labels' || effect.kind === 'handoff' ? [] : effect;
  });
  return { ...stock, effects };
}

export function exitObjections({ exit }: Pick<CodeResult, 'exit'>): string[] {
  if (exit?.kind === 'spec-conflict' && !exit.ids) return ['"exit.ids" has to name the two requirements.'];
  return exit?.kind === 'blocked' && !exit.question ? ['"exit.question" is missing.'] : [];
}

/** Only the scheduler merges, and only a person changes the specification or the process. */
function confined(turn: Turn, { frozen_files = [] }: SpecState, context: StepContext): StepContext {
  const { harness, config, settings } = context;
  const denied = [...SPECIFICATION_PATHS, ...PROCESS_PATHS, ...(turn === 'code' ? frozen_files : [])];
  return {
    ...context,
    commitRole: ROLES[turn],
    settings: { ...settings, CODE_AUTO_MERGE: 'false', CODE_ALLOWED_TARGET_BRANCHES: '' },
    harness: {
      ...harness,
      on_breach: harness.on_breach ?? 'revert',
      // A path that `writes` names exactly would escape its protection.
      writes: (turn === 'tests' ? config.spec_loop.test_paths : harness.writes)?.filter(
        (path) => !denied.includes(path),
      ),
      protected_files: [...harness.protected_files, ...denied],
    },
  };
}
