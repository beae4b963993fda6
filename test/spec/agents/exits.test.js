import { expect, jest, test } from '@jest/globals';
import { answer } from '../../e2e/scene.js';
import { loops, NEW, OLD } from './loop.js';

jest.setTimeout(180_000);
const open = loops();
const [SOURCE, MANAGED, PULL] = [1, 2, 3];
const OTHER = 'REQ-HEALTH-20911';

const containing = (...labels) => expect.arrayContaining(labels);
const usual = (agent) =>
  `git show "$(git rev-list --max-parents=0 HEAD)":.fullsend/dummy/${agent}.sh | sh -e`;
/** Runs `script` for the first plan's issue, and the demo's own after that. */
const atFirst = (agent, script) =>
  `if grep -q '#${MANAGED} \\|#${PULL} '; then\n${script}\nelse\n${usual(agent)}\nfi`;

function routed(route) {
  const finding = { severity: 'high', category: 'intent', file: 'health.mjs', quote: "status: 'healthy'" };
  return answer({
    action: 'request-changes',
    findings: [{ ...finding, route, description: 'What if it is down?' }],
  });
}

test.each([
  ['too-big', 'code', answer({ exit: { kind: 'too-big' } })],
  ['bad_plan', 'review', routed('bad_plan')],
])('%s has the work planned again, and the new plan delivers it', async (_, agent, script) => {
  const { stage, look, runs, forge } = await open({ agents: { [agent]: atFirst(agent, script) } });
  await stage.settle();

  expect(await look(MANAGED)).toMatchObject({ state: 'closed', labels: containing('superseded') });
  expect((await look(PULL)).state).toBe('closed');
  expect(runs().filter((name) => name === 'plan' || name === 'fix')).toEqual(['plan', 'plan']);
  const [pull] = await (await forge.board()).openPulls();
  await stage.merge(pull.number);
  await stage.settle();
  expect((await look(SOURCE)).state).toBe('closed');
});

test('spec-conflict holds both requirements and opens a source issue', async () => {
  const { stage, look } = await open({
    agents: { code: answer({ exit: { kind: 'spec-conflict', ids: [NEW, OTHER] } }) },
    files: {
      [`spec/requirements/${OTHER}.yaml`]: `id: ${OTHER}\ntype: ubiquitous\ntext: The service shall report a status of two letters.\napplies_to: { scopes: [health] }\nstatus: active\n`,
      'tests/short.test.mjs': `import { test } from 'node:test';\ntest('short @req:${OTHER}', () => {});\n`,
    },
  });
  await stage.settle();

  expect(await look(MANAGED)).toMatchObject({
    labels: containing('spec-conflict', 'assignment-active'),
    spec: { conflict: [NEW, OTHER] },
  });
  expect((await look(PULL)).labels).toContain('needs-human');
  expect(await look(4)).toMatchObject({
    title: expect.stringContaining(OTHER),
    labels: containing('triaged'),
  });
});

test("blocked waits for an answer, which /fs-retry brings to the coder's next run", async () => {
  const question = answer({ exit: { kind: 'blocked', question: 'In lower case?' } });
  const { stage, look, forge } = await open({
    agents: {
      code: `if grep -q 'Yes, lower' "$FULLSEND_CONTEXT_DIR/assignment.md"; then ${usual('code')}\nelse\n${question}\nfi`,
    },
  });
  await stage.settle();
  expect(await look(MANAGED)).toMatchObject({
    labels: containing('blocked'),
    said: expect.stringContaining('In lower case?'),
  });

  forge.comment(MANAGED, '/fs-retry Yes, lower case.');
  await stage.settle();
  expect((await look(MANAGED)).labels).not.toContain('blocked');
  expect((await look(PULL)).labels).toContain('ready-for-merge');
});

test('intent_gap goes to a person, starts no fix, and keeps the source open', async () => {
  const { stage, look, runs } = await open({ agents: { review: routed('intent_gap') } });
  await stage.settle();

  expect((await look(PULL)).labels).toContain('needs-human');
  expect(await look(SOURCE)).toMatchObject({ state: 'open', labels: containing('needs-human') });
  expect((await look(4)).body).toContain('What if it is down?');
  expect(runs()).not.toContain('fix');
});

test('a merge that main does not prove is partial, and is built again on a new branch', async () => {
  const again = `git commit -q --allow-empty -m Again\n${answer({ tests: [{ file: 'a', name: 'a', req: NEW }] })}`;
  const { stage, look, commit } = await open({
    agents: {
      'test-author': `if grep -q healthy tests/*; then\n${again}\nelse\n${usual('test-author')}\nfi`,
    },
  });
  await stage.settle();
  const { branch } = (await look(MANAGED)).spec;
  await stage.merge(PULL);
  await commit({ 'health.mjs': "export const health = () => ({ status: 'ok' });\n" });
  await stage.turn();

  const issue = await look(MANAGED);
  expect(issue).toMatchObject({
    state: 'open',
    labels: containing('partial'),
    spec: { scope: [NEW], partials: 1 },
  });
  expect(issue.spec.branch).not.toBe(branch);
  expect((await look(SOURCE)).state).toBe('open');
});

