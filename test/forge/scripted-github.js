import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { connectGitHub } from '../../src/forge/github/connect.js';

/**
 * A server for answers that the fake GitHub would never give. Each request takes the next answer, and the
 * last one repeats. An answer is `{ status?, headers?, body? }`, or a function of the request and response.
 */
export async function scriptedGitHub(answers, options = {}) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const sent = await text(incoming);
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: sent ? JSON.parse(sent) : undefined, at: Date.now() };
    const next = answers[Math.min(requests.push(request), answers.length) - 1];
    const answer = typeof next === 'function' ? await next(request, response) : next;
    if (!answer) return;
    response.writeHead(answer.status ?? 200, { 'content-type': 'application/json', ...answer.headers });
    response.end(answer.text ?? JSON.stringify(answer.body ?? {}));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const url = `http://127.0.0.1:${server.address().port}`;
  const logged = [];
  const record = (message) => logged.push(message);
  const forges = connectGitHub({
    repo: 'acme/widgets',
    apiUrl: url,
    graphqlUrl: `${url}/graphql`,
    serverUrl: url,
    token: 'dummy-token',
    workflowFile: 'fullsend.yml',
    onSecret: () => undefined,
    log: { info: record, warn: record, error: record },
    ...(typeof options === 'function' ? options(url) : options),
  });
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return { forge: forges.control, forges, url, requests, logged, close };
}

export function graphqlAnswer(data, errors) {
  return {
    body: { data: data && { viewer: { login: 'github-actions[bot]', databaseId: 1 }, ...data }, errors },
  };
}

export function reset(_, response) {
  response.destroy();
}
