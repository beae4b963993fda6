// The configuration guide's examples, as they compose and route. What a run does with the result is tested in test/run.
import { expect, test } from '@jest/globals';
import { findEntry, loadConfig } from '../../src/config/config.js';
import { loadHarness } from '../../src/config/harness.js';
import { asWritten } from '../../src/config/provenance.js';
import { expressionChecker } from '../../src/validate/expressions.js';
import { activity, anIssue, aPull, comment, routeCase, user } from '../route/routing.js';
import { folder } from './folder.js';
import { installRoot } from './upstream.js';

const PIN = `#sha256=${'0'.repeat(64)}`;
const BASE = {
  agent: 'agents/code.md',
  role: 'coder',
  model: 'opus',
  timeout_minutes: 35,
  policy: 'policies/base.yaml',
  pre_script: 'scripts/pre.sh',
  skills: ['skills/stock'],
  providers: ['github'],
  openshell: { profiles: ['profiles/stock.yaml'] },
  host_files: [{ src: 'env/stock.env', dest: '/sandbox/workspace/.env.d/stock.env' }],
  env: { runner: { KEPT: 'base', TICKET_TOKEN: 'base' }, sandbox: { KEPT: 'base' } },
  validation_loop: {
    script: 'scripts/check.sh',
    schema: 'stock.json',
    max_iterations: 2,
    feedback_mode: 'append',
  },
};
const [STOCK_FILE] = BASE.host_files;

async function extend(child, agents = [{ name: 'code', source: 'harness/code.yaml' }]) {
  const sources = folder({
    'config.yaml': JSON.stringify({ agents }),
    'harness/base.yaml': JSON.stringify(BASE),
    'harness/code.yaml': JSON.stringify({ base: 'base.yaml', ...child }),
  });
  const { config } = await loadConfig(sources);
  return { config, written: asWritten(await loadHarness(agents[0].name, config, sources)) };
}

const npmrc = { src: 'env/npmrc', dest: '/sandbox/workspace/.npmrc', expand: false };
const tool = { src: 'scripts/tool.sh', dest: '/sandbox/workspace/bin/tool.sh' };
const path = { src: 'env/path.env', dest: '/sandbox/workspace/.env.d/path.env' };
const providers = ['vertex', 'providers/own.yaml', `https://github.com/o/r/tree/main/providers/p.yaml${PIN}`];
const profiles = ['profiles/own.yaml', `https://github.com/o/r/tree/main/p.yaml${PIN}`];

test.each([
  [
    'a skill and a longer timeout',
    { skills: ['skills/lint'], timeout_minutes: 45 },
    { skills: ['skills/stock', 'skills/lint'], timeout_minutes: 45 },
  ],
  ['another model', { model: 'sonnet' }, { model: 'sonnet' }],
  ['another image', { image: 'example/rust:1' }, { image: 'example/rust:1' }],
  [
    'variables',
    { env: { runner: { TICKET_TOKEN: '${TICKET_TOKEN}' }, sandbox: { PROJECT: 'P' } } },
    {
      env: {
        runner: { KEPT: 'base', TICKET_TOKEN: '${TICKET_TOKEN}' },
        sandbox: { KEPT: 'base', PROJECT: 'P' },
      },
    },
  ],
  [
    'another schema',
    { validation_loop: { schema: 'own.json' } },
    { validation_loop: { ...BASE.validation_loop, schema: 'own.json' } },
  ],
  ['providers by name, path and URL', { providers }, { providers: ['github', ...providers] }],
  [
    'profiles by path and URL',
    { openshell: { profiles } },
    { openshell: { profiles: ['profiles/stock.yaml', ...profiles] } },
  ],
  [
    'a package registry',
    { host_files: [npmrc], env: { sandbox: { NPM_CONFIG_USERCONFIG: npmrc.dest } } },
    {
      host_files: [STOCK_FILE, npmrc],
      env: { ...BASE.env, sandbox: { KEPT: 'base', NPM_CONFIG_USERCONFIG: npmrc.dest } },
    },
  ],
  ['an executable', { host_files: [tool] }, { host_files: [STOCK_FILE, tool] }],
  ['a longer PATH', { host_files: [path] }, { host_files: [STOCK_FILE, path] }],
])('a child that adds %s inherits all the rest', async (_, child, changed) => {
  expect((await extend(child)).written).toEqual({ ...BASE, ...changed, protected_files: expect.any(Array) });
});

