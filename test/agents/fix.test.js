import { describe, expect, test } from '@jest/globals';
import { whoIsTrusted } from '../../src/agents/fix/points.js';
import { apply } from '../../src/effects/apply.js';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { Trace } from '../../src/trace/trace.js';
import { quietLog } from '../sandbox/fixture.js';
import { codingWorld, lastComment, privateKey, transcript } from './coding-world.js';

const CHANGE = 'echo fixed >>a.txt; commit Repair';
const SHOW = 'cat $FULLSEND_CONTEXT_DIR/*';
const FINDINGS = ['f_1', 'f_2'].map((id) => ({
  id,
  severity: 'high',
  category: 'logic',
  file: 'a.txt',
  line: 1,
  quote: 'two',
  description: `Fault ${id}`,
}));

async function withPull({ branch = 'topic', files = { 'a.txt': 'two\n' }, baseFiles, ...options } = {}) {
  const world = await codingWorld({ files: { 'a.txt': 'one\n', ...baseFiles }, ...options });
  world.repo.openPull({ branch, files });
  world.automatic = (cause = 'changes-requested') => ({ cause, headSha: world.repo.sha(branch) });
  return world;
}

/** Leaves what the review agent leaves. */
async function review({ repo, connection }, id = '0'.repeat(16)) {
  const forge = connectGitHub({ ...connection, onSecret() {}, log: quietLog }).writer('review');
  const [sha, verdict] = [repo.sha('topic'), 'request-changes'];
  const memory = { version: 1, outcome: id, head: sha, patch: 'p', verdict, findings: FINDINGS };
  const comments = FINDINGS.map(({ id }) => ({
    findingId: id,
    path: 'a.txt',
    line: 1,
    side: 'head',
    body: [id],
  }));
  const effects = [
    { kind: 'comment', sticky: 'review-agent', body: ['Review'], state: { memory } },
    { kind: 'review', verdict, sha, body: ['Changes'], comments },
  ];
  const context = {
    forge,
    thread: await forge.thread(1),
    run: { id, agent: 'review' },
    config: {},
    secrets: [],
  };
  await apply(effects, { ...context, log: quietLog, trace: new Trace() });
}

const ANSWERS = {
  summary: 'One of two.',
  actions: [
    { finding: 'f_1', type: 'fix', description: 'Added the line.' },
    { finding: 'f_2', type: 'disagree', reason: 'It cannot happen.' },
  ],
};

