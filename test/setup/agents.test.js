import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { addAgent } from '../../src/setup/agents/add.js';
import { listAgents } from '../../src/setup/agents/list.js';
import { newAgent } from '../../src/setup/agents/new.js';
import { removeAgent } from '../../src/setup/agents/remove.js';
import { setAgent } from '../../src/setup/agents/set.js';
import { updateAgent } from '../../src/setup/agents/update.js';
import { validateFolder } from '../../src/validate/folder.js';
import { sha256, SHARED } from '../config/upstream.js';
import { answer, openScene, runsOf } from '../e2e/scene.js';
import { startGitHub } from '../world/github.js';
import { CONFIG, installRoot, openCheckout } from './scene.js';

let github;
beforeAll(async () => {
  github = await startGitHub();
});
afterAll(() => github.close());

const findings = (checkout) => validateFolder({ sources: checkout.draft().sources, installRoot });

describe('set', () => {
  test('an empty `roles` list, comments, indentation and line ends survive [F05]', async () => {
    const before =
      '# Ours.\r\nroles: [] # none for now\r\nagents:\r\n    -   name: Review # careful\r\n\r\n# End.\r\n';
    const checkout = openCheckout(github, { [CONFIG]: before });
    expect((await checkout.cli('agent', 'set', 'review', '--model', 'sonnet')).code).toBe(0);
    expect(checkout.read(CONFIG)).toBe(before.replace('careful\r\n', '$&        model: sonnet\r\n'));
    expect((await listAgents(checkout.draft().sources)).map(({ reason }) => reason)).toEqual(
      Array(6).fill(expect.stringContaining('`roles`')),
    );
    await checkout.edit((draft) => setAgent(draft, 'review', { model: '' }));
    expect(checkout.read(CONFIG)).toBe(before);
  });

  test('an agent of the base file, or one written as a path, is tuned in config.yaml', async () => {
    const base = 'agents: [harness/docs.yaml]\n';
    const checkout = openCheckout(github, {
      '.fullsend/config.base.yaml': base,
      [CONFIG]: 'agents:\n  - harness/lint.yaml # ours\n',
    });
    for (const name of ['lint', 'docs'])
      await checkout.edit((draft) => setAgent(draft, name, { effort: 'low' }));
    expect(checkout.read(CONFIG)).toBe(
      'agents:\n  - source: harness/lint.yaml # ours\n    effort: low\n  - name: docs\n    effort: low\n',
    );
    expect(checkout.read('.fullsend/config.base.yaml')).toBe(base);
  });
});

test.each([
  ['Did you mean review?', (draft) => setAgent(draft, 'reveiw', { model: 'opus' })],
  ['xhigh', (draft) => setAgent(draft, 'review', { effort: 'huge' })],
  ['nothing to set', (draft) => setAgent(draft, 'review', {})],
  ['does not exist', (draft) => addAgent(draft, 'harness/absent.yaml')],
  ['already an agent named lint', (draft) => addAgent(draft, 'other/lint.yaml')],
  ['is a URL', (draft) => updateAgent(draft, 'review')],
  ['`enabled: false`', (draft) => removeAgent(draft, 'review')],
  ['is a built-in agent', (draft) => newAgent(draft, { name: 'Review' }, installRoot)],
  ["cannot be an agent's name", (draft) => newAgent(draft, { name: '../up' }, installRoot)],
  ['--force', (draft) => newAgent(draft, { name: 'taken' }, installRoot)],
  ['/fs-', (draft) => newAgent(draft, { name: 'a', on: 'command:/docs' }, installRoot)],
  [
    'transition',
    (draft) => newAgent(draft, { name: 'a', trigger: 'event.transtion.kind == "opened"' }, installRoot),
  ],
])('refuses with "%s", and changes nothing', async (message, change) => {
  const checkout = openCheckout(github, {
    [CONFIG]: 'agents: [harness/lint.yaml]\n',
    '.fullsend/agents/taken.md': '',
  });
  await expect(checkout.edit(change)).rejects.toThrow(message);
  expect(checkout.read(CONFIG)).toBe('agents: [harness/lint.yaml]\n');
});

