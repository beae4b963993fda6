import type { FieldNode } from 'graphql/language/index.js';
import { sameName } from '../../domain/names.js';
import type { GraphqlRequest } from '../../text/graphql.js';
import { searchTextStaysIn } from './sandbox-api.js';

function words(list: string): Set<string> {
  return new Set(list.split(/\s+/));
}

const LISTS = words('nodes edges node pageInfo');

/** Fields that lead to more of the same repository. */
const INWARD = words(`issue issues issueOrPullRequest pullRequest pullRequests comments reviews latestReviews
  reviewThreads reviewRequests files commits commit authors parents history tree entries object label labels milestone
  milestones reactionGroups issueType statusCheckRollup contexts checkSuite workflowRun workflow checkRunCountsByState
  statusContextCountsByState mergeCommit potentialMergeCommit autoMergeRequest defaultBranchRef baseRef ref refs target
  primaryLanguage licenseInfo fields enumValues`);

/** Fields that may lead out of it, and under which only `NAMES` can be read. */
const OUTWARD =
  words(`author editor user users owner assignees assignedActors mergedBy enabledBy requestedReviewer
  organization repository headRepository headRepositoryOwner baseRepository parent closingIssuesReferences
  closedByPullRequestsReferences projectCards projectItems project column fieldValueByName`);

const NAMES =
  words(`__typename id databaseId login name nameWithOwner slug number url state optionId totalCount
  hasNextPage endCursor`);

/** These hand out a credential, or a link that holds one. */
const SECRET = words('tempCloneToken tarballUrl zipballUrl');
/** With arguments, these would look up something else by its name. */
const LOOK_UPS = words('node repository organization user project');

/** Why an agent may not ask this, or undefined if it may. */
export function objectionToQuery(repo: string, request: GraphqlRequest): string | undefined {
  if (request.operations.some(({ type }) => type !== 'query')) return 'the forge is read-only';
  // A field in a fragment is looked at once for each side, however often the fragment is used.
  const seen = { inside: new Set<FieldNode>(), outside: new Set<FieldNode>() };

  function closedUnder(parent: FieldNode, side: keyof typeof seen): string[] {
    if (seen[side].has(parent)) return [];
    seen[side].add(parent);
    return request.fieldsUnder(parent).flatMap((field) => {
      const { value: name } = field.name;
      if (!field.selectionSet) {
        const isName = NAMES.has(name) || (name === 'title' && parent.name.value === 'project');
        return (side === 'inside' ? !SECRET.has(name) : isName) ? [] : name;
      }
      if (LOOK_UPS.has(name) && field.arguments?.length) return name;
      if (OUTWARD.has(name)) return closedUnder(field, 'outside');
      return LISTS.has(name) || (side === 'inside' && INWARD.has(name)) ? closedUnder(field, side) : name;
    });
  }

  for (const root of request.operations.flatMap(({ fields }) => fields)) {
    const side = sideOf(root, repo, request);
    if (!side) return `\`${root.name.value}\` is not confined to ${repo}`;
    const [closed] = closedUnder(root, side);
    if (closed) return `the field \`${closed}\` is closed to agents there`;
  }
  return undefined;
}

function sideOf(root: FieldNode, repo: string, request: GraphqlRequest): 'inside' | 'outside' | false {
  const given = (name: string) => request.argument(root, name) ?? '';
  switch (root.name.value) {
    case 'repository':
      return sameName(`${given('owner')}/${given('name')}`, repo) && 'inside';
    case 'search':
      return given('type').startsWith('ISSUE') && searchTextStaysIn(repo, given('query')) && 'inside';
    case 'viewer':
      return 'outside';
    default:
      return ['__type', '__typename', 'rateLimit'].includes(root.name.value) && 'inside';
  }
}