describe('a round', () => {
  test('pushes, answers each finding and hands back to review, once however often it is published', async () => {
    const world = await withPull();
    const { repo, github } = world;
    await review(world);
    repo.label(1, ['ready-for-merge']);
    const before = github.apiRequests().length;
    const { outcome } = await world.play('fix', 1, CHANGE, { ...world.automatic(), result: ANSWERS });

    expect(github.apiRequests().length - before).toBeLessThanOrEqual(13);
    expect(repo.file('topic', 'a.txt')).toBe('two\nfixed\n');
    const { lineThreads, labels } = repo.thread(1);
    expect(lineThreads.map(({ resolved, comments }) => [resolved, comments.at(-1).body])).toEqual([
      [true, expect.stringContaining('**Fixed.** Added the line.')],
      [false, expect.stringContaining('**Disagreed.** It cannot happen.')],
    ]);
    expect(labels).toEqual([]);
    expect(JSON.parse(github.events.at(-1).payload.inputs.handoff)).toMatchObject({
      event: { kind: 'pushed' },
      head: repo.sha('topic'),
    });

    repo.label(1, ['ready-for-merge']);
    const once = [repo.sha('topic'), repo.threads()];
    await world.publish(outcome);
    expect([repo.sha('topic'), repo.threads()]).toEqual(once);
    expect((await world.run('fix', 1, ':', { result: ANSWERS })).start.round).toBe(2);
  });

  test('takes up a finding that review makes again, unless a person has resolved it', async () => {
    const world = await withPull();
    await review(world);
    await world.play('fix', 1, CHANGE, { ...world.automatic(), result: ANSWERS });
    world.repo.resolve(world.repo.thread(1).lineThreads[1].id);
    await review(world, '1'.repeat(16));
    const options = { ...world.automatic(), result: ANSWERS };
    const staged = transcript(await world.run('fix', 1, 'cat $FULLSEND_CONTEXT_DIR/feedback.md', options));
    expect(staged).toContain('## f_1');
    expect(staged).not.toContain('## f_2');
  });

  test("is told a custom agent's change request beside the review's findings", async () => {
    const world = await withPull();
    const body = `<!-- fullsend:write:${'2'.repeat(16)}-docs -->\nThe manual is out of date.`;
    await connectGitHub({ ...world.connection, onSecret() {}, log: quietLog })
      .writer('review')
      .createReview(1, { verdict: 'request-changes', sha: world.repo.sha('topic'), body, comments: [] });
    await review(world);
    const staged = transcript(await world.run('fix', 1, 'cat $FULLSEND_CONTEXT_DIR/feedback.md'));
    expect(staged).toMatch(/## review-docs[^]*out of date/);
  });

  test('resolves nothing without a commit, and sends unanswered findings back', async () => {
    const world = await withPull();
    await review(world);
    const { outcome } = await world.play('fix', 1, ':', {
      result: { ...ANSWERS, actions: ANSWERS.actions.slice(0, 1) },
    });
    expect(transcript(outcome)).toContain('has "finding": "f_2"');
    expect(world.repo.thread(1).lineThreads.map(({ resolved }) => resolved)).toEqual([false, false]);
    expect(lastComment(world.repo, 1)).toMatch(/No commit was pushed[^]*Not answered:\*\* Fault f_2/);
  });

  test('is told only what people with write access say, and what CI printed', async () => {
    const { repo, run } = await withPull({
      ci: ['CI'],
      collaborators: { maintainer: 'write', owner: 'admin' },
    });
    for (const by of ['owner', 'outsider', 'helper[bot]']) {
      const comments = [{ path: 'a.txt', line: 1, body: `Line note by ${by}` }];
      repo.review(1, { by, event: 'REQUEST_CHANGES', body: `Request by ${by}`, comments });
      repo.comment(1, `Comment by ${by}`, { by });
    }
    repo.reply(repo.thread(1).lineThreads[0].id, 'Reply by outsider', { by: 'outsider' });
    repo.finishCi(1, { name: 'CI', conclusion: 'failure', log: 'expected 1, got 2' });

    const staged = transcript(await run('fix', 1, SHOW));
    for (const text of ['Line note by owner', 'Request by owner', 'Comment by owner', 'expected 1, got 2'])
      expect(staged).toContain(text);
    expect(staged).not.toMatch(/by (outsider|helper)/);
  });
});

describe('automatic runs', () => {
  test('count rounds that fail, and stop at the cap, which a person may pass', async () => {
    const world = await withPull();
    await review(world);
    world.settings.ITERATION_CAP = '3';
    const round = async (script, request = world.automatic()) =>
      (await world.play('fix', 1, script, { ...request, result: ANSWERS })).outcome;

    expect((await round('exit 1')).ending.status).toBe('failed');
    expect(world.repo.thread(1).labels).toEqual([]);
    expect((await round(CHANGE)).start.round).toBe(2);
    expect(world.repo.thread(1).labels).toEqual(['needs-human']);
    await round(CHANGE);
    expect((await round(CHANGE)).ending.code).toBe('cap');
    expect(lastComment(world.repo, 1)).toContain('3 rounds that ITERATION_CAP allows');
    expect((await round(CHANGE, {})).start.round).toBe(4);
  });

  test('skip a head that has nothing to answer, was handled, or has moved', async () => {
    const world = await withPull();
    const request = { ...world.automatic(), result: ANSWERS };
    const reason = async () => (await world.play('fix', 1, ':', request)).outcome.ending.reason;
    expect(await reason()).toContain('No finding');
    await review(world);
    expect(await reason()).toBeUndefined();
    expect(await reason()).toContain('already worked on this commit');
    world.repo.push('topic', { 'b.txt': 'b\n' });
    expect(await reason()).toContain('newer commits');
  });

  test('withhold ready-for-merge after a failed CI run', async () => {
    const { repo, play, automatic } = await withPull({ ci: ['CI'] });
    repo.label(1, ['ready-for-merge']);
    repo.finishCi(1, { name: 'CI', conclusion: 'failure', log: 'boom' });
    await play('fix', 1, ':', automatic('ci-failed'));
    expect(repo.thread(1).labels).toEqual([]);
  });

  test.each([
    ['fullsend-no-fix', (repo) => repo.label(1, ['fullsend-no-fix'])],
    ['is closed', (repo) => repo.close(1)],
    ['moved while the agent worked', (repo) => repo.push('topic', { 'b.txt': 'b\n' })],
  ])('push nothing when, meanwhile: %s', async (reason, meanwhile) => {
    const world = await withPull();
    await review(world);
    const outcome = await world.run('fix', 1, CHANGE, { ...world.automatic(), result: ANSWERS });
    meanwhile(world.repo);
    await world.publish(outcome);
    expect(world.repo.file('topic', 'a.txt')).toBe('two\n');
    expect(lastComment(world.repo, 1)).toMatch(new RegExp(`round 1[^]*${reason}.*commits.bundle`));
    expect(world.repo.thread(1).lineThreads.flatMap(({ comments }) => comments)).toHaveLength(2);
  });
});

test.each(['feat(api)-x', 'fix/#12-a', 'a+b', 'T-1@x', 'a,b', '_tmp', 'größe/日本', "it's", 'x$(id)'])(
  'the fix lands on the branch %s [F09]',
  async (branch) => {
    const { repo, play, harness } = await withPull({ branch });
    harness.verify = ['true'];
    await play('fix', 1, CHANGE);
    expect(repo.file(`refs/heads/${branch}`, 'a.txt')).toBe('two\nfixed\n');
  },
);

test('a private submodule is not visited, and its pointer stays [F10]', async () => {
  const pointer = '1'.repeat(40);
  const world = await codingWorld({ files: { 'a.txt': 'one\n' } });
  const url = `${world.connection.serverUrl}/acme/private.git`;
  const files = {
    '.gitmodules': `[submodule "lib"]\npath = lib\nurl = ${url}\n`,
    lib: { mode: '160000', content: pointer },
  };
  world.repo.openPull({ branch: 'topic', files });
  world.harness.verify = ['true'];
  await world.play('fix', 1, CHANGE);
  expect(world.repo.file('topic', 'a.txt')).toBe('one\nfixed\n');

  const move = `git update-index --cacheinfo 160000,${'2'.repeat(40)},lib; git commit -qm Move`;
  expect((await world.play('fix', 1, move)).failure).toContain('submodule: `lib`');
  expect(world.repo.git(['ls-tree', 'topic', 'lib'])).toContain(pointer);
  expect(world.github.requests.filter(({ path }) => path.includes('private'))).toEqual([]);
});

describe('bringing in 70 commits of the base, one with a dummy key [F11]', () => {
  const KEY = privateKey();
  const resolve = (text) => `echo '${text}' >a.txt; git add a.txt; GIT_EDITOR=true`;

  test.each(['merge', 'rebase'])('by %s passes, unless the resolution holds a secret', async (how) => {
    const { repo, play } = await withPull({ files: { 'a.txt': 'two\n', 'own.pem': privateKey() } });
    repo.push('main', { 'test.pem': KEY, '.fullsend/config.yaml': 'version: "1"\n', 'a.txt': 'other\n' });
    for (let count = 1; count < 70; count++) repo.push('main', { 'b.txt': `${count}\n` });
    const script = (text) => `git ${how} origin/main || true; ${resolve(text)} git ${how} --continue`;

    expect((await play('fix', 1, script(privateKey()))).failure).toMatch(/secret: `a.txt`\./);
    expect((await play('fix', 1, script('both'))).failure).toBeUndefined();
    expect(repo.git(['merge-base', 'main', 'topic']).trim()).toBe(repo.sha('main'));
    expect(repo.git(['diff', '--name-only', 'main', 'topic']).trim()).toBe('a.txt\nown.pem');
    expect(repo.git(['log', '--no-merges', '--format=%an', 'main..topic']).trim()).toBe('maintainer');
  });

  test('half a rebase is not pushed', async () => {
    const { repo, play } = await withPull();
    repo.push('main', { 'a.txt': 'other\n' });
    const head = repo.sha('topic');
    const { outcome } = await play('fix', 1, 'git rebase origin/main || true');
    expect(transcript(outcome)).toContain('still under way');
    expect(repo.sha('topic')).toBe(head);
    expect(lastComment(repo, 1)).toContain('uncommitted.patch');
  });
});

test('a crowd costs a bounded number of look-ups, a few at a time, and hides no maintainer', async () => {
  const by = (login, standing) => ({ author: { login, bot: false }, ours: false, standing });
  const crowd = Array.from({ length: 1000 }, (_, at) => by(`person${at}`, 'outsider'));
  const [maintainer, asker] = [by('maintainer', 'member'), by('asker', 'outsider')];
  const counts = { asked: 0, open: 0, mostOpen: 0 };
  async function access(login) {
    counts.asked++;
    counts.mostOpen = Math.max(counts.mostOpen, ++counts.open);
    await Promise.resolve();
    counts.open--;
    return login.startsWith('person') ? 'none' : 'write';
  }
  const context = { forge: { access }, config: { trusted_bots: [] }, request: { actor: asker.author } };
  const trusts = await whoIsTrusted(context, { reviews: [], lineThreads: [] }, [maintainer, asker, ...crowd]);
  expect([maintainer, asker, ...crowd].filter(trusts)).toEqual([maintainer, asker]);
  expect(counts).toEqual({ asked: 200, open: 0, mostOpen: 8 });
});
