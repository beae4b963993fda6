import { includesName, sameName } from '../../domain/names.js';
import type { Thread } from '../../domain/thread.js';
import type { ForgeReader } from '../../forge/forge.js';
import { matchesAny } from '../../git/path-rules.js';
import { closedIssues } from '../../text/sanitise.js';
import { isManaged } from '../markers/assignment.js';
import { GAP_LABEL } from '../markers/labels.js';
import type { Requirement, Spec } from '../records/spec.js';
import { isVerifiedExclusion } from './exclusion.js';
import { isMaintainer, threadIfAny } from './lookups.js';
import { classOf } from './paths.js';
import { parsePullBody } from './pull-body.js';

/** A managed issue, or one with one of these, is closed by evidence alone. */
const LOOP_LABELS = [GAP_LABEL, 'drafting', 'spec-review', 'ready-to-plan', 'planned', 'implementing'];
const MOST_LOOKUPS = 100;

/** Code outside `gated` may change together with the specification. */
export function mixedPaths(changed: string[], gated: string[]): string[] {
  const isGated = matchesAny(gated);
  const spec = changed.find((path) => classOf(path) === 'specification');
  const code = changed.find((path) => classOf(path) === 'implementation' && isGated(path));
  return spec && code
    ? [`${spec} is specification and ${code} is implementation. Put them in separate pull requests.`]
    : [];
}

export function beyondTests(changed: string[], testPaths: string[]): string[] {
  const isTest = matchesAny(testPaths);
  return changed
    .filter((path) => !isTest(path))
    .map((path) => `${path} is outside \`test_paths\`. Commit only tests as the test author.`);
}

/** What the description of a pull request that adds requirements has to say. */
export async function descriptionFaults(
  { body }: Thread,
  { added, spec, forge }: { added: Requirement[]; spec: Spec; forge: ForgeReader },
): Promise<string[]> {
  const { sources, asks } = parsePullBody(body);
  if (added.length === 0 && sources.length === 0) return [];
  if (asks.filter(({ excluded }) => excluded).length > MOST_LOOKUPS)
    return [`More than ${MOST_LOOKUPS} asks are excluded. Split the issue.`];
  const unnamed = [...new Set(added.flatMap((record) => record.sources))].filter(
    (number) => !sources.includes(number),
  );
  const faults = unnamed.map(
    (number) =>
      `A new requirement has the source #${number}. Add the line \`Source #${number}\` to the description.`,
  );
  if (added.length > 0 && asks.length === 0)
    faults.push('The description lists no asks. Under `## Asks`, add `- [x] what was asked -> ID`.');
  for (const { line, requirements, excluded } of asks) {
    const ask = `The ask on line ${line} of the description`;
    if (excluded !== undefined && !(await isVerifiedExclusion(forge, excluded)))
      faults.push(
        `${ask} is excluded on nobody's word. Link a comment in this repository by a person with write access.`,
      );
    if (excluded === undefined && requirements.length === 0)
      faults.push(`${ask} has no answer. End it with \`-> ID\` or \`-> excluded URL\`.`);
    for (const id of requirements.filter((named) => spec.requirements.get(named)?.status !== 'active'))
      faults.push(`${ask} names ${id}, which is not an active requirement. Correct the ID.`);
  }
  return faults;
}

/** `texts` are by where they stand. An ordinary issue may be closed as ever. */
export async function closingFaults(
  texts: [place: string, text: string][],
  { sources, forge }: { sources: Set<number>; forge: ForgeReader | undefined },
): Promise<string[]> {
  const places = new Map(
    texts.flatMap(([place, text]) =>
      closedIssues(text)
        .filter(({ repo }) => !repo || sameName(repo, forge?.repo ?? ''))
        .map(({ number }) => [number, place] as const),
    ),
  );
  if (places.size > MOST_LOOKUPS) return [`It closes more than ${MOST_LOOKUPS} issues. Split it.`];
  const faults = [];
  for (const [number, place] of places) {
    if (sources.has(number) || (forge && isInLoop(await threadIfAny(forge, number))))
      faults.push(`${place} would close #${number}, which only evidence closes. Write \`Refs #${number}\`.`);
  }
  return faults;
}

export async function approvalFaults(
  { pull }: Thread,
  changed: string[],
  forge: ForgeReader,
): Promise<string[]> {
  const path = changed.find((candidate) => classOf(candidate) !== 'implementation');
  if (!path || !pull) return [];
  const verdicts = pull.reviews.filter(({ state }) => state !== 'commented');
  for (const { author, state, sha, ours } of new Map(
    verdicts.map((review) => [review.author.login, review]),
  ).values())
    if (state === 'approved' && sha === pull.headSha && !ours && (await isMaintainer(forge, author)))
      return [];
  return [`${path} needs a person's approval. Have someone with write access approve the latest commit.`];
}

function isInLoop(issue: Thread | undefined): boolean {
  if (issue?.kind !== 'issue') return false;
  return LOOP_LABELS.some((label) => includesName(issue.labels, label)) || isManaged(issue);
}
