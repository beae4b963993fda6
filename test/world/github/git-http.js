import { execFileSync, spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { GIT_ENVIRONMENT } from './model/git-store.js';
import { Refusal } from './model/refusal.js';
import { noticePush } from './model/repos.js';
import { authenticate, can, visibleRepo } from './model/tokens.js';

const ROUTE = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;
const SETTINGS = [
  ['core.hooksPath', fileURLToPath(new URL('hooks', import.meta.url))],
  ['uploadpack.allowAnySHA1InWant', 'true'],
  ['uploadpack.allowFilter', 'true'],
  ['receive.hideRefs', 'refs/pull'],
  ['receive.autogc', 'false'],
  ['pack.threads', '1'],
];
/** Each request is spared a process by starting the backend itself, and not through `git`. */
const BACKEND = `${execFileSync('git', ['--exec-path'], { encoding: 'utf8' }).trim()}/git-http-backend`;
const CONFIGURATION = Object.fromEntries([
  ['GIT_CONFIG_COUNT', SETTINGS.length],
  ...SETTINGS.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]),
]);

/** In version 2 of git's protocol, a fetch opens with a reply that is the same for every repository. */
let capabilities;

export const gitService = {
  kind: 'git',
  accepts: ({ path }) => ROUTE.test(path),
  // Before a large push, git probes with a lone flush packet.
  writes: ({ path, bytes }) => path.endsWith('/git-receive-pack') && bytes.length > 4,
  async serve(site, request) {
    try {
      return await serveGit(site, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const headers = { 'content-type': 'text/plain', 'www-authenticate': 'Basic realm="GitHub"' };
      return { status: error.status, headers, body: error.message };
    }
  },
};

async function serveGit(site, request) {
  const [, fullName, endpoint] = ROUTE.exec(request.path);
  if (!/^basic /i.test(request.headers.authorization ?? ''))
    throw new Refusal(401, 'Invalid username or token.');
  const token = authenticate(site, request.headers);
  const repo = visibleRepo(site, token, fullName, 'Repository not found.');
  const pushing = (request.query.service ?? endpoint) === 'git-receive-pack';
  if (!can(token, repo, pushing ? 'contents:write' : 'contents:read'))
    throw new Refusal(403, `Permission to ${repo.fullName}.git denied to ${token.actor.login}.`);

  const opening = !pushing && endpoint === 'info/refs' && request.headers['git-protocol'] === 'version=2';
  if (opening && capabilities) return capabilities;

  const reply = await runBackend(request, {
    GIT_PROJECT_ROOT: site.directory,
    PATH_INFO: `/${repo.fullName}.git/${endpoint}`,
    REMOTE_USER: token.actor.login,
    MAY_PUSH_WORKFLOWS: can(token, repo, 'workflows:write') ? 'yes' : '',
    VERIFIED_LIST: repo.signedCommits ? repo.git.verifiedList : '',
  });
  if (opening && reply.status === 200) capabilities = reply;
  if (!request.write) return reply;
  noticePush(repo, token.actor);
  return { ...reply, body: withHookReason(reply.body) };
}

export async function runBackend({ method, query, headers, bytes }, variables) {
  const child = spawn(BACKEND, {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...GIT_ENVIRONMENT,
      ...CONFIGURATION,
      ...variables,
      GIT_HTTP_EXPORT_ALL: '1',
      REQUEST_METHOD: method,
      QUERY_STRING: new URLSearchParams(query).toString(),
      CONTENT_TYPE: headers['content-type'],
      CONTENT_LENGTH: String(bytes.length),
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
      GIT_PROTOCOL: headers['git-protocol'],
    },
  });
  child.stdin.on('error', () => undefined).end(bytes);
  const output = await buffer(child.stdout);
  const split = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, split).toString().split('\r\n');
  const { Status = '200', ...replyHeaders } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: parseInt(Status), headers: replyHeaders, body: output.subarray(split + 4) };
}

function readPackets(text) {
  const packets = [];
  for (let at = 0, size; (size = parseInt(text.slice(at, at + 4), 16)); at += size)
    packets.push(text.slice(at + 4, at + size));
  return packets;
}

function writePackets(packets) {
  return `${packets.map((packet) => (packet.length + 4).toString(16).padStart(4, '0') + packet).join('')}0000`;
}

/** Plain git can only say "pre-receive hook declined". GitHub puts the reason in that place. */
function withHookReason(body) {
  const packets = readPackets(body.toString('latin1'));
  const [report, messages] = ['\x01', '\x02'].map((band) =>
    packets.flatMap((packet) => (packet[0] === band ? [packet.slice(1)] : [])).join(''),
  );
  const [line, reason] = /^reason: (.*)\n/m.exec(messages) ?? [];
  if (!reason) return body;
  const statuses = readPackets(report).map((status) =>
    status.replace('pre-receive hook declined', () => reason),
  );
  return Buffer.from(
    writePackets([`\x02${messages.replace(line, '')}`, `\x01${writePackets(statuses)}`]),
    'latin1',
  );
}
