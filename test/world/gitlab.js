// A stand-in for GitLab with one project, written from its REST and GraphQL references and its source.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { runBackend } from './github/git-http.js';
import { Refusal } from './github/model/refusal.js';
import { serveGraphql } from './gitlab/graphql.js';
import { BOT, JOB_TOKEN, Project, TOKEN } from './gitlab/project.js';
import { serveRest } from './gitlab/rest.js';

async function serveGit(project, request) {
  if (request.headers.authorization !== `Basic ${btoa(`oauth2:${TOKEN}`)}`)
    throw new Refusal(401, 'HTTP Basic: Access denied');
  const reply = await runBackend(request, {
    GIT_PROJECT_ROOT: project.directory,
    PATH_INFO: request.path,
    REMOTE_USER: BOT.username,
    MAY_PUSH_WORKFLOWS: 'yes',
  });
  if (request.path.endsWith('/git-receive-pack')) project.noticePush(BOT);
  return reply;
}

function serve(project, request) {
  const { path, headers } = request;
  if (path.startsWith(`/${project.path}.git/`)) return serveGit(project, request);
  if (headers.authorization !== `Bearer ${path === '/api/v4/job' ? JOB_TOKEN : TOKEN}`)
    throw new Refusal(401, '401 Unauthorized');
  const body = request.bytes.length > 0 ? JSON.parse(request.bytes) : {};
  return path === '/api/graphql' ? serveGraphql(project, body) : serveRest(project, { ...request, body });
}

/** `project.fault = (request) => reply or undefined` answers in GitLab's place. */
export async function startGitLab({ files, path = 'acme/tools/widgets' } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'gitlab-'));
  const bugs = [];
  const server = createServer(async (incoming, response) => {
    const { method, headers } = incoming;
    const { pathname, searchParams } = new URL(incoming.url, project.url);
    const query = Object.fromEntries(searchParams);
    const request = { method, headers, path: pathname, query, bytes: await buffer(incoming) };
    let reply;
    try {
      reply = project.fault?.(request) ?? (await serve(project, request));
    } catch (error) {
      if (!(error instanceof Refusal)) bugs.push(`${method} ${pathname}: ${error.stack}`);
      reply = { status: error.status ?? 400, body: { message: error.message } };
    }
    const isJson = typeof reply.body === 'object' && !Buffer.isBuffer(reply.body);
    response.writeHead(reply.status, reply.headers).end(isJson ? JSON.stringify(reply.body) : reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const project = new Project({ directory, path, url: `http://127.0.0.1:${server.address().port}` });
  project.push('main', files ?? { 'README.md': 'Widgets\n' });
  return {
    project,
    connection: { serverUrl: project.url, repo: path, token: TOKEN },
    /** What a scheduled job is given. */
    env: {
      CI_SERVER_URL: project.url,
      CI_PROJECT_PATH: path,
      CI_JOB_TOKEN: JOB_TOKEN,
      FULLSEND_FORGE_TOKEN: TOKEN,
    },
    close() {
      server.close().closeAllConnections();
      rmSync(directory, { recursive: true, force: true });
      if (bugs.length > 0) throw new Error(bugs.join('\n'));
    },
  };
}
