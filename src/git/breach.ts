import { FullsendError } from '../domain/errors.js';
import { byteSize, LIMITS } from '../domain/limits.js';
import { inlineCode, oneLine } from '../text/markdown.js';

const MAX_PLACES = 50;

const RULES = {
  secret: ['The commits hold what looks like a secret', 'Use a value that no scanner takes for a real one.'],
  writes: ['The commits change paths outside `writes`', "To allow them, add them to the harness's `writes`."],
  protected_files: [
    'The commits change paths in `protected_files`',
    "Make that change by hand, or name the path in the harness's `writes`.",
  ],
  submodule: ['The commits add, move or remove a submodule', 'Make that change by hand.'],
  size: [
    `The work is over the limit of ${byteSize(LIMITS.workBytes)} or ${LIMITS.workCommits} commits`,
    'Keep dependencies and build output out of the commits.',
  ],
  paths: [
    `The commits make over ${LIMITS.workChanges} changes to files, or a tree of about a million paths`,
    'Keep dependencies and build output out of the commits.',
  ],
  history: [
    'The commits build on history that is in neither this branch nor its base',
    'Start the work from the branch that it merges into.',
  ],
  dropped: [
    "The commits would remove other people's commits from the branch",
    'Add to the branch, or ask for the rewrite with `/fs-fix`.',
  ],
  damaged: ["The commits fail git's object checks", 'Run the agent again.'],
} as const;

export type Rule = keyof typeof RULES;

/** A rule that an agent's commits break, and the paths or commits that break it. */
export interface Breach {
  rule: Rule;
  places: string[];
}

/** A breach that stops the checks themselves, so that nothing is known about the commits' content. */
export class Refusal extends FullsendError {
  constructor(
    readonly rule: Rule,
    detail?: string,
  ) {
    super(`${RULES[rule][0]}${detail ? `: ${inlineCode(oneLine(detail, 300))}` : ''}.`, RULES[rule][1]);
  }
}

export function describeBreach({ rule, places }: Breach): string {
  const [problem, remedy] = RULES[rule];
  const named = places.slice(0, MAX_PLACES).map((place) => inlineCode(oneLine(place, 200)));
  if (places.length > MAX_PLACES) named.push(`and ${places.length - MAX_PLACES} more`);
  return `${problem}${named.length > 0 ? `: ${named.join(', ')}` : ''}. ${remedy}`;
}
