import * as issues from '../model/issues.js';
import { found } from '../model/refusal.js';
import { search } from '../model/search.js';
import { can, demand, demandOn, forbidden } from '../model/tokens.js';
import { commentShape, issueShape, labelShape, reactionShape } from '../shapes/threads.js';
import { created, listed, NO_CONTENT, ok, page } from './replies.js';

const ISSUES = '/repos/{owner}/{repo}/issues';
const ISSUE = `${ISSUES}/{issue_number}`;
const COMMENT = `${ISSUES}/comments/{comment_id}`;
const LABELS = '/repos/{owner}/{repo}/labels';

/** The comment, issue or pull request that the path names, if the token may use it. */
function subject({ token, repo, request }, params) {
  const comment = params.comment_id && issues.findComment(repo, params.comment_id);
  const item = comment?.item ?? issues.findItem(repo, params.issue_number);
  demandOn(token, item, request.method === 'GET' ? 'read' : 'write');
  return comment ?? item;
}

function labelNames(labels) {
  return labels.map((label) => label.name ?? label);
}

function reactionRoutes(base) {
  return {
    [`GET ${base}/reactions`]: (call, params) =>
      page(call, subject(call, params).reactions, (reaction) => reactionShape(call.site, reaction)),
    [`POST ${base}/reactions`](call, params) {
      const { reactions } = subject(call, params);
      const wanted = { author: call.token.actor, content: call.body.content };
      const earlier = reactions.find(
        ({ author, content }) => author === wanted.author && content === wanted.content,
      );
      if (earlier) return ok(reactionShape(call.site, earlier));
      reactions.push(call.site.create('Reaction', wanted));
      return created(reactionShape(call.site, reactions.at(-1)));
    },
    [`DELETE ${base}/reactions/{reaction_id}`](call, params) {
      const { reactions } = subject(call, params);
      const reaction = found(reactions.find(({ id }) => id === Number(params.reaction_id)));
      if (reaction.author !== call.token.actor) throw forbidden(call.token);
      reactions.splice(reactions.indexOf(reaction), 1);
      return NO_CONTENT;
    },
  };
}

export const issueRoutes = {
  ...reactionRoutes(ISSUE),
  ...reactionRoutes(COMMENT),

  [`GET ${ISSUES}`](call) {
    const { token, repo, query } = call;
    demand(token, repo, 'issues:read');
    const items = listed(repo.items, query)
      .filter((item) => !query.creator || item.author.login === query.creator)
      .filter((item) =>
        (query.labels?.split(',') ?? []).every((name) => issues.findLabel(item.labels, name)),
      );
    return page(call, items, issueShape);
  },
  [`POST ${ISSUES}`]({ token, repo, body }) {
    // Any person may open an issue, but labels from one without push access are dropped.
    if (token.permissions) demand(token, repo, 'issues:write');
    const labels = can(token, repo, 'issues:write') ? labelNames(body.labels ?? []) : [];
    return created(issueShape(issues.openIssue(repo, token.actor, { ...body, labels })));
  },
  [`GET ${ISSUE}`]: (call, params) => ok(issueShape(subject(call, params))),
  [`PATCH ${ISSUE}`](call, params) {
    const item = subject(call, params);
    const { state = item.state, state_reason: reason } = call.body;
    issues.editItem(item, call.token.actor, call.body);
    issues.setState(item, call.token.actor, state, reason ?? undefined);
    return ok(issueShape(item));
  },
  [`POST ${ISSUE}/assignees`](call, params) {
    const item = subject(call, params);
    issues.assign(item, call.token.actor, call.body.assignees ?? []);
    return created(issueShape(item));
  },

  [`GET ${ISSUE}/comments`]: (call, params) => page(call, subject(call, params).comments, commentShape),
  [`POST ${ISSUE}/comments`]: (call, params) =>
    created(commentShape(issues.addComment(subject(call, params), call.token.actor, call.body.body))),
  [`GET ${COMMENT}`]: (call, params) => ok(commentShape(subject(call, params))),
  [`PATCH ${COMMENT}`](call, params) {
    const comment = subject(call, params);
    issues.editComment(comment, call.token.actor, call.body.body);
    return ok(commentShape(comment));
  },
  [`DELETE ${COMMENT}`](call, params) {
    issues.deleteComment(subject(call, params), call.token.actor);
    return NO_CONTENT;
  },

  [`GET ${LABELS}`](call) {
    demand(call.token, call.repo, 'issues:read', 'pull_requests:read');
    return page(call, call.repo.labels, labelShape);
  },
  [`POST ${LABELS}`]({ token, repo, body }) {
    demand(token, repo, 'issues:write', 'pull_requests:write');
    return created(labelShape(issues.createLabel(repo, body)));
  },
  [`POST ${ISSUE}/labels`](call, params) {
    const item = subject(call, params);
    issues.addLabels(item, call.token.actor, labelNames(call.body.labels ?? call.body));
    return ok(item.labels.map(labelShape));
  },
  [`DELETE ${ISSUE}/labels/{name}`](call, params) {
    const item = subject(call, params);
    issues.removeLabel(item, call.token.actor, params.name);
    return ok(item.labels.map(labelShape));
  },

  'GET /search/issues'(call) {
    const shape = (item) => ({ ...issueShape(item), score: 1 });
    const reply = page(call, search(call.site, call.token, call.query.q), shape, 'items');
    return { ...reply, body: { ...reply.body, incomplete_results: false, search_type: 'lexical' } };
  },
};