test('an agent that is disabled and then registered runs its own harness', async () => {
  const { config, written } = await extend({}, [
    { name: 'retro', enabled: false },
    { name: 'retro', source: 'harness/code.yaml', enabled: true },
  ]);
  expect([findEntry(config, 'retro').enabled, written.agent]).toEqual([true, BASE.agent]);
});

const isCommand = (name) =>
  `event.transition.kind == "comment_added" && has(event.transition.comment.command) && event.transition.comment.command == "${name}" && event.actor.kind == "human"`;
const ON_ISSUE = 'event.entity.kind == "work_item"';
const LABEL_ARM = `(${ON_ISSUE} && event.transition.kind == "label_changed" && event.transition.label.name == "ready-for-triage" && event.transition.label.action == "added")`;
const BOT = user('acme-triage[bot]');
const EVENTS = {
  'pull opened': activity('opened', aPull()),
  'pull closed': activity('closed', aPull({ state: 'closed' })),
  'issue opened': activity('opened', anIssue()),
  'issue edited': activity('edited', anIssue()),
  'issue opened by a bot': activity('opened', anIssue({ author: BOT.login }), BOT),
  'issue labelled by a bot': activity('labeled', anIssue(), BOT, 'ready-for-triage'),
  '/fs-review': comment('/fs-review'),
  '/fs-review on an issue': comment('/fs-review', 'maintainer', anIssue()),
  '/fs-retro': comment('/fs-retro'),
  '/fs-triage': comment('/fs-triage', 'maintainer', anIssue()),
};

async function eventsThatStart(entry) {
  const config = JSON.stringify({ agents: [entry] });
  const started = await Promise.all(Object.values(EVENTS).map((event) => routeCase({ ...event, config })));
  return Object.keys(EVENTS).filter((_, index) => started[index].agents.includes(entry.name));
}

test.each([
  ['review', `has(event.entity.linked_change_proposal) && ${isCommand('/fs-review')}`, ['/fs-review']],
  ['retro', isCommand('/fs-retro'), ['/fs-retro']],
  ['triage', `${ON_ISSUE} && ${isCommand('/fs-triage')}`, ['/fs-triage']],
  ['triage', `(${isCommand('/fs-triage')}) || ${LABEL_ARM}`, ['issue labelled by a bot', '/fs-triage']],
  [
    'triage',
    `(${ON_ISSUE} && event.transition.kind in ["opened", "edited"] && event.actor.kind == "human") || ${LABEL_ARM}
      || (event.entity.kind in ["work_item", "change_proposal"] && ${isCommand('/fs-triage')})`,
    ['issue opened', 'issue edited', 'issue labelled by a bot', '/fs-triage'],
  ],
])('a trigger on %s passes validation and starts it only as stated (%#)', async (name, trigger, expected) => {
  expect(await expressionChecker(installRoot)(trigger, 'trigger', {})).toEqual([]);
  expect(await eventsThatStart({ name, trigger })).toEqual(expected);
});

test('a disabled agent is started by nothing', async () => {
  expect(await eventsThatStart({ name: 'retro' })).toEqual(['pull closed', '/fs-retro']);
  expect(await eventsThatStart({ name: 'retro', enabled: false })).toEqual([]);
});

test('comments are on and reactions off until the config says otherwise', async () => {
  const on = { start: 'enabled', completion: 'enabled' };
  const read = async (settings) =>
    (await loadConfig(folder({ 'config.yaml': JSON.stringify({ status_notifications: settings }) }))).config
      .status_notifications;
  expect(await read({ comment: on })).toEqual({
    comment: on,
    reaction: { start: 'disabled', completion: 'disabled' },
  });
  expect(await read({ reaction: on })).toEqual({ comment: on, reaction: on });
});
