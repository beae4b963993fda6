import { found } from '../model/refusal.js';
import { search } from '../model/search.js';
import { canSee, visibleRepo } from '../model/tokens.js';
import { actorView } from './actors.js';
import { connection } from './connection.js';
import { projectView } from './projects.js';
import { repositoryView } from './repository.js';
import { lineCommentView, lineThreadView, reviewView } from './reviews.js';
import { commentView, itemView } from './threads.js';

const VIEWS = {
  Repository: repositoryView,
  Issue: itemView,
  PullRequest: itemView,
  IssueComment: commentView,
  PullRequestReview: reviewView,
  PullRequestReviewThread: lineThreadView,
  PullRequestReviewComment: lineCommentView,
  ProjectV2: projectView,
};

/** The issue or pull request that a node belongs to. */
export function itemOf(node) {
  return node.item ?? node.pull ?? node.thread?.pull ?? node;
}

export function findNode(site, token, id, types = Object.keys(VIEWS)) {
  const node = site.nodes.get(id);
  const visible = types.includes(node?.type) && canSee(token, itemOf(node).repo ?? node);
  return found(visible && node, `Could not resolve to a node with the global id of '${id}'.`);
}

export function nodeView(node, token) {
  return VIEWS[node.type](node, token);
}

export function queries(site) {
  const owner =
    (type) =>
    ({ login }) => {
      const account = site.findAccount(login);
      return actorView(
        site,
        found(
          account?.type === type && account,
          `Could not resolve to a ${type} with the login of '${login}'.`,
        ),
      );
    };
  return {
    // Here, and only here, a bot keeps its suffix.
    viewer: (_, { actor }) => ({ ...actorView(site, actor), login: actor.login }),
    user: owner('User'),
    organization: owner('Organization'),
    repositoryOwner: ({ login }) => actorView(site, site.findAccount(login)),
    repository({ owner: login, name }, token) {
      const message = `Could not resolve to a Repository with the name '${login}/${name}'.`;
      return repositoryView(visibleRepo(site, token, `${login}/${name}`, message), token);
    },
    node: ({ id }, token) => nodeView(findNode(site, token, id), token),
    nodes: ({ ids }, token) => ids.map((id) => nodeView(findNode(site, token, id), token)),
    search: connection(({ query }, token) => search(site, token, query), itemView),
  };
}
