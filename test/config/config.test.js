import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loadConfig } from '../../src/config/config.js';
import { formatDiagnostic } from '../../src/config/diagnostic.js';
import { directoryReader } from '../../src/config/files.js';
import { splitFrontmatter } from '../../src/config/yaml.js';
import { folder } from './folder.js';

async function load(own, base) {
  const { config, warnings } = await loadConfig(folder({ 'config.yaml': own, 'config.base.yaml': base }));
  return { config, warnings: warnings.map(formatDiagnostic) };
}

test.each([undefined, '', '\uFEFF', '# nothing\r\n', '---\n', 'roles:\nkill_switch: ~\nreview:\n  ignore:'])(
  '%j means the defaults',
  async (text) => {
    const { config, warnings } = await load(text);
    expect(config).toMatchObject({
      kill_switch: false,
      fix_on: ['review', 'ci'],
      review: { ignore: [] },
      agents: [],
    });
    expect([config.roles.length, warnings]).toEqual([6, []]);
  },
);

test.each([
  ['\uFEFFversion: 1\r\nkill_switch: Yes\r\n', { version: '1', kill_switch: true }],
  ['kill_switch: "ON"\nkeep_history: no', { kill_switch: true, keep_history: false }],
  ['trusted_bots: [no, 0x10, 1.10, "a\tb"]', { trusted_bots: ['no', '0x10', '1.10', 'a\tb'] }],
  [
    'x-off: &off {enabled: off}\nagents: [{<<: *off, name: Retro}]',
    { agents: [{ name: 'retro', enabled: false }] },
  ],
  [
    'tracker: {github: {allowed_targets: {orgs: [acme]}}}',
    { create_issues: { allow_targets: { orgs: ['acme'], repos: [] } } },
  ],
  [
    'status_notifications: {comment: {start: disabled}}',
    { status_notifications: { comment: { start: 'disabled', completion: 'enabled' } } },
  ],
])('%j', async (text, expected) => {
  expect(await load(text)).toMatchObject({ config: expected, warnings: [] });
});

