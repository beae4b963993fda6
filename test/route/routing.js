// Routes an event in the format of routing.jsonl, against a forge made from the same object.
import { join } from 'node:path';
import { ForgeError } from '../../src/forge/forge.js';
import { parseWebhook } from '../../src/forge/github/webhook.js';
import { route, routeOutputs } from '../../src/pipeline/route.js';

export const ACTIONS_BOT = 'github-actions[bot]';
export const HEAD = 'a'.repeat(40);

const WRITES = ['react', 'createLabel', 'addLabels', 'removeLabel', 'createComment'];
const repository = { id: 501, full_name: 'acme/widgets' };
const PEOPLE = { maintainer: 'write', triager: 'triage', visitor: 'read', flaky: 'error' };

function unavailable() {
  throw new ForgeError('unavailable', 'GitHub answered 500.', 'Run the job again.');
}

function forgeFor({ config, files, permissions = PEOPLE, custom_roles, pull, issue, linked_prs = [], self }) {
  const trusted = { ...files, '.fullsend/config.yaml': config ?? undefined };
  const reads = {
    trustedFiles: () => ({
      sha: 'c'.repeat(40),
      branch: 'main',
      self: self ?? [ACTIONS_BOT],
      dispatcher: ACTIONS_BOT,
      read: async (path) => trusted[path],
    }),
    access(login) {
      const role = permissions[login] ?? 'none';
      return role === 'error' ? unavailable() : (custom_roles?.[role] ?? role);
    },
    subject() {
      if (issue) return parseWebhook('issues', { action: 'opened', issue, sender: issue.user }).entity;
      if (!pull || pull === 'error') unavailable();
      return parseWebhook('pull_request_target', { action: 'opened', pull_request: pull, sender: pull.user })
        .entity;
    },
    closingPulls() {
      if (linked_prs === 'error') unavailable();
      return linked_prs.map(({ number, state, author }) => {
        const bot = author?.__typename === 'Bot';
        return {
          number,
          state: state.toLowerCase(),
          author: { login: `${author?.login ?? 'ghost'}${bot ? '[bot]' : ''}`, bot },
        };
      });
    },
  };
  const forge = { repo: repository.full_name, reads: [], writes: [], depth: 0 };
  let answeredDepth = 0;
  for (const [name, read] of Object.entries(reads)) {
    forge[name] = async (...args) => {
      const depth = answeredDepth + 1;
      forge.reads.push(name);
      forge.depth = Math.max(forge.depth, depth);
      await new Promise(setImmediate);
      answeredDepth = Math.max(answeredDepth, depth);
      return read(...args);
    };
  }
  for (const name of WRITES) forge[name] = async (...args) => void forge.writes.push([name, ...args]);
  return forge;
}

export async function routeCase(testCase) {
  const forge = forgeFor(testCase);
  const logged = { info: [], warn: [], error: [] };
  const routed = await route({
    event: parseWebhook(testCase.event_name, testCase.payload, testCase.inputs),
    forge,
    fullsendDir: '.fullsend',
    builtinDir: join(import.meta.dirname, '../../builtin'),
    appSet: testCase.vars?.FULLSEND_APP_SET,
    dryRun: testCase.dryRun ?? false,
    log: Object.fromEntries(Object.keys(logged).map((level) => [level, (line) => logged[level].push(line)])),
  });
  const { runs, reason } = routed.decision;
  return {
    ...routed,
    runs,
    reason,
    agents: runs.map(({ agent }) => agent),
    outputs: routeOutputs(routed),
    forge,
    logged,
  };
}

export function user(login, type = login.endsWith('[bot]') ? 'Bot' : 'User') {
  return { login, type };
}

export function anIssue({ author = 'maintainer', labels = [] } = {}) {
  const html_url = 'https://github.com/acme/widgets/issues/7';
  return { number: 7, html_url, state: 'open', user: user(author), labels: labels.map((name) => ({ name })) };
}

export function aPull({ headRepo = repository.full_name, state = 'open', ...rest } = {}) {
  return {
    ...anIssue(rest),
    number: 42,
    html_url: 'https://github.com/acme/widgets/pull/42',
    state,
    head: { ref: 'topic', sha: HEAD, repo: headRepo && { full_name: headRepo } },
    base: { ref: 'main', sha: 'b'.repeat(40), repo: repository },
  };
}

function about(entity) {
  return entity.head ? { pull: entity } : { issue: entity };
}

export function comment(body, by = 'maintainer', entity = aPull()) {
  const issue = { ...entity, pull_request: entity.head && {} };
  const payload = { action: 'created', issue, comment: { id: 900, body, user: user(by) }, sender: user(by) };
  return { event_name: 'issue_comment', payload, ...about(entity) };
}

export function activity(action, entity, sender = user('maintainer'), label) {
  const key = entity.head ? 'pull_request' : 'issue';
  const payload = { action, [key]: entity, sender, label: label && { name: label } };
  return { event_name: entity.head ? 'pull_request' : 'issues', payload };
}

export function changeRequest(by, pull) {
  const review = { state: 'changes_requested', body: 'No.', user: user(by) };
  return {
    event_name: 'pull_request_review',
    payload: { action: 'submitted', review, pull_request: pull, sender: user(by) },
  };
}

export function dispatch(inputs, by = 'maintainer', entity = aPull()) {
  const payload = { sender: user(by) };
  return {
    event_name: 'workflow_dispatch',
    payload,
    inputs: { number: String(entity.number), ...inputs },
    ...about(entity),
  };
}

export function ciRun(pull, run = {}) {
  const pull_requests = [{ number: pull.number, base: { repo: repository } }];
  const workflow_run = {
    conclusion: 'failure',
    path: '.github/workflows/ci.yml',
    head_sha: HEAD,
    pull_requests,
    ...run,
  };
  const payload = { action: 'completed', workflow_run, repository, sender: user('maintainer') };
  return { event_name: 'workflow_run', payload, inputs: { workflowFile: 'fullsend.yml' }, pull };
}

/** A config and harness for a custom agent named docs. */
export function docsAgent(trigger, role = 'review') {
  const harness = JSON.stringify({ agent: 'agents/docs.md', role, trigger });
  return { config: 'agents: [harness/docs.yaml]', files: { '.fullsend/harness/docs.yaml': harness } };
}
