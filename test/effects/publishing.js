import { apply } from '../../src/effects/apply.js';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { Trace } from '../../src/trace/trace.js';
import { startGitHub } from '../world/github.js';

export const ISSUE = 1;
export const PULL = 2;
export const RUN_URL = 'https://github.test/acme/widgets/actions/runs/7';

const open = [];

export async function closeWorlds() {
  await Promise.all(open.splice(0).map((github) => github.close()));
}

/** A repository with one issue, one pull request that changes lines 1 to 3 of a.js, and a branch without one. */
export async function startWorld({ app = false, ownPull = false, ...repoOptions } = {}) {
  const github = await startGitHub();
  open.push(github);
  const repo = github.addRepo('acme/widgets', { labels: ['Bug', 'needs-info', 'blocked'], ...repoOptions });
  const { login = 'github-actions[bot]', ...keys } = app ? github.addApp() : {};
  repo.openIssue({ labels: ['needs-info', 'blocked'] });
  repo.openPull({ files: { 'a.js': 'one\ntwo\nthree\n' }, by: ownPull ? login : 'maintainer' });
  const warnings = [];
  const log = { info() {}, warn: (message) => warnings.push(message), error() {} };
  const forge = connectGitHub({ ...repo.connection(), ...keys, onSecret() {}, log }).writer('coder');

  /** Publishes as a fresh process would. Returns the receipts and the requests that `apply` made. */
  async function publish(
    number,
    effects,
    { id = 'aaaa', agent = 'review', handoffKey, config, through = forge } = {},
  ) {
    const thread = await forge.thread(number);
    const before = github.apiRequests().length;
    const receipts = await apply(effects, {
      forge: through,
      thread,
      run: { id, agent, handoffKey, url: RUN_URL },
      config: { keep_history: true, ...config },
      secrets: ['hunter2-hunter2'],
      log,
      trace: new Trace(),
    });
    return { receipts, requests: github.apiRequests().slice(before) };
  }

  const dispatched = () =>
    github.events
      .filter(({ name }) => name === 'workflow_dispatch')
      .map(({ payload: { inputs } }) => ({ ...inputs, handoff: JSON.parse(inputs.handoff) }));
  return { github, repo, forge, log, warnings, publish, dispatched, head: repo.sha('change') };
}

export const sticky = (text, more) => ({ kind: 'comment', sticky: 'review-agent', body: [text], ...more });
export const finding = (findingId, line, path = 'a.js') => ({
  findingId,
  path,
  line,
  side: 'head',
  body: [`About ${findingId}.`],
});
export const review = (verdict, sha, comments = []) => ({
  kind: 'review',
  verdict,
  sha,
  body: ['See the summary.'],
  comments,
});
export const filing = (id, repo = 'acme/widgets') => ({
  kind: 'file-issue',
  id,
  repo,
  title: `Part ${id}`,
  body: [`Draft of ${id}.`],
  labels: [],
});

export const pullRequest = {
  kind: 'open-pull',
  id: 'pull',
  branch: 'agent/1-widget',
  base: 'main',
  title: 'Mend the widget',
  body: ['It fixes #5 too.'],
  issue: { number: ISSUE, closes: true },
};
