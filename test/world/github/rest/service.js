import { Refusal } from '../model/refusal.js';
import { authenticate, visibleRepo } from '../model/tokens.js';
import { requestProblems } from '../openapi.js';
import { actionRoutes } from './actions.js';
import { appRoutes } from './apps.js';
import { contentRoutes } from './contents.js';
import { issueRoutes } from './issues.js';
import { pullRoutes } from './pulls.js';
import { repoRoutes } from './repos.js';
import { settingRoutes } from './settings.js';

/**
 * Keys are operations as GitHub's OpenAPI description names them. A handler gets the path's parameters and
 * `{ site, token, repo, query, body, request }`, and returns a reply.
 */
export const ROUTES = {
  ...issueRoutes,
  ...pullRoutes,
  ...repoRoutes,
  ...contentRoutes,
  ...settingRoutes,
  ...actionRoutes,
  ...appRoutes,
};

function parameterPattern(name) {
  if (/_(id|number)$/.test(name) && name !== 'workflow_id') return '\\d+';
  return ['path', 'ref', 'branch'].includes(name) ? '.+' : '[^/]+';
}

const PATTERNS = Object.keys(ROUTES).map((route) => {
  const source = route.replace(/\{(\w+)\}/g, (_, name) => `(?<${name}>${parameterPattern(name)})`);
  return { route, pattern: new RegExp(`^${source}$`) };
});

export const restService = {
  kind: 'rest',
  accepts: () => true,
  writes: ({ method, path }) => method !== 'GET' && path.startsWith('/repos/'),
  serve(site, request) {
    const { method, path, query, headers, body = {} } = request;
    const { route, pattern } = PATTERNS.find((each) => each.pattern.test(`${method} ${path}`)) ?? {};
    if (!route) throw new Error('The fake GitHub has no such route.');
    request.route = route;
    const found = Object.entries(pattern.exec(`${method} ${path}`).groups ?? {});
    const params = Object.fromEntries(found.map(([name, value]) => [name, decodeURIComponent(value)]));
    // An App signs for itself, and has no token yet.
    const token = route in appRoutes ? undefined : authenticate(site, headers);
    const repo = token && params.repo && visibleRepo(site, token, `${params.owner}/${params.repo}`);
    const problems = requestProblems(route, request.body);
    if (problems.length > 0) throw new Refusal(422, `Invalid request.\n\n${problems.join('\n')}`);
    return ROUTES[route]({ site, token, repo, query, body, request }, params);
  },
};
