import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { readSource } from '../../src/config/files.js';
import { loadHarness } from '../../src/config/harness.js';
import { asWritten } from '../../src/config/provenance.js';
import { addressOfUrl, isUnder } from '../../src/config/remote/address.js';
import { hashOf, treeFault } from '../../src/config/remote/content.js';
import { fetchSkill } from '../../src/config/remote/fetch-skill.js';
import { pinUrl } from '../../src/config/remote/pin.js';
import { lockAgents } from '../../src/config/remote/relock.js';
import { locate, prepareHarness } from '../../src/run/project.js';
import { createRunner } from '../world/actions.js';
import { startGitHub } from '../world/github.js';
import { sha256, SHARED, treeHash, upstream } from './upstream.js';

const scratch = mkdtempSync(join(tmpdir(), 'remote-'));
const BOT = { actor: { kind: 'bot' } };
let github;

beforeAll(async () => {
  github = await startGitHub();
});
afterAll(async () => {
  rmSync(scratch, { recursive: true });
  await github.close();
});

async function prepare(user, { event, offline } = {}) {
  const project = await user.open({ offline });
  const before = github.requests.length;
  const loaded = await prepareHarness(project, { agent: 'lint', event });
  return { ...loaded, project, requests: github.requests.length - before };
}

async function lock(user, options = {}) {
  const { config, sources } = await user.open();
  const result = await lockAgents(['lint'], { config, sources, ...options });
  if (result.text) user.write({ 'lock.yaml': result.text });
  return result;
}

test('a remote base brings its files, and a script its whole folder', async () => {
  const user = upstream(github, scratch);
  user.write({ 'harness/lint.yaml': `base: ${user.base}\nskills: [skills/mine]` });
  const loaded = await prepare(user);
  const { harness, project } = loaded;
  expect(await readSource(project.sources, harness.agent)).toBe('Lint it.\n');
  const script = locate(project, harness.pre_script);
  expect(statSync(script).mode & 0o100).toBeTruthy();
  expect(readFileSync(join(script, '../lib/common.sh'), 'utf8')).toBe('true\n');
  expect(asWritten(loaded).skills).toEqual([`${user.root}/skills/style`, 'skills/mine']);
});

test('deciding fetches the harness alone, and a run nothing that the child replaced', async () => {
  const user = upstream(github, scratch);
  user.write({ 'harness/lint.yaml': `base: ${user.base}\npre_script: builtin:review` });
  const { config, sources } = await user.open();
  const before = github.requests.length;
  expect((await loadHarness('lint', config, sources)).harness.role).toBe('review');
  expect(github.requests).toHaveLength(before + 1);
  await prepare(user);
  expect(github.requests.slice(before).filter(({ path }) => /scripts|bots/.test(path))).toEqual([]);
});

test("Route starts an agent by its remote base's trigger, with one more request", async () => {
  const { own, repo: shared } = upstream(github, scratch);
  const files = Object.fromEntries(Object.entries(own).map(([path, text]) => [`.fullsend/${path}`, text]));
  github.addRepo('acme/routed', { files }).openIssue();
  const actions = createRunner(github, { inputs: { command: 'route' } });
  const { outputs, requests } = await actions.run(github.takeEvents().at(-1), { post: false });
  expect(JSON.parse(outputs.matrix).include).toMatchObject([{ agent: 'lint' }]);
  expect(requests.filter(({ path }) => path.includes(shared.state.fullName))).toHaveLength(1);
}, 60_000);

test('scripts beside a movable ref run only once they are locked, and only as they were', async () => {
  const user = upstream(github, scratch, { ref: 'main' });
  await expect(prepare(user)).rejects.toThrow(/No hash covers .* main can be moved.*fullsend lock lint/);
  await lock(user);
  user.repo.push('main', { 'scripts/lib/common.sh': 'echo changed\n' });
  const { harness, project } = await prepare(user);
  expect(readFileSync(join(locate(project, harness.pre_script), '../lib/common.sh'), 'utf8')).toBe('true\n');

  rmSync(user.environment.FULLSEND_CACHE_DIR, { recursive: true });
  await expect(prepare(user)).rejects.toThrow(/scripts of .* has the hash .*lock.yaml says/);
  await expect(lock(user)).rejects.toThrow(/has the hash/);
  expect((await lock(user, { update: true })).agents).toMatchObject([{ changed: true }]);
  await prepare(user);
});