test('a gap is triaged, planned and tested, and needs no coder where the code is right already', async () => {
  const { stage, look, runs } = await open({
    specified: false,
    files: { 'tests/health.test.mjs': "import { test } from 'node:test';\ntest('untagged', () => {});\n" },
    agents: {
      triage: `${usual('triage')}\nsed -i 's/"changes_spec": true/"changes_spec": false/' "$FULLSEND_OUTPUT_DIR/agent-result.json"`,
      'test-author': [
        'git checkout "$(git rev-list --max-parents=0 HEAD)" tests && git commit -qm Test',
        answer({
          tests: [{ file: 'tests/health.test.mjs', name: 'the status is ok', req: OLD }],
          already_met: [{ req: OLD, reason: 'It says so today.' }],
        }),
      ].join('\n'),
    },
  });
  await stage.settle();
  expect(await look(2)).toMatchObject({
    title: expect.stringMatching(/^Gap: health-api/),
    labels: containing('kind:gap'),
  });
  expect(runs()).toEqual(['triage', 'plan', 'test-author', 'review']);

  await stage.merge(4);
  await stage.settle();
  expect((await look(2)).state).toBe('closed');
});

test("the coder cannot change the tests, the specification or its role, and a fix needs the reviewer's yes", async () => {
  const { stage, look, git, runs } = await open({
    agents: {
      code: [
        "echo >> tests/health.test.mjs; rm spec/interfaces/*; echo x > spec/new.md; git add -A; git commit -qm 'Only forbidden'",
        "sed -i s/ok/healthy/ health.mjs; echo >> tests/health.test.mjs; git commit -qam Work -m 'Role: test-author'",
        answer({}),
      ].join('\n'),
      review: `if grep -q None "$FULLSEND_CONTEXT_DIR/changed-tests.md"; then\n${routed('patch')}\nelse\n${answer({ action: 'approve' })}\nfi`,
      fix: [
        `id=$(sed -n 's/^## \\([^:]*\\):.*/\\1/p' "$FULLSEND_CONTEXT_DIR/feedback.md")`,
        'echo >> tests/health.test.mjs; git commit -qam Loosen',
        `echo '{"summary":"Done.","actions":[{"finding":"'$id'","type":"fix","description":"Done."}]}' > "$FULLSEND_OUTPUT_DIR/agent-result.json"`,
      ].join('\n'),
    },
  });
  await stage.settle();

  const pull = await look(PULL);
  const log = await git.text([
    'log',
    '--reverse',
    '--name-only',
    '--format=%b',
    `main..${pull.pull.headSha}`,
  ]);
  expect(log.split('\n').filter(Boolean)).toEqual([
    ...['Role: test-author', 'tests/health.test.mjs'],
    ...['Role: coder', 'health.mjs'],
    ...['Role: fix', 'tests/health.test.mjs'],
  ]);
  expect((await look(MANAGED)).said).toMatch(/Left out.*spec\/new\.md/);
  expect(runs()).toEqual(['plan', 'test-author', 'code', 'review', 'fix', 'review']);
  expect(pull.labels).not.toContain('ready-for-merge');
  expect(pull.said).toContain("did not accept the changes to the test author's `tests/health.test.mjs`");
});

test('a run that the scheduler has moved on from writes nothing', async () => {
  const { stage, look, forge, git } = await open();
  await stage.turn();
  // Publishing reads the issue with `thread`, and the run with `surroundings`.
  const { surroundings } = forge;
  forge.surroundings = async (number) => {
    const found = await surroundings.call(forge, number);
    const { id, body } = found.thread.comments.find((comment) => comment.body.includes('spec:state'));
    await forge.updateComment(id, body.replace('"seq":1', '"seq":2'));
    return found;
  };
  await stage.turn();

  expect(await look(MANAGED)).toMatchObject({ spec: { seq: 2, stage: 'tests' }, comments: { length: 1 } });
  expect(await git.text(['branch', '--list', 'agent/*'])).toBe('');
});

test('an issue that touches no requirement takes the ordinary loop', async () => {
  const loop = await open({
    specified: false,
    agents: {
      triage: `${usual('triage')}\nsed -i 's/"spec": .*/"spec": { "requirements": [], "changes_spec": false },/; s/"feature"/"documentation"/' "$FULLSEND_OUTPUT_DIR/agent-result.json"`,
      code: `echo Hello > README.md; git commit -qam Greet\n${answer({})}`,
      review: answer({ action: 'approve' }),
    },
  });
  await loop.open(SOURCE);

  expect(loop.runs()).toEqual(['triage', 'code', 'review']);
  expect(await loop.look(2)).toMatchObject({
    body: expect.stringContaining('Closes #1'),
    labels: containing('ready-for-merge'),
    pull: { draft: false },
  });
});
