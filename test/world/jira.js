// A stand-in for Jira Cloud on loopback, with one project, PROJ.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { operations, Refusal } from './jira/api.js';
import { newSite } from './jira/site.js';

const ENV = { JIRA_USER_EMAIL: 'fullsend@example.com', JIRA_TOKEN: 'dummy-jira-token-0123456789' };
const AUTHORIZATION = `Basic ${btoa(`${ENV.JIRA_USER_EMAIL}:${ENV.JIRA_TOKEN}`)}`;

export async function startJira() {
  const site = newSite();
  const routes = Object.entries(operations(site)).map(([name, handle]) => ({
    pattern: new RegExp(`^${name.replaceAll('*', '([^/]+)')}$`),
    handle,
  }));
  const requests = [];
  const faults = [];

  function answer(request, body) {
    const { pathname, searchParams: query } = new URL(request.url, 'http://jira');
    const line = `${request.method} ${pathname.replace('/rest/api/3/', '')}`;
    requests.push(line);
    const fault = faults.find((one) => one.pattern.test(line) && one.after-- <= 0 && one.times-- > 0);
    if (fault) return [fault.status, { errorMessages: ['Injected.'] }, fault.headers];
    if (request.headers.authorization !== AUTHORIZATION)
      return [401, { errorMessages: ['Client must be authenticated.'] }];
    const route = routes.find(({ pattern }) => pattern.test(line));
    if (!route) return [404, { errorMessages: [`The fake has no ${line}.`] }];
    try {
      const parts = route.pattern.exec(line).slice(1).map(decodeURIComponent);
      const result = route.handle({ query, body: body && JSON.parse(body) }, ...parts);
      return Array.isArray(result) ? result : [200, result.list ?? result];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return [error.status, { errorMessages: [error.message], errors: {} }];
    }
  }

  const server = createServer(async (request, response) => {
    const [status, body, headers] = answer(request, await text(request));
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    ...site,
    url,
    env: ENV,
    /** As `METHOD path`. */
    requests,
    /** The `tracker` key of a config that polls this site. */
    tracker: { jira: { base_url: url, project: 'PROJ', poll: { enabled: true } } },
    fault: (pattern, fault) => faults.push({ pattern, times: 1, after: 0, ...fault }),
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