test('a lock covers the overlays of every event, and with the cache needs no request', async () => {
  const user = upstream(github, scratch);
  await lock(user);
  const { harness, requests } = await prepare(user, { event: BOT });
  expect([harness.skills.length, requests]).toEqual([2, 0]);
});

test('a locked agent fetches nothing that its lock lacks, but its harness may change', async () => {
  const user = upstream(github, scratch, { files: { 'p.yaml': 'version: 1' } });
  await lock(user);
  user.write({ 'harness/lint.yaml': `base: ${user.base}\ntimeout_minutes: 5` });
  await prepare(user);
  user.write({
    'harness/lint.yaml': `base: ${user.base}\npolicy: ${user.root}/p.yaml#sha256=${sha256('version: 1')}`,
  });
  await expect(prepare(user)).rejects.toThrow(/lint.yaml:2: .*out of date.*p.yaml/);
  await lock(user);
  await prepare(user);
});

test('locking keeps comments and other entries, and changes nothing the second time', async () => {
  const user = upstream(github, scratch);
  const kept =
    '# Ask the platform team.\nversion: 1\nharnesses:\n    other:\n        source: o.yaml # theirs\n';
  user.write({ 'lock.yaml': kept });
  expect((await lock(user)).text).toContain(`${kept}    lint:\n`);
  expect((await lock(user, { update: true })).text).toBeUndefined();
});

test('a cache in the repository counts exactly as far as its hashes', async () => {
  const user = upstream(github, scratch);
  await lock(user);
  const cache = join(user.fullsendDir, '.fullsend-cache');
  renameSync(user.environment.FULLSEND_CACHE_DIR, cache);
  await prepare(user, { offline: true });

  const hash = treeHash({ 'pre.sh': SHARED['scripts/pre.sh'], 'lib/common.sh': 'true\n' });
  writeFileSync(join(cache, 'resources/sha256', hash, 'tree/extra.sh'), 'echo planted');
  await expect(prepare(user, { offline: true })).rejects.toThrow(/not in the cache/);
  const { harness, project } = await prepare(user);
  expect(existsSync(join(locate(project, harness.pre_script), '../extra.sh'))).toBe(false);
});

test.each([
  [
    'a wrong pin',
    {},
    ({ root }) => ({ 'harness/lint.yaml': `base: ${root}/harness/lint.yaml#sha256=${sha256('')}` }),
    /its `#sha256=` says/,
  ],
  [
    'an unlisted prefix',
    {},
    () => ({ 'config.yaml': 'agents: [harness/lint.yaml]' }),
    /not under any prefix/,
  ],
  [
    'an empty list over a base file',
    {},
    ({ own }) => ({ 'config.base.yaml': own['config.yaml'], 'config.yaml': 'allowed_remote_resources: []' }),
    /not under any prefix/,
  ],
  ['a path that climbs', { 'harness/lint.yaml': 'agent: a/../b.md\nrole: x' }, () => ({}), /contains `..`/],
  [
    "a file of the host's",
    { 'harness/lint.yaml': 'base: builtin:triage\nhost_files: [{src: /x, dest: /tmp/x}]' },
    () => ({}),
    /may not name files of the host/,
  ],
  ['a missing script', { 'scripts/pre.sh': null }, () => ({}), /There is no pre.sh/],
  ['a missing prompt', { 'agents/lint.md': null }, () => ({}), /lint.yaml:1: agents\/lint.md .*HTTP 404/],
  ['a lock of a later version', {}, () => ({ 'lock.yaml': 'version: 2' }), /lock.yaml:1: `version`/],
])('%s is refused', async (_, files, change, why) => {
  const user = upstream(github, scratch, { files });
  user.write(change(user));
  await expect(prepare(user)).rejects.toThrow(why);
});

