import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { loadConfig } from '../../src/config/config.js';
import { ConfigError, formatDiagnostic } from '../../src/config/diagnostic.js';
import { extend } from '../../src/config/harness-rules.js';
import { loadHarness } from '../../src/config/harness.js';
import { resolvePath } from '../../src/config/paths.js';
import { originsOf } from '../../src/config/provenance.js';
import { BUILTIN_ROLES } from '../../src/domain/names.js';
import { folder } from './folder.js';

const MINIMAL = 'agent: agents/a.md\nrole: review\n';
const SEEDED = { seed: 1, numRuns: 300 };

async function load(files, agent = 'docs', event = undefined) {
  const sources = folder({ 'config.yaml': 'agents: [harness/docs.yaml]', ...files });
  const loaded = await loadHarness(agent, (await loadConfig(sources)).config, sources, event);
  return { ...loaded, warnings: loaded.warnings.map(formatDiagnostic) };
}

function docs(text) {
  return { 'harness/docs.yaml': text };
}

function chain(bases) {
  const links = Array.from({ length: bases }, (_, n) => [
    `harness/${n || 'docs'}.yaml`,
    `base: ${n + 1}.yaml`,
  ]);
  return { ...Object.fromEntries(links), [`harness/${bases}.yaml`]: MINIMAL };
}

