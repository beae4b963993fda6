import { describe, expect, test } from '@jest/globals';
import { useGitHub } from './connected.js';

const world = useGitHub();
const app = (options) => world.github.addApp(options);
const mint = (options) => ({ mintUrl: world.github.addMint(options), oidc: world.repo.oidc() });
const tokenRequests = () =>
  world.github.requests.filter(({ path }) => /access_tokens$|v1\/token$/.test(path));

describe.each([
  ['one App', app, 'acme-agents[bot]'],
  ['the mint', mint, 'fullsend-ai-coder[bot]'],
])('under %s', (_, identity, coder) => {
  test('every phase knows what any phase wrote, and github-actions[bot] is a stranger [F03]', async () => {
    const number = world.repo.openIssue();
    const forges = world.connect(identity());
    await forges.control.createComment(number, 'Status');
    await forges.writer('triage').createComment(number, 'Result');
    await world.connect().control.createComment(number, 'From any other workflow');

    const { self, dispatcher } = await forges.control.trustedFiles('.fullsend');
    const runJob = world.connect({ self }).reader('coder');
    for (const forge of [forges.control, forges.reader('review'), forges.writer('coder'), runJob]) {
      expect((await forge.thread(number)).comments.map(({ ours }) => ours)).toEqual([true, true, false]);
      expect(forge.firesEvents).toBe(true);
    }
    expect(dispatcher).toBe('github-actions[bot]');
    expect((await runJob.committer()).name).toBe(coder);
  });

  test('a token is fetched when first used, once, and reported as a secret', async () => {
    const forges = world.connect(identity());
    await forges.control.trustedFiles('.fullsend');
    expect(tokenRequests()).toEqual([]);

    const [{ authorization }, remote] = await Promise.all([
      forges.reader('review').api.headers(),
      forges.reader('review').remote(),
    ]);
    const token = authorization.replace('Bearer ', '');
    expect(tokenRequests()).toHaveLength(1);
    expect(world.secrets).toContain(token);
    expect(remote).toEqual(world.repo.remote(token));
  });

  test("the sandbox's token cannot write, and review's cannot commit", async () => {
    const number = world.repo.openIssue();
    const forges = world.connect(identity());
    const token = (await forges.reader('coder').api.headers()).authorization.replace('Bearer ', '');
    const baseTree = world.repo.git(['rev-parse', 'main^{tree}']).toString().trim();
    const commit = { message: 'Empty', parents: [world.repo.sha('main')], baseTree, changes: [] };

    await expect(world.connect({ token }).control.createComment(number, 'A')).rejects.toThrow(
      '`issues: write`',
    );
    await expect(forges.writer('review').createCommit(commit)).rejects.toThrow('`contents: write`');
    expect(await forges.writer('coder').createCommit(commit)).toMatch(/^[0-9a-f]{40}$/);
  });

  test('a token near its end is renewed before git or the API sees it [F15]', async () => {
    const forge = world.connect(identity()).writer('coder');
    world.github.settings.tokenLifetimeMs = 5 * 60_000;
    const old = await forge.remote();
    world.github.expireTokens();
    expect(await forge.remote()).not.toEqual(old);
    await forge.createComment(world.repo.openIssue(), 'Done');
    expect(world.github.requests.filter(({ status }) => status === 401)).toEqual([]);
  });

  test('a token that dies early is renewed once [F15]', async () => {
    const number = world.repo.openIssue();
    const forge = world.connect(identity()).control;
    await forge.createComment(number, 'Started');
    world.github.expireTokens();
    await forge.createComment(number, 'Finished');
    expect(world.repo.thread(number).comments).toHaveLength(2);

    const refusals = world.github.fault(/comments$/, { status: 401, times: 9 });
    await expect(forge.createComment(number, 'Again')).rejects.toThrow('did not accept the token');
    expect(refusals.hits).toBe(2);
  });

  test('when no token can be had, publishing says so and the status still can [F15]', async () => {
    const number = world.repo.openIssue();
    const forges = world.connect(identity());
    world.github.fault(/access_tokens$|v1\/token$/, { status: 404, times: 9 });
    await expect(forges.writer('coder').removeLabel(number, 'bug')).rejects.toThrow('No token could be had');
    expect((await forges.control.createComment(number, 'Failed')).author.login).toBe('github-actions[bot]');
    expect(world.logged).toEqual([expect.stringContaining('No token could be had')]);
  });

  test('issues are filed in the other repositories that were named, and no others', async () => {
    for (const name of ['partner/docs', 'acme/secret']) world.github.addRepo(name, { private: true });
    const forge = world.connect(identity()).writer('retro', ['partner/docs']);
    const file = (repo) => forge.createIssue({ repo, title: 'Idea', body: '', labels: [] });
    const { number } = await file('partner/docs');
    expect(await forge.filedIssues('partner/docs')).toMatchObject([{ number, repo: 'partner/docs' }]);
    await expect(file('acme/secret')).rejects.toMatchObject({ failure: 'not-found' });
  });

  test("a review replies as itself, and resolves with the job's token", async () => {
    const number = world.repo.openPull({ files: { 'a.js': 'two\n' } });
    world.repo.review(number, {
      by: 'reviewer',
      body: 'Hm',
      comments: [{ path: 'a.js', line: 1, body: 'Why?' }],
    });
    const forge = world.connect(identity()).writer('review');
    const [{ id }] = (await forge.thread(number)).pull.lineThreads;
    await forge.answerThreads([{ threadId: id, body: 'Fixed', resolve: true }]);
    const [{ comments, resolved }] = (await forge.thread(number)).pull.lineThreads;
    expect([comments.map(({ ours }) => ours), resolved]).toEqual([[false, true], true]);
  });
});

