import { isControlLabel } from '../domain/labels.js';
import { BUILTIN_PREFIX, BUILTIN_ROLES, includesName } from '../domain/names.js';
import { errorAt, warningAt, type Diagnostic, type Place } from './diagnostic.js';
import type { HarnessLayer } from './harness-rules.js';
import { nearest } from './nearest.js';

const STEP = `${BUILTIN_PREFIX}effects`;

/** The effects that take more than every role's token can do, and the role that they need. */
const ROLE_FOR = [
  ['review', BUILTIN_ROLES.review],
  ['pull_request', BUILTIN_ROLES.code],
] as const;

/** What is wrong with a merged harness's `effects`. `at` finds where a key was set. */
export function effectFaults(
  harness: HarnessLayer,
  { agents, at }: { agents: string[]; at: (key: keyof HarnessLayer, ...below: (string | number)[]) => Place },
): Diagnostic[] {
  const { effects, role, pre_script: pre, post_script: post } = harness;
  if (post !== STEP)
    return effects
      ? [warningAt(at('effects'), '`effects` has no effect here.', `Add \`post_script: ${STEP}\`.`)]
      : [];
  if (!effects)
    return [
      errorAt(
        at('post_script'),
        `${STEP} has no \`effects\` to allow.`,
        'Add some, such as `effects: { comment: true }`.',
      ),
    ];

  const faults: Diagnostic[] = [];
  const fault = (place: Place, problem: string, remedy: string) =>
    faults.push(errorAt(place, problem, remedy));
  for (const [effect, needed] of ROLE_FOR) {
    if (effects[effect] && role && role !== needed)
      fault(
        at('effects', effect),
        `The role ${role} may not be allowed \`${effect}\`.`,
        `Use \`role: ${needed}\`, or remove it.`,
      );
  }
  if (effects.pull_request && harness.readonly_repo)
    fault(
      at('readonly_repo'),
      '`pull_request` needs a checkout that can be written.',
      'Set `readonly_repo: false`.',
    );
  if (pre?.startsWith(BUILTIN_PREFIX) && pre !== STEP)
    fault(
      at('post_script'),
      `${STEP} cannot follow \`pre_script: ${pre}\`.`,
      'Remove that, or the `base` that sets it.',
    );
  if (harness.validation_loop?.schema)
    fault(
      at('validation_loop'),
      `With ${STEP}, the schema is made from \`effects\`.`,
      'Remove `validation_loop.schema`.',
    );

  const labels = [
    ['labels', typeof effects.labels === 'object' ? effects.labels.only : []],
    ['issues', typeof effects.issues === 'object' ? effects.issues.labels : []],
  ] as const;
  for (const [effect, names = []] of labels) {
    for (const name of names.filter(isControlLabel))
      fault(
        at('effects', effect),
        `\`${name}\` is a control label, which only fullsend sets.`,
        'Remove it. To start an agent, use `handoff`.',
      );
  }
  for (const [index, name] of (effects.handoff ?? []).entries()) {
    if (includesName(agents, name)) continue;
    const meant = nearest(name, agents);
    fault(
      at('effects', 'handoff', index),
      `There is no agent named ${name}.`,
      meant ? `Did you mean ${meant}?` : 'Register it in config.yaml.',
    );
  }
  return faults;
}
