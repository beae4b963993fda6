import { forbidden, holds } from '../model/tokens.js';
import { times } from '../shapes/accounts.js';
import { ok, page } from './replies.js';

function secrets(call, { secrets: stored = {} } = {}) {
  return page(call, Object.keys(stored), (name) => ({ name, ...times(call.repo) }), 'secrets');
}

function variables(call, { variables: stored = {} } = {}) {
  return page(
    call,
    Object.entries(stored),
    ([name, value]) => ({ name, value, ...times(call.repo) }),
    'variables',
  );
}

function runnerShape({ labels, ...runner }) {
  return {
    id: 1,
    os: 'linux',
    status: 'online',
    busy: false,
    ...runner,
    labels: labels.map((name) => ({ name })),
  };
}

const ANSWERS = {
  secrets: (call) => secrets(call, call.repo),
  'organization-secrets': (call) => secrets(call, call.repo.owner.shared),
  variables: (call) => variables(call, call.repo),
  'organization-variables': (call) => variables(call, call.repo.owner.shared),
  permissions: ({ repo }) =>
    ok({ enabled: repo.allowedActions !== null, allowed_actions: repo.allowedActions ?? undefined }),
  'permissions/workflow': ({ repo }) =>
    ok({ default_workflow_permissions: 'read', can_approve_pull_request_reviews: repo.actionsMayOpenPulls }),
  runners: (call) => page(call, call.repo.runners, runnerShape, 'runners'),
};

/** A repository's Actions settings, which only its administrators may read here. */
export const settingRoutes = Object.fromEntries(
  Object.entries(ANSWERS).map(([path, answer]) => [
    `GET /repos/{owner}/{repo}/actions/${path}`,
    (call) => {
      if (!holds(call.repo, call.token.actor, 'admin')) throw forbidden(call.token);
      return answer(call);
    },
  ]),
);
