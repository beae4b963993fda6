import { addLabels, assign, editItem, openIssue, removeLabel } from '../model/issues.js';
import { openPull } from '../model/pulls.js';
import { demand, demandOn } from '../model/tokens.js';
import { findNode, nodeView } from './queries.js';

/** What `gh issue` and `gh pr` send, where fullsend itself uses REST. */
export function ghMutations(site) {
  const namesOf = (ids) => ids.map((id) => site.nodes.get(id)).map(({ name, login }) => name ?? login);
  function writable(token, id) {
    const item = findNode(site, token, id, ['Issue', 'PullRequest']);
    demandOn(token, item, 'write');
    return item;
  }
  return {
    createIssue({ repositoryId, title, body, labelIds }, token) {
      const repo = findNode(site, token, repositoryId, ['Repository']);
      demand(token, repo, 'issues:write');
      return {
        issue: nodeView(
          openIssue(repo, token.actor, { title, body, labels: namesOf(labelIds ?? []) }),
          token,
        ),
      };
    },
    createPullRequest({ repositoryId, headRefName: headRef, baseRefName: baseRef, title, body }, token) {
      const repo = findNode(site, token, repositoryId, ['Repository']);
      demand(token, repo, 'pull_requests:write');
      return { pullRequest: nodeView(openPull(repo, token.actor, { headRef, baseRef, title, body }), token) };
    },
    updatePullRequest({ pullRequestId, title, body }, token) {
      const pull = writable(token, pullRequestId);
      editItem(pull, token.actor, { title, body });
      return { pullRequest: nodeView(pull, token) };
    },
    addLabelsToLabelable({ labelableId, labelIds }, token) {
      addLabels(writable(token, labelableId), token.actor, namesOf(labelIds));
    },
    removeLabelsFromLabelable({ labelableId, labelIds }, token) {
      const item = writable(token, labelableId);
      for (const label of item.labels.filter(({ nodeId }) => labelIds.includes(nodeId)))
        removeLabel(item, token.actor, label.name);
    },
    replaceActorsForAssignable({ assignableId, actorIds, actorLogins }, token) {
      assign(writable(token, assignableId), token.actor, actorLogins ?? namesOf(actorIds));
    },
  };
}