test('a server error is tried again, and a redirect is not followed', async () => {
  github.fault(/lint.yaml/, { status: 502 });
  await prepare(upstream(github, scratch));
  github.fault(/lint.yaml/, { status: 301, headers: { location: '/elsewhere' } });
  await expect(prepare(upstream(github, scratch))).rejects.toThrow(/it has moved/);
});

test('a skill by URL brings the skills that it depends on, and takes file overrides', async () => {
  const inner = { 'SKILL.md': 'Inner.' };
  const outer = { 'SKILL.md': `---\ndependencies: ["inner#sha256=${treeHash(inner)}"]\n---\n` };
  const files = { 'more/inner/SKILL.md': inner['SKILL.md'], 'more/outer/SKILL.md': outer['SKILL.md'] };
  const user = upstream(github, scratch, { files });
  const url = `${user.prefix}tree/main/more/outer#sha256=${treeHash(outer)}`;
  user.write({ 'harness/lint.yaml': `agent: a.md\nrole: x\nskills:\n- "${url}": {a.md: mine.md}` });
  const { harness, project } = await prepare(user);
  expect(await readSource(project.sources, `${harness.skills[0]}/SKILL.md`)).toBe('Inner.');
  expect(harness.skills[1].files).toEqual({ 'a.md': 'mine.md' });
});

test('pinning turns a branch into a commit and a hash', async () => {
  const user = upstream(github, scratch);
  const { remote } = (await user.open()).sources;
  expect(await pinUrl(`${user.prefix}blob/main/harness/lint.yaml`, remote)).toMatchObject({
    url: user.base,
    ref: 'main',
  });
});

test('a skill that an agent asks for must be allowed and have its hash', async () => {
  const user = upstream(github, scratch);
  const options = { allowed: [user.prefix], remote: (await user.open()).sources.remote, scratch };
  const url = `${user.prefix}tree/main/skills/style#sha256=`;
  const hash = treeHash({ 'SKILL.md': 'Style.\n' });
  expect(readFileSync(join(await fetchSkill(url + hash, options), 'SKILL.md'), 'utf8')).toBe('Style.\n');
  await expect(fetchSkill(url + sha256(''), options)).rejects.toThrow(/has the hash/);
  await expect(fetchSkill(url + hash, { ...options, allowed: [] })).rejects.toThrow(/not under/);
});

test("a folder's hash is the Go implementation's", () => {
  const tree = new Map([
    ['sub/b.txt', Buffer.from('b\n')],
    ['SKILL.md', Buffer.from('a\n')],
  ]);
  expect(hashOf(tree)).toBe('5d88e2737c71ded397ea947c72d0be5a26a1a7948acec71ba783529504c5a3cb');
});

test.each(['../a', '/a', 'a\nb', 'a/./b'])('a folder may not hold %j', (path) => {
  expect(treeFault([{ path, size: 1 }])).toMatch(/has a file named/);
});

test.each([
  ['https://GitHub.com/Acme/Agents/tree/main/x', true],
  ['https://github.com/acme/%61gents/tree/main/x', true],
  ['https://github.com/acme/agents-fork/tree/main/x', false],
  ['https://github.com/acme/agents/../other/tree/main/x', false],
  ['https://github.com/acme/agents/..%2Fother/tree/main/x', false],
  ['https://github.com/acme/agents/%252e%252e/x', false],
  ['https://github.com@example.com/acme/agents/x', false],
])('%s is under acme/agents: %s', (url, expected) => {
  expect(isUnder(url, ['https://github.com/acme/agents'])).toBe(expected);
});

test.each([
  ['https://raw.githubusercontent.com/o/r/v1/a/b.yaml', 'v1'],
  ['https://raw.githubusercontent.com/o/r/refs/tags/v1/a/b.yaml', 'refs/tags/v1'],
  ['https://github.com/o/r/tree/v1/a/b.yaml#sha256=0', 'v1'],
])('%s is an address', (url, ref) => {
  expect(addressOfUrl(url)).toEqual({ host: 'github.com', repo: 'o/r', ref, path: 'a/b.yaml' });
});