describe('remote agents', () => {
  const FILE = 'harness/lint.yaml';
  const NEWER = `${SHARED[FILE]}model: haiku\n`;
  const pinOf = (repo, text) => `${repo.state.url}/blob/${repo.sha('main')}/${FILE}#sha256=${sha256(text)}`;

  test('add pins and allows, update follows the branch and relocks, and remove undoes it all', async () => {
    const repo = github.addRepo('acme/agents', { files: SHARED });
    const before = 'roles: [] # none\n';
    const checkout = openCheckout(github, { [CONFIG]: before });
    await checkout.edit((draft) => addAgent(draft, `${repo.state.url}/blob/main/${FILE}`));
    expect(parse(checkout.read(CONFIG))).toMatchObject({
      agents: [{ name: 'lint', source: pinOf(repo, SHARED[FILE]), ref: 'main' }],
      allowed_remote_resources: [`${repo.state.url}/`],
    });
    await checkout.cli('lock');

    repo.push('main', { [FILE]: NEWER });
    await checkout.edit((draft) => updateAgent(draft, 'LINT'));
    expect(parse(checkout.read(CONFIG)).agents[0].source).toBe(pinOf(repo, NEWER));
    expect(checkout.read('.fullsend/lock.yaml')).toContain(repo.sha('main'));
    expect(await findings(checkout)).toEqual([]);

    await checkout.edit((draft) => removeAgent(draft, 'lint'));
    expect([checkout.read(CONFIG), checkout.read('.fullsend/lock.yaml').includes('lint')]).toEqual([
      before,
      false,
    ]);
  });

  test("update re-pins a local harness's base, and leaves config.yaml alone", async () => {
    const repo = github.addRepo('acme/bases', { files: SHARED });
    const config = `agents: [harness/mine.yaml]\nallowed_remote_resources: [${repo.state.url}/]\n`;
    const harness = (text) => `base: "${pinOf(repo, text)}" # shared\nmodel: opus\n`;
    const checkout = openCheckout(github, {
      [CONFIG]: config,
      '.fullsend/harness/mine.yaml': harness(SHARED[FILE]),
    });
    repo.push('main', { [FILE]: NEWER });
    await checkout.edit((draft) => updateAgent(draft, 'mine'));
    expect([checkout.read(CONFIG), checkout.read('.fullsend/harness/mine.yaml')]).toEqual([
      config,
      harness(NEWER),
    ]);
  });
});

describe('new', () => {
  test.each([
    {},
    { on: 'label:needs "docs"', role: 'coder', description: 'Docs: all # of them', validationLoop: true },
    { on: 'pr-opened', role: 'review', model: 'sonnet', runtime: 'claude' },
    { on: 'issue-opened', role: 'scribe', timeoutMinutes: 5 },
  ])('%j validates', async (flags) => {
    const checkout = openCheckout(github);
    await checkout.edit((draft) => newAgent(draft, { name: 'docs', ...flags }, installRoot));
    expect(await findings(checkout)).toEqual([]);
  });

  test('a flag beats the file, and what is written runs', async () => {
    const checkout = openCheckout(github, {
      'spec.yaml': 'name: docs\non: pr-opened\n',
      [CONFIG]: 'runtime: dummy\n',
    });
    const { stdout } = await checkout.cli(
      'agent',
      'new',
      '-f',
      'spec.yaml',
      '--on',
      'command:/fs-docs',
      '--json',
    );
    const { files } = JSON.parse(stdout);
    expect(files).toEqual(['.fullsend/harness/docs.yaml', '.fullsend/agents/docs.md', CONFIG]);
    const written = Object.fromEntries(files.map((path) => [path, checkout.read(path)]));
    const scene = await openScene({
      files: { ...written, '.fullsend/dummy/docs.sh': answer({ comment: 'The docs are fine.' }) },
    });
    try {
      const number = scene.repo.openIssue();
      scene.github.takeEvents();
      scene.repo.comment(number, '/FS-Docs');
      expect(runsOf(await scene.actions.drain())).toEqual(['docs: success']);
      expect(scene.sticky(number, 'docs').body).toContain('The docs are fine.');
    } finally {
      await scene.close();
    }
  }, 60_000);
});

test('show tells which file set each value, and as JSON gives the harness', async () => {
  const checkout = openCheckout(github, {
    [CONFIG]: 'agents:\n  - source: harness/review.yaml\n    model: haiku\n',
    '.fullsend/harness/review.yaml': 'base: builtin:review\ntimeout_minutes: 7\n',
  });
  const [text, json] = await Promise.all(
    [[], ['--json']].map((flags) => checkout.cli('agent', 'show', 'review', ...flags)),
  );
  expect(text.stdout).toMatch(/^model: haiku +# .fullsend\/config.yaml:3$/m);
  expect(text.stdout).toMatch(/^timeout_minutes: 7 +# .fullsend\/harness\/review.yaml:2$/m);
  expect(text.stdout).toMatch(/^role: review +# builtin:harness\/review.yaml:\d+$/m);
  expect(JSON.parse(json.stdout)).toMatchObject({ role: 'review', model: 'haiku', timeout_minutes: 7 });
});

test('add takes a path as the shell completes it, and list shows the agent', async () => {
  const checkout = openCheckout(github, { '.fullsend/harness/mine.yaml': 'base: builtin:triage\n' });
  await checkout.cli('agent', 'add', './.fullsend/harness/mine.yaml', '--name', 'sorter');
  const { agents } = JSON.parse((await checkout.cli('agent', 'list', '--json')).stdout);
  expect(agents.at(-1)).toEqual({ name: 'sorter', source: 'harness/mine.yaml', enabled: true });
});