test("a person's token makes that person our identity, whose writes fire events", async () => {
  const forge = world.connect({ token: `${world.github.userToken()}\n` }).writer('coder');
  expect((await forge.trustedFiles('.fullsend')).self).toEqual(['maintainer']);
  expect(forge.firesEvents).toBe(true);
});

test("an App's tokens never carry workflows, nor more than the installation holds", async () => {
  const permissions = { contents: 'write', issues: 'read', workflows: 'write', administration: 'write' };
  await world.connect(app({ permissions })).writer('coder').remote();
  expect(tokenRequests().map(({ body }) => body)).toEqual([
    { repositories: ['widgets'], permissions: { metadata: 'read', contents: 'write', issues: 'read' } },
  ]);
});

test('a private key works however it was pasted', async () => {
  const { appId, privateKey, login } = app();
  for (const ending of ['\\n', '\r\n', '\\r\\n', '\n  ']) {
    const pasted = `\ufeff${privateKey.replaceAll('\n', ending)}`;
    const forge = world.connect({ appId: ` ${appId}\n`, privateKey: pasted }).control;
    expect((await forge.trustedFiles('.fullsend')).self).toEqual([login]);
  }
});

test("the status moves on to another role where the mint does not serve review's", async () => {
  const forge = world.connect({ ...mint({ appSet: 'own', roles: ['triage'] }), appSet: 'own' }).control;
  const number = world.repo.openIssue();
  await forge.createComment(number, 'Started');
  expect((await forge.thread(number)).comments).toMatchObject([
    { author: { login: 'own-triage[bot]' }, ours: true },
  ]);
});

test.each([
  ['no token', () => ({ token: '' }), 'token is missing'],
  ['an App with no key', () => ({ appId: '1' }), '`app-id` is set without `private-key`'],
  ['a broken key', () => ({ appId: '1', privateKey: 'hunter2' }), 'not a private key in PEM form'],
  ["another App's key", () => ({ ...app(), appId: app({ slug: 'other' }).appId }), 'belong to the same App'],
  ['an App that is not installed', () => app({ repos: [] }), 'installed on acme/widgets'],
  ['a mint with no OIDC', () => ({ ...mint(), oidc: undefined }), '`id-token: write`'],
  ['a mint address with no scheme', () => ({ ...mint(), mintUrl: 'localhost/mint' }), 'not an HTTPS address'],
  ['a role that the mint lacks', () => mint({ roles: ['triage'] }), 'serves this role'],
])('%s is an error that names its remedy', async (_, options, message) => {
  const use = async () => world.connect(options()).writer('coder').remote();
  await expect(use()).rejects.toThrow(message);
});