test.each(Object.entries(BUILTIN_ROLES))('the built-in %s loads cleanly', async (agent, role) => {
  expect(await load({}, agent)).toMatchObject({
    harness: { role, agent: expect.stringMatching(/^builtin:agents\//), post_script: `builtin:${agent}` },
    warnings: [],
  });
});

test('a child extends a built-in harness', async () => {
  const { harness } = await load(
    docs(
      'base: builtin:review\nreadonly_repo: no\ntimeout_minutes: 45\nskills: [./mine/github/, skills/extra]\n' +
        'validation_loop: {schema: "${FULLSEND_DIR}/s.json"}\nprotected_files: [go.sum]\n' +
        'env: {runner: {REVIEW_PROTECTED_PATHS: , N: 1.0, B: true}}',
    ),
  );
  expect(harness).toMatchObject({
    agent: 'builtin:agents/review.md',
    readonly_repo: false,
    timeout_minutes: 45,
    validation_loop: { schema: 's.json', max_iterations: 3 },
    protected_files: ['.fullsend/', '.github/workflows/', '.gitlab-ci.yml', '.gitlab/ci/', 'go.sum'],
    env: {
      runner: { REVIEW_FINDING_SEVERITY_THRESHOLD: 'low', REVIEW_PROTECTED_PATHS: '', N: '1.0', B: 'true' },
    },
  });
  expect(harness.skills).toEqual(
    expect.arrayContaining(['mine/github', 'builtin:skills/issue-labels', 'skills/extra']),
  );
});

test('a base starts from its child, and every other path from the root', async () => {
  const { harness } = await load({ ...docs('base: ../shared/b.yml'), 'shared/b.yml': MINIMAL });
  expect(harness).toMatchObject({ agent: 'agents/a.md', timeout_minutes: 30 });
});

const CONDITIONAL = {
  'harness/b.yaml': `${MINIMAL}pre_script: plain.sh
overlays:
  - when: runtime.forge == "github" && !config.sign_off
    pre_script: github.sh
    post_script: github.sh
    env: { runner: { A: first, B: first } }
  - when: event.actor.kind == "bot"
    runner_env: { B: bot }
  - when: runtime.forge == "gitlab"
    pre_script: gitlab.sh`,
  ...docs('base: b.yaml\npost_script: child.sh'),
};

test.each([
  [undefined, 'first'],
  [{ actor: { kind: 'human' } }, 'first'],
  [{ actor: { kind: 'bot' } }, 'bot'],
])("every matching overlay applies, and a child's plain value still wins (%j)", async (event, B) => {
  expect((await load(CONDITIONAL, 'docs', event)).harness).toMatchObject({
    pre_script: 'github.sh',
    post_script: 'child.sh',
    env: { runner: { A: 'first', B } },
  });
});

test('an overlay that fails on an event says so', async () => {
  const { warnings } = await load(CONDITIONAL, 'docs', { repo: 'a/b' });
  expect(warnings).toContainEqual(expect.stringMatching(/b.yaml:9: This overlay does not apply/));
});

test("a `forge` block is chosen by the config's platform", async () => {
  const files = docs(`${MINIMAL}forge: {github: {pre_script: hub.sh}, gitlab: {pre_script: lab.sh}}`);
  expect((await load(files)).harness.pre_script).toBe('hub.sh');
  expect((await load({ ...files, 'config.base.yaml': 'forge: gitlab' })).harness.pre_script).toBe('lab.sh');
});

test("a skill's file overrides merge", async () => {
  const { harness } = await load({
    'harness/b.yaml': `${MINIMAL}skills: [{skills/s: {a.md: base/a.md, b.md: base/b.md}}]`,
    ...docs('base: b.yaml\nskills: [{./skills/s/: {b.md: null}}]'),
  });
  expect(harness.skills).toEqual([{ source: 'skills/s', files: { 'a.md': 'base/a.md', 'b.md': null } }]);
});

test.each([
  ['external', 'external'],
  ['maintainer', undefined],
])("a base's input_source %s gives %s", async (source, inherited) => {
  const files = { ...docs('base: b.yaml'), 'harness/b.yaml': `${MINIMAL}input_source: ${source}` };
  expect((await load(files)).harness.input_source).toBe(inherited);
});

test('each value is traced to the line that set it', async () => {
  const config =
    'agents:\n- source: harness/docs.yaml\n  model: haiku\n  harness:\n    protected_files:\n    - a';
  const loaded = await load({ ...CONDITIONAL, 'config.yaml': config }, 'docs', { actor: { kind: 'bot' } });
  const places = originsOf(loaded).map(({ key, place }) => [
    key.join('.'),
    place && `${place.file}:${place.line}`,
  ]);
  expect(Object.fromEntries(places)).toMatchObject({
    role: '.fullsend/harness/b.yaml:2',
    pre_script: '.fullsend/harness/b.yaml:6',
    'env.runner.B': '.fullsend/harness/b.yaml:10',
    post_script: '.fullsend/harness/docs.yaml:2',
    model: '.fullsend/config.yaml:3',
    'protected_files.4': '.fullsend/config.yaml:6',
    timeout_minutes: undefined,
  });
});

test('five bases are allowed', async () => {
  expect((await load(chain(5))).harness.role).toBe('review');
});

test('both config files adjust the harness, and the entry has the last word', async () => {
  const { harness } = await load({
    ...docs(
      `${MINIMAL}model: opus\nallow_forge_write: true\nrunner_env: {A: old, B: old}\nenv: {runner: {A: new}}`,
    ),
    'config.base.yaml': 'agents: [{source: harness/docs.yaml, harness: {timeout_minutes: 5, setup: [a]}}]',
    'config.yaml': 'agents: [{name: docs, model: haiku, harness: {setup: []}}]',
  });
  expect(harness).toMatchObject({
    model: 'haiku',
    timeout_minutes: 5,
    setup: [],
    allow_forge_write: true,
    env: { runner: { A: 'new', B: 'old' } },
  });
});

test.each([
  ['six bases', chain(6), /more than 5 levels/],
  [
    'a circle',
    { ...docs('base: b.yaml'), 'harness/b.yaml': 'base: ./docs.yaml' },
    /b.yaml:1: The bases form a circle/,
  ],
  [
    'a missing base',
    docs('\nbase: builtin:reveiw'),
    /docs.yaml:2: The harness builtin:harness\/reveiw.yaml does not exist/,
  ],
  ['a base outside', docs('base: ../../x.yaml'), /outside the configuration folder/],
  ['a way out of the built-in files', docs('base: builtin:../package.json'), /outside/],
  ['an absolute path', docs(`${MINIMAL}skills: [/etc]`), /:3: `skills\[0\]` .*outside/],
  ['a source outside', { 'config.yaml': 'agents: [../docs.yaml]' }, /config.yaml:1: `source` .*outside/],
  ['a URL that is not on GitHub', docs('base: https://example.com/h.yaml#sha256=0'), /not the HTTPS address/],
  ['a URL without a hash', docs('base: https://github.com/o/r/blob/main/h.yaml'), /has no valid hash/],
  ['a script by URL', docs(`${MINIMAL}pre_script: https://github.com/o/r/blob/main/s.sh`), /cannot be a URL/],
  ['a path into the fetched files', docs(`${MINIMAL}policy: ./remote:github.com/o/r/main/p`), /`remote:`/],
  ['both kinds of condition', docs(`${MINIMAL}forge: {github: {}}\noverlays: [{when: "true"}]`), /both/],
  ['a platform left out', docs(`${MINIMAL}forge: {gitlab: {}}`), /:3: .*none for github/],
  ['a broken condition', docs(`${MINIMAL}overlays: [{when: "1 +"}]`), /:3: `when` does not compile/],
  ['an override outside its skill', docs(`${MINIMAL}skills: [{s: {../a.md: null}}]`), /not a file inside s/],
  ['fetches without prefixes', docs(`${MINIMAL}allow_runtime_fetch: true`), /:3: .*no `allowed_remote/],
  [
    'a prefix of its own',
    docs(`${MINIMAL}allowed_remote_resources: [https://github.com/o/]`),
    /:3: .*config's/,
  ],
  ['no role', docs('agent: a.md'), /no `role`/],
  ['an empty file', docs(''), /no `agent`/],
  ['a time that no timer can hold', docs(`${MINIMAL}timeout_minutes: 99999`), /must be <= 10080/],
  ['a wrong type', docs(`${MINIMAL}timeout_minutes: soon`), /must be a number/],
  [
    'a reserved dest',
    docs(`${MINIMAL}host_files: [{src: a, dest: /sandbox/workspace/./.fullsend/a}]`),
    /reserved for the runner/,
  ],
  [
    'a base in an entry',
    { ...docs(MINIMAL), 'config.yaml': 'agents: [{source: harness/docs.yaml, harness: {base: a}}]' },
    /`base` cannot be set/,
  ],
  [
    'a model set twice',
    {
      ...docs(MINIMAL),
      'config.yaml': 'agents: [{source: harness/docs.yaml, model: a, harness: {model: b}}]',
    },
    /set both/,
  ],
])('%s is refused', async (_, files, why) => {
  await expect(load(files)).rejects.toThrow(why);
});

test("an entry's model overrides the one in a preset's `harness`", async () => {
  const { harness } = await load({
    ...docs(MINIMAL),
    'config.base.yaml': 'agents: [{source: harness/docs.yaml, harness: {model: a}}]',
    'config.yaml': 'agents: [{name: docs, model: b}]',
  });
  expect(harness.model).toBe('b');
});

test.each([
  [
    docs(`${MINIMAL}timeout_minute: 5`),
    'docs',
    'docs.yaml:3: `timeout_minute` is not a known key. Did you mean `timeout_minutes`?',
  ],
  [{ 'config.yaml': 'agents: [fix.yaml]', 'fix.yaml': `${MINIMAL}trigger: x` }, 'fix', 'on a built-in agent'],
  [docs(`${MINIMAL}api_servers: []`), 'docs', '`api_servers` has no effect'],
  [
    { 'config.yaml': 'agents:\n- name: fix\n  harness:\n    efort: low' },
    'fix',
    'config.yaml:4: `agents[0].harness.efort`',
  ],
  [
    { 'config.yaml': 'agents: [{name: review, harness: {env: {runner: {REVIEW_PROTECTED_PATH: a}}}}]' },
    'review',
    'Did you mean `REVIEW_PROTECTED_PATHS`?',
  ],
])('a key that does nothing gets a warning (%#)', async (files, agent, warning) => {
  expect((await load(files, agent)).warnings).toEqual([expect.stringContaining(warning)]);
});

const word = fc.constantFrom('a', 'b', 'c');
const words = fc.array(word, { maxLength: 3 });
const optional = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const variables = fc.dictionary(word, fc.constantFrom('', 'x', 'y'), { noNullPrototype: true });
const layer = optional({
  model: fc.constantFrom('', 'opus', 'haiku'),
  timeout_minutes: fc.nat(2),
  readonly_repo: fc.boolean(),
  writes: words,
  protected_files: words,
  skills: fc.array(
    fc.oneof(
      word,
      fc.record({ source: word, files: fc.dictionary(word, fc.option(word), { noNullPrototype: true }) }),
    ),
  ),
  host_files: fc.array(fc.record({ src: word, dest: word })),
  env: optional({ runner: variables, sandbox: variables }),
  validation_loop: optional({ schema: word, max_iterations: fc.nat(2) }),
  security: optional({ enabled: fc.boolean(), fail_mode: fc.constant('open') }),
  allowed_remote_resources: words,
  allow_runtime_fetch: fc.boolean(),
  max_runtime_fetches: fc.nat(2),
  allow_forge_write: fc.boolean(),
  allow_ci_variable_credential: fc.boolean(),
});

test('composition is associative', () => {
  fc.assert(
    fc.property(layer, layer, layer, (a, b, c) =>
      expect(extend(extend(a, b), c)).toEqual(extend(a, extend(b, c))),
    ),
    SEEDED,
  );
});

test('the child wins, protection accumulates, and permissions are never inherited', () => {
  fc.assert(
    fc.property(layer, layer, (base, child) => {
      const merged = extend(base, child);
      expect(merged.model).toBe(child.model || base.model || undefined);
      for (const key of ['readonly_repo', 'writes']) expect(merged[key]).toEqual(child[key] ?? base[key]);
      expect(merged.env?.runner ?? {}).toEqual({ ...base.env?.runner, ...child.env?.runner });
      expect(new Set(merged.protected_files)).toEqual(
        new Set([base, child].flatMap((one) => one.protected_files ?? [])),
      );
      for (const key of Object.keys(base).filter((name) => /^(allow|max_runtime)/.test(name)))
        expect(merged[key]).toEqual(child[key]);
    }),
    SEEDED,
  );
});

test('no path leaves its root', () => {
  const pieces = fc.array(fc.constantFrom('..', '.', '/', '/', 'a', '\\', 'builtin:', 'remote:', '%2e'), {
    maxLength: 8,
  });
  const from = fc.constantFrom(
    '',
    'harness',
    'builtin:',
    'builtin:harness',
    'remote:h/o/r/v1',
    'remote:h/o/r/v1/x',
  );
  fc.assert(
    fc.property(pieces, from, (written, start) => {
      try {
        const path = resolvePath(written.join(''), start, { name: 'key', place: { file: 'f', line: 1 } });
        return (
          !/^\/|\\|(^|\/)\.\.(\/|$)/.test(path.replace(/^builtin:/, '')) &&
          (!path.startsWith('remote:') || path.startsWith('remote:h/o/r/v1/'))
        );
      } catch (error) {
        return error instanceof ConfigError;
      }
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});
