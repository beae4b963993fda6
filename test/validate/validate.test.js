import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { sourcesOnDisk } from '../../src/config/files.js';
// Jest cannot link modules that are loaded late and at once, so these are loaded first.
import '../../src/cel/condition.js';
import '../../src/config/remote/fetcher.js';
import '../../src/pipeline/steps.js';
import '../../src/run/schema-compiler.js';
import '../../src/validate/cel/check.js';
import { validateFiles } from '../../src/validate/files.js';
import { validateFolder } from '../../src/validate/folder.js';
import { reportOf } from '../../src/validate/report.js';
import { installRoot, upstream, writeFiles } from '../config/upstream.js';
import { createRunner } from '../world/actions.js';
import { startGitHub } from '../world/github.js';
import { OWN_NODE } from '../world/machine.js';

const scratch = mkdtempSync(join(tmpdir(), 'validate-'));
const STOCK = `https://raw.githubusercontent.com/fullsend-ai/agents/v1/harness/code.yaml#sha256=${'0'.repeat(64)}`;
const SOUND = { 'config.yaml': 'agents: [harness/docs.yaml]', 'harness/docs.yaml': 'base: builtin:triage' };
let github;

beforeAll(async () => {
  github = await startGitHub();
});
afterAll(async () => {
  rmSync(scratch, { recursive: true });
  await github.close();
});

function onDisk(files) {
  const folder = join(mkdtempSync(join(scratch, 'repo-')), '.fullsend');
  writeFiles(folder, files);
  return folder;
}

async function linesOf(found, folder) {
  const { findings } = await reportOf(await found);
  return findings.map(
    (one) => `${relative(folder, one.file)}:${one.line} ${one.severity}: ${one.problem} ${one.remedy}`,
  );
}

function check(files, fullsendDir = onDisk(files)) {
  const environment = { FULLSEND_CACHE_DIR: join(scratch, 'empty') };
  const sources = sourcesOnDisk({ fullsendDir, installRoot, environment, offline: true });
  return linesOf(validateFolder({ sources, installRoot }), fullsendDir);
}

function checkAlone(name, text) {
  const folder = onDisk({ [name]: text });
  return linesOf(validateFiles([join(folder, name)], installRoot), folder);
}