const bomb = ['a0: &a0 [x, x, x, x, x, x, x, x, x]']
  .concat(Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`))
  .join('\n');

test.each([
  ['bad syntax', 'version: 1\nroles: [a\n', /config.yaml:\d: The YAML cannot be read/],
  ['a repeated key', 'kill_switch: true\nkill_switch: false', /:2: .*`kill_switch` is set twice/],
  ['two documents', 'version: 1\n---\nkill_switch: true', /second document/],
  ['a list', '- a', /The top level is a list of 1. It must be a map/],
  ['a wrong type', '\n\nkill_switch: maybe', /:3: `kill_switch` is "maybe". It must be true or false/],
  ['a map among the roles', 'roles:\n  - fix\n  - retro: {trigger: x}', /:3: `roles\[1\]` is a map/],
  ['an unknown role', 'roles: [scribe]', /must be one of: triage/],
  ['the organization format', 'version: 1\ndispatch: {}', /:2: .*organization-wide/],
  ['a nameless disabled entry', 'agents: [{enabled: false}]', /names no agent/],
  [
    'a repeated name',
    'agents:\n  - a/docs.yaml\n  - {name: Docs, source: b.yaml}',
    /:3: `agents` lists Docs twice/,
  ],
  ['an alias bomb', bomb, /alias/],
  ['an alias inside itself', 'a: &a [*a]', /aliases/],
  ['deep nesting', `a: ${'['.repeat(20_000)}`, /nested more than 32 deep/],
  ['nesting just past the limit', `a: ${'['.repeat(32)}${']'.repeat(32)}`, /nested more than 32 deep/],
  ['too many values', `roles: [${'a,'.repeat(20_000)}]`, /more than 20000 values/],
  ['too many agents', `agents: [${Array.from({ length: 501 }, (_, n) => `a${n}.yaml`)}]`, /more than 500/],
  ['a huge file', '#'.repeat(300_000), /larger than 256 KiB/],
])('%s is an error', async (_, text, why) => {
  await expect(load(text)).rejects.toThrow(why);
});

test.each([
  [
    '\nkillswitch: true',
    '.fullsend/config.yaml:2: `killswitch` is not a known key. Did you mean `kill_switch`?',
  ],
  [
    'agents:\n  - name: fix\n    modle: opus',
    ':3: `agents[0].modle` is not a known key. Did you mean `model`?',
  ],
  ['__proto__: {kill_switch: true}', 'not a known key'],
  ['trace_context: {}', '`trace_context` has no effect'],
  ['agents: [{name: coder, enabled: false}]', 'named code and fix'],
  ['agents: [{name: fix, trigger: "true"}]', 'on fix has no effect'],
  ['agents: [{role: triage}]', 'names no agent'],
  ['agents: [{name: fix, model: [a]}]', 'Until then fix does not run'],
])('%j gets a warning', async (text, warning) => {
  expect((await load(text)).warnings).toContainEqual(expect.stringContaining(warning));
});

test.each([
  ['kill_switch: true', 'kill_switch: false', { kill_switch: false }],
  ['roles: [triage]', 'roles: []', { roles: [] }],
  ['roles: []', 'sign_off: true', { roles: [], sign_off: true }],
  ['authorization: [{provider: owners_file}]', '', { authorization: [] }],
  [
    'models: {aliases: {opus: a, haiku: b}}',
    'models: {aliases: {opus: c}}',
    { models: { aliases: { opus: 'c', haiku: 'b' } } },
  ],
  [
    'allowed_remote_resources: [a]',
    'allowed_remote_resources: [b]',
    {
      allowed_remote_resources: [
        expect.stringContaining('/fullsend/'),
        expect.stringContaining('/agents/'),
        'a',
        'b',
      ],
    },
  ],
  ['allowed_remote_resources: [a]', 'allowed_remote_resources: []', { allowed_remote_resources: [] }],
  ['agents: [x/docs.yaml]', 'agents: []', { agents: [{ name: 'docs' }] }],
  [
    'agents: [{name: FIX, model: a, enabled: false}]',
    'agents: [{name: fix, model: b}]',
    { agents: [{ model: 'b', enabled: false }] },
  ],
])('%j under %j [F05]', async (base, own, expected) => {
  expect((await load(own, base)).config).toMatchObject(expected);
});

test('null removes an inherited sub-agent model', async () => {
  const { config } = await load(
    'agents: [{name: review, subagents: {a: null}}]',
    'agents: [{name: review, subagents: {a: x, b: y}}]',
  );
  expect(config.agents[0].subagents).toEqual({ b: 'y' });
});

test('config.yml is read, but not beside config.yaml', async () => {
  expect((await loadConfig(folder({ 'config.yml': 'kill_switch: true' }))).config.kill_switch).toBe(true);
  await expect(loadConfig(folder({ 'config.yml': '', 'config.yaml': '' }))).rejects.toThrow(/Keep one/);
});

test.each([
  ['\uFEFF---\r\nname: a\r\n---\r\nOne\r\n---\r\n', { name: 'a' }, 'One\n---\n'],
  ['---\n---', {}, ''],
  ['Only text\n', {}, 'Only text\n'],
])('the frontmatter of %j', (text, data, body) => {
  expect(splitFrontmatter(text)).toEqual({ data, body });
});

test('a folder on disk gives its own files and no others', async () => {
  const root = await mkdtemp(join(tmpdir(), 'fullsend-config-'));
  try {
    await mkdir(join(root, 'in'));
    await writeFile(join(root, 'in/a'), 'inside');
    await writeFile(join(root, 'out'), 'outside');
    await symlink('../out', join(root, 'in/link'));
    const read = directoryReader(join(root, 'in'));
    expect(await Promise.all(['a', 'b', 'a/b'].map(read))).toEqual(['inside', undefined, undefined]);
    await expect(read('link')).rejects.toThrow(/leads outside/);
  } finally {
    await rm(root, { recursive: true });
  }
});
