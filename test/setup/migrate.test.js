import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { draftMigration } from '../../src/setup/migrate/migrate.js';
import { sha256 } from '../config/upstream.js';
import { GO_CALLER, GRANT } from '../workflows/callers.js';
import { startGitHub } from '../world/github.js';
import { CALLER, CONFIG, installRoot, openCheckout } from './scene.js';

// Nothing is fetched from these addresses, so they need not exist.
const stock = (name) =>
  `https://raw.githubusercontent.com/fullsend-ai/agents/v0/harness/${name}.yaml#sha256=${sha256(name)}`;
const REVIEW = '.fullsend/team/review.yaml';
const FILES = {
  [CONFIG]: `roles: [] # later\r\nagents:\r\n    - team/review.yaml\r\n    - ${stock('triage')}\r\n    - source: ${stock('code')} # stock\r\n      ref: main\r\n      model: sonnet\r\n`,
  '.fullsend/config.base.yaml': `agents: ['${stock('retro')}']\n`,
  [REVIEW]: `---\n# Ours.\nbase: "${stock('review')}" # pinned\nenv:\n    runner:\n        REVIEW_FINDING_SEVERITY_THRESHOLD: high\n        REVIEW_INVENTED: x\n`,
  '.fullsend/lock.yaml': `version: 1\nharnesses:\n  review:\n    source: team/review.yaml\n    sha256: ${sha256('')}\n    dependencies:\n      - { field: base, url: '${stock('review').split('#')[0]}', sha256: ${sha256('review')} }\n`,
  [CALLER]: `# Mine.\n${GO_CALLER.replace('@v1', '@v0 # v0.43.0').replace('      packages: read\n', '')}  stop-fix:\n    if: github.event.comment.body == '/fs-fix-stop'\n    steps:\n      - run: |\n          true\n`,
};

let github;
beforeAll(async () => {
  github = await startGitHub();
});
afterAll(() => github.close());

const migrate = (checkout) => checkout.edit((draft) => draftMigration(draft, installRoot));

test('stock harnesses become built-in ones, and all else in the files stays', async () => {
  const checkout = openCheckout(github, FILES);
  const { notes } = await migrate(checkout);
  expect(checkout.read(CONFIG)).toBe(
    'roles: [] # later\r\nagents:\r\n    - team/review.yaml\r\n    - builtin:triage\r\n    - source: builtin:code # stock\r\n      model: sonnet\r\n    - name: retro\r\n      source: builtin:retro\r\n',
  );
  expect(checkout.read(REVIEW)).toBe(FILES[REVIEW].replace(stock('review'), 'builtin:review'));
  expect(parse(checkout.read('.fullsend/lock.yaml')).harnesses).toEqual({});
  expect(notes.map(({ problem }) => problem).sort()).toEqual([
    'Public repositories block pull_request_target by default.',
    'The built-in agent has no setting REVIEW_INVENTED.',
  ]);
  expect(await migrate(checkout)).toEqual({ changes: [], notes: [] });
});

test('the caller gets the release, the grant and the dispatch, and loses what is not needed', async () => {
  const checkout = openCheckout(github, FILES);
  await migrate(checkout);
  const { on, jobs } = parse(checkout.read(CALLER));
  expect(checkout.read(CALLER)).toMatch(/^# Mine\.\n[^]*reusable-dispatch.yml@v1\n/);
  expect(on.workflow_dispatch.inputs.agent.required).toBe(true);
  expect(Object.keys(jobs)).toEqual(['call']);
  expect(jobs.call).toMatchObject({
    permissions: GRANT,
    secrets: parse(GO_CALLER).jobs.call.secrets,
    with: { handoff: '${{ inputs.handoff }}' },
  });
  expect(jobs.call.with).not.toHaveProperty('install_mode');
});

test('an override that was written for the stock harness is listed with its line', async () => {
  const checkout = openCheckout(github, {
    [CONFIG]: 'agents: [team/review.yaml]\n',
    [REVIEW]: `base: ${stock('review')}\nagent: mine.md\npost_script: scripts/post-review.sh\n`,
    '.fullsend/mine.md': 'Review it.\n',
  });
  expect((await migrate(checkout)).notes.map(({ line, problem }) => `${line} ${problem}`)).toEqual([
    expect.stringMatching(/^2 This prompt/),
    expect.stringMatching(/^3 This script/),
    expect.stringMatching(/^3 .*post-review.sh does not exist/),
  ]);
});

test('--dry-run tells the changes and makes none', async () => {
  const checkout = openCheckout(github, FILES);
  const { code, stdout } = await checkout.cli('migrate', '--dry-run');
  expect([code, stdout]).toEqual([0, expect.stringContaining(`${REVIEW}: The base is now builtin:review.`)]);
  expect(Object.keys(FILES).map(checkout.read)).toEqual(Object.values(FILES));
});
