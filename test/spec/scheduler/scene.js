// A spec loop on the fake GitHub, with markers written as the agents write them.
import { createHash } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { connectGitHub } from '../../../src/forge/github/connect.js';
import { artifactName, CHECKS_WORKFLOW } from '../../../src/spec/checks/published.js';
import { openLoop } from '../../../src/spec/scheduler/open-loop.js';
import { schedule } from '../../../src/spec/scheduler/pass.js';
import { plainLog } from '../../../src/text/log.js';
import { startGitHub } from '../../world/github.js';
import { createRun } from '../../world/github/model/runs.js';
import { marked } from './simulation/world.js';

const installRoot = fileURLToPath(new URL('../../..', import.meta.url));
const idOf = (index) => `REQ-CART-${10_000 + index}`;

const IDENTITIES = {
  GITHUB_TOKEN: () => ({ bot: 'github-actions[bot]' }),
  app(github) {
    const { login, ...options } = github.addApp();
    return { bot: login, options };
  },
  mint: (github, repo) => ({
    bot: 'fullsend-ai-coder[bot]',
    options: { mintUrl: github.addMint(), oidc: repo.oidc() },
  }),
};

/** Records a run of the checks that has ended. `published` maps `check` and `evidence` to data, or to text. */
export function saveChecks(repo, { number, published, ...fields }) {
  const { site, items } = repo.state;
  const pull = items[number - 1];
  const about = {
    name: 'checks',
    file: CHECKS_WORKFLOW,
    actor: site.account('maintainer'),
    event: pull ? 'pull_request' : 'push',
  };
  const run = createRun(repo.state, {
    ...about,
    pull,
    status: 'completed',
    conclusion: 'success',
    ...fields,
  });
  for (const [kind, data] of Object.entries(published)) {
    const text = typeof data === 'string' ? data : JSON.stringify({ version: 1, sha: run.headSha, ...data });
    const content = Buffer.from(zipSync({ [`${kind}.json`]: strToU8(text) }));
    const digest = `sha256:${createHash('sha256').update(content).digest('hex')}`;
    const name = artifactName(kind, run.headSha);
    site.artifacts.push(
      site.create('Artifact', { run, name, content, digest, contentType: 'application/zip' }),
    );
  }
  return run;
}

/** Source issue #1 with `count` requirements on main. */
export async function openBoard({ count = 1, identity = 'app', loop, ...settings } = {}) {
  const github = await startGitHub();
  const ids = Array.from({ length: count }, (_, index) => idOf(index));
  const records = ids.map((id) => {
    const record = {
      id,
      type: 'ubiquitous',
      text: 'The cart shall add up.',
      status: 'active',
      sources: ['#1'],
    };
    return [`spec/requirements/${id}.yaml`, JSON.stringify({ ...record, applies_to: { scopes: ['cart'] } })];
  });
  const config = JSON.stringify({ spec_loop: { enabled: true, ...loop } });
  const files = {
    '.fullsend/config.yaml': config,
    [`.github/workflows/${CHECKS_WORKFLOW}`]: 'on: { workflow_dispatch: {} }',
  };
  const repo = github.addRepo('acme/widgets', {
    files: { ...files, ...Object.fromEntries(records) },
    ...settings,
  });
  const { bot, options } = IDENTITIES[identity](github, repo);
  repo.openIssue({ title: 'Totals', labels: ['spec-review'] });
  const warnings = [];
  const log = plainLog((message, level) => level === 'warn' && warnings.push(message));
  const scratch = mkdtempSync(join(github.site.directory, 'scratch-'));
  let opened;

  return {
    ...{ github, repo, bot, options, ids, warnings, scratch },
    mark: (number, kind, data) => repo.comment(number, marked(kind, data), { by: bot }),
    /** Writes what a plan run would: a managed issue for each requirement, then the link. */
    plan(plan = 1) {
      const keys = ids.map((id, order) => {
        const about = {
          source: 1,
          kind: 'feature',
          spec_merged_at: '2030-01-01T00:00:00Z',
          depends_on: [],
          plan,
        };
        const body = marked('managed', {
          ...about,
          requirements: [id],
          paths: [`src/${order}.js`],
          order,
          key: `k${order}`,
        });
        repo.openIssue({ title: 'Add up the cart', body, labels: ['queued', 'kind:managed'], by: bot });
        return `k${order}`;
      });
      this.mark(1, 'link', { plan, requirements: ids, issues: keys, asks: [] });
    },
    report(passing = [], fields = {}) {
      const rows = ids.map((id) => [id, { status: passing.includes(id) ? 'pass' : 'untested', tests: [] }]);
      const evidence = { complete: true, carried_from: null, requirements: Object.fromEntries(rows) };
      return saveChecks(repo, { published: { evidence }, ...fields });
    },
    /** One pass in this process, with the requests that it made and the workflows that it started. */
    async pass(more) {
      github.takeEvents();
      const first = github.apiRequests().length;
      const forge = connectGitHub({ ...repo.connection(), ...options, log, onSecret() {} }).writer('coder');
      const place = {
        scratch,
        installRoot,
        environment: { PATH: process.env.PATH, HOME: scratch },
        fullsendDir: '.fullsend',
      };
      opened ??= await openLoop(forge, place);
      const decision = await schedule({ ...opened, forge, secrets: [], log, ...more });
      const events = github
        .takeEvents()
        .map(({ name, payload }) => payload.inputs?.agent ?? payload.label?.name ?? payload.action ?? name);
      return { ...decision, events, requests: github.apiRequests().slice(first) };
    },
  };
}