function fullsend(args, cwd, env) {
  const command = [join(installRoot, 'dist/cli/index.js'), ...args];
  return new Promise((resolve) =>
    execFile(OWN_NODE, command, { cwd, env: { PATH: process.env.PATH, ...env } }, (error, stdout) =>
      resolve({ code: error?.code ?? 0, stdout }),
    ),
  );
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test.each([[{}], [SOUND]])('a sound folder has no findings (%#)', async (files) => {
  expect(await check(files)).toEqual([]);
});

test('one pass finds every problem, each at its line', async () => {
  const found = await check({
    'config.yaml': `kill_switch: maybe
agents:
  - name: coder
    enabled: false
  - name: review
    enabled: perhaps
    trigger: >-
      event.actor.kind == "human"
      && event.transition.kind == "opend"
  - harness/docs.yaml
  - harness/gone.yaml`,
    'harness/docs.yaml': `base: builtin:triage
timeout_minutes: soon
agent: agents/docs.md
post_script: builtin:reveiw
pre_script: pre.sh
model: sonet
skills:
  - [a]
  - ../out
  - skills/stlye
validation_loop: { schema: s.json }
privilege_levels: { runtime: write }
overlays:
  - when: runtime.forge == "gihub"
    role: coder
    env: { sandbox: { PATH: /x } }`,
    'harness/fix.yaml': 'base: builtin:fix',
    'agents/docs.md': '---\nname: a\nname: b\n---\n',
    'pre.sh': '#!/bin/sh\r\n',
    's.json': '{',
    'skills/style/SKILL.md': 'Style.',
  });
  expect(found).toEqual(
    matching(
      /^agents\/docs.md:3 error: .*set twice/,
      /^config.yaml:1 error: `kill_switch` is "maybe"/,
      /^config.yaml:3 warning: coder .*named code and fix/,
      /^config.yaml:6 error: .*"perhaps"/,
      /^config.yaml:9 error: .*Did you mean `opened`/,
      /^config.yaml:11 error: .*gone.yaml does not exist/,
      /^harness\/docs.yaml:2 error: .*must be a number/,
      /:4 error: .*not a built-in step/,
      /:5 error: .*CRLF/,
      /:6 warning: .*"sonet" is unknown. Did you mean sonnet/,
      /:8 error: `skills\[0\]` is a list/,
      /:9 error: .*outside/,
      /:10 error: .*Did you mean `style`/,
      /:11 error: .*not a JSON Schema/,
      /:12 error: .*can only read/,
      /:14 error: .*never "gihub"/,
      /:15 warning: .*can be conditional/,
      /:16 warning: `PATH` is reserved/,
    ),
  );
});

test.each([
  [{ ...SOUND, 'harness/code.yaml': 'base: builtin:code' }, [/^harness\/code.yaml:1 warning: No agent uses/]],
  [{ 'lock.yaml': 'version: 7' }, [/^lock.yaml:1 error/]],
  [
    { 'config.yaml': 'agents:\n- name: fix\n  runtime: claude\n  effort: minimal' },
    [/^config.yaml:4 error: .*minimal/],
  ],
  [
    { ...SOUND, 'harness/docs.yaml': `base: ${STOCK}` },
    [/warning: .*not in the cache/, /warning: .*`fullsend migrate` .*builtin:code/],
  ],
])('a folder gets its findings (%#)', async (files, patterns) => {
  expect(await check(files)).toEqual(matching(...patterns));
});

test('a link out of the folder is refused and not quoted', async () => {
  const folder = onDisk({ '../private.txt': 'private', 'AGENTS.md': '' });
  symlinkSync('../private.txt', join(folder, 'config.yaml'));
  const { code, stdout } = await fullsend(['validate'], join(folder, '..'));
  expect([code, stdout.includes('private')]).toEqual([1, false]);
  expect(stdout).toContain('The link leads outside');
});

test.each([
  ['a.yml', 'base: ../shared/b.yaml\nskills: [nowhere]', []],
  ['a.yaml', '', [/no `agent`/, /no `role`/]],
  ['a.yaml', 'agent: a.md\nrole: Not Valid', [/:2 error: .*must match/]],
  ['a.yaml', 'agent: a.md\nrole: x\nhost_files: [{src: /tmp/a, dest: /tmp/a}]', [/is required/]],
  ['a.yaml', 'base: builtin:fix\rmodel: opus\r', []],
  ['a.yaml', 'base: builtin:fix\nmodel:\u00A0opus', [/:2 error: .*no-break space/]],
  ['a.yaml', '- base: builtin:fix', [/must be a map/]],
  ['config.base.yml', '', []],
  ['config.yaml', 'repos: {}', [/organization-wide/]],
  ['config.yaml', `agents: ["${STOCK}", ../a.yaml]`, [/migrate/, /outside/]],
])('%s alone is checked without what it refers to (%#)', async (name, text, patterns) => {
  expect(await checkAlone(name, text)).toEqual(matching(...patterns));
});

test('providers without a policy get a warning', async () => {
  expect(await checkAlone('a.yaml', 'agent: a.md\nrole: x\nproviders: [p]')).toContainEqual(
    expect.stringMatching(/:3 warning: .*no `policy`/),
  );
});

test('a harness reads the same however it was saved', async () => {
  const text =
    'x-off: &off {readonly_repo: No}\n<<: *off\nbase: builtin:triage\ndescription: "a\tb"\nmodle: opus\n';
  const clean = await checkAlone('a.yaml', text);
  expect(clean).toEqual(matching(/:5 warning: .*Did you mean `model`/));
  expect(await checkAlone('a.yaml', `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(clean);
});

test('no file makes validation throw', async () => {
  const key = fc.constantFrom(
    ...`base agent role skills host_files src dest env runner overlays when forge github plugins path validation_loop
    schema agents name source harness trigger authorization provider providers verify defaults tracker`.split(
      /\s+/,
    ),
  );
  const { map } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, '', 'a', 'review', '/tmp/a', 'builtin:fix', 'harness/docs.yaml'),
      fc.array(tie('value'), { maxLength: 2 }),
      tie('map'),
    ),
    map: fc.dictionary(key, tie('value'), { maxKeys: 5 }),
  }));
  const property = fc.asyncProperty(map, map, async (one, other) => {
    const agents = ['harness/docs.yaml', { name: 'fix', ...one }, { name: 'code', harness: other }];
    const files = {
      'config.base.yaml': one,
      'config.yaml': { agents },
      'harness/docs.yaml': { base: 'builtin:fix', ...other },
    };
    const found = await check(
      Object.fromEntries(Object.entries(files).map(([name, data]) => [name, JSON.stringify(data)])),
    );
    expect(found.filter((line) => line.includes('undefined'))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
}, 60_000);

test('the command follows a remote base, and `lock` mends what it reports', async () => {
  const { home, environment, token, fullsendDir } = upstream(github, scratch, { ref: 'main' });
  const run = (...args) => fullsend(args, home, { ...environment, GH_TOKEN: token });
  const refused = await run('validate', '--json');
  const { ok, diagnostics } = JSON.parse(refused.stdout);
  expect([refused.code, ok]).toEqual([1, false]);
  expect(diagnostics[0]).toEqual({
    file: expect.any(String),
    line: 1,
    severity: 'error',
    message: expect.stringContaining('fullsend lock lint'),
  });
  expect((await run('lock')).stdout).toContain('lint: 5 remote resources, locked');
  expect(existsSync(join(fullsendDir, 'lock.yaml'))).toBe(true);
  expect(await run('lint', '--strict', '--offline')).toEqual({ code: 0, stdout: 'No problems.\n' });
}, 60_000);

test("the action annotates the workspace's files, and fails without them", async () => {
  github.addRepo('acme/checked').openIssue();
  const actions = createRunner(github, { inputs: { command: 'validate' } });
  const event = github.takeEvents().at(-1);
  const workspace = join(onDisk({ 'config.yaml': 'version: 1\nroles: [reveiw]\nsign_of: true' }), '..');
  const { conclusion, log } = await actions.run(event, { env: { GITHUB_WORKSPACE: workspace }, post: false });
  expect(conclusion).toBe('failure');
  expect(log).toMatch(/^::error file=.fullsend\/config.yaml,line=2::.*Did you mean `review`/m);
  expect(log).toMatch(/^::warning file=.fullsend\/config.yaml,line=3::/m);
  expect((await actions.run(event, { post: false })).log).toContain('actions/checkout');
}, 60_000);
