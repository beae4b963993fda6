import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { parsePublished } from '../../../src/spec/checks/published.js';
import { cli } from '../../e2e/scene.js';
import { createRunner } from '../../world/actions.js';
import { id, pathOf } from '../records/files.js';
import { BY_AUTHOR, cart, openShop, tag, testFile } from './scene.js';

let shop;
beforeEach(async () => {
  shop = await openShop();
  await shop.checkOut(shop.repo.sha('main'));
});
afterEach(() => shop.close());

function spec(args, env) {
  return cli(['spec', ...args], { cwd: join(shop.folder, 'src'), env: { PATH: process.env.PATH, ...env } });
}

function runAction(event) {
  const options = { inputs: { command: 'spec-check' }, env: { GITHUB_WORKSPACE: shop.folder }, post: false };
  return createRunner(shop.github).run(event, options);
}

function saved(kind, sha) {
  const { content } = shop.github.site.artifacts.find(({ name }) => name === `${kind}-${sha}`);
  return parsePublished(kind, { text: strFromU8(unzipSync(content)[`${kind}.json`]), sha });
}

const lastPull = () => shop.github.takeEvents().findLast(({ name }) => name === 'pull_request');

test('new writes a valid replacement, and validate and check judge the checkout', async () => {
  const vague = await spec(['new', 'cart', 'The cart shall be fast.', '--source', '1']);
  expect([vague.code, vague.stderr]).toEqual([1, expect.stringContaining('"fast" cannot be tested')]);

  const text = 'When asked: "how many?", the cart shall answer.';
  const made = JSON.parse(
    (await spec(['new', 'cart', text, '--source', '#1', '--supersedes', id(2), '--json'])).stdout,
  );
  expect(made).toMatchObject({ id: expect.stringMatching(/^REQ-CART-\d{5}$/), retired: [pathOf(2)] });
  expect(await spec(['validate', '--base', 'origin/main'])).toMatchObject({
    code: 0,
    stdout: 'No problems in 4 requirements.\n',
  });
  const checked = JSON.parse((await spec(['check', '--base', 'origin/main', '--json'])).stdout);
  expect(checked.evidence.requirements).toMatchObject({
    [id(1)]: { status: 'pass' },
    [made.id]: { status: 'untested' },
  });

  const file = join(shop.folder, pathOf(1));
  writeFileSync(file, readFileSync(file, 'utf8').replace('hold', 'keep'));
  writeFileSync(join(shop.folder, 'tests/new.mjs'), `\n// ${tag(7)}\n`);
  const { code, stdout } = await spec(['validate', '--base', 'origin/main']);
  expect([code, ...stdout.match(/^\S+ \w+/gm)]).toEqual([
    1,
    `${pathOf(1)}:3: immutable`,
    'tests/new.mjs:2: reference',
  ]);
});

test('claim takes a triaged issue, unless someone else has', async () => {
  const { apiUrl, graphqlUrl, serverUrl } = shop.repo.connection();
  const hosts = { GITHUB_API_URL: apiUrl, GITHUB_GRAPHQL_URL: graphqlUrl, GITHUB_SERVER_URL: serverUrl };
  const claim = (number, login) =>
    spec(['claim', String(number)], { ...hosts, GH_TOKEN: shop.github.userToken(login) });
  const number = shop.repo.openIssue({ labels: ['triaged'] });
  shop.repo.state.collaborators.colleague = 'write';
  expect((await claim(1, 'maintainer')).stderr).toContain('`triaged`');
  expect(await claim(number, 'maintainer')).toMatchObject({ code: 0 });
  expect((await claim(number, 'colleague')).stderr).toContain('assigned to maintainer');
  expect(shop.repo.thread(number)).toMatchObject({ labels: ['drafting'], assignees: ['maintainer'] });
});

test("the action reads an App's scope with no key, and saves both reports", async () => {
  const files = { 'tests/new.mjs': testFile({ [`is two ${tag(2)}`]: 'total === 2' }) };
  const { sha } = await shop.propose(files, { message: BY_AUTHOR, draft: true, duty: { scope: [2, 3] } });
  const result = await runAction(lastPull());
  expect([result.code, result.summary]).toEqual([1, expect.stringContaining(`${id(3)} has no test`)]);
  expect(saved('check', sha)).toMatchObject({
    stage: 'red-first',
    outcome: 'red',
    fault: 'missing',
    req: [id(3)],
  });
  expect(saved('evidence', sha).requirements[id(2)].status).toBe('fail');
  expect(result.requests.filter(({ kind, write }) => write && ['rest', 'graphql'].includes(kind))).toEqual(
    [],
  );
});

test("a pull request's suite runs by the base's settings, and sees no token", async () => {
  const names =
    'Object.keys(process.env).filter((name) => /TOKEN|^INPUT_|^ACTIONS_|^GITHUB_(ENV|OUTPUT)/.test(name))';
  const { sha } = await shop.propose({
    '.fullsend/config.yaml': 'spec_loop: { enabled: false, test_command: "true" }',
    'tests/new.mjs': testFile({ [tag(2)]: `process.env.CI && ${names}.length === 0` }),
  });
  expect((await runAction(lastPull())).errors).toEqual([]);
  expect(saved('evidence', sha).requirements[id(2)].status).toBe('pass');
});

test('the action checks a merge group and a push, and refuses a checkout that keeps its token', async () => {
  const before = shop.repo.sha('main');
  const { sha, pull } = await shop.propose(cart(2), { title: 'Fixes #1' });
  const { repository } = lastPull().payload;
  const merge_group = {
    head_sha: sha,
    base_sha: before,
    head_ref: `refs/heads/gh-readonly-queue/main/pr-${pull}-${before}`,
  };
  expect((await runAction({ name: 'merge_group', payload: { repository, merge_group } })).summary).toContain(
    'red (gate)',
  );
  const push = { name: 'push', payload: { repository, before: '0'.repeat(40), after: sha } };
  expect((await runAction(push)).summary).toContain('green. 1 of 3 requirements proven.');
  await shop.git.run(['config', 'http.https://github.com/.extraheader', 'AUTHORIZATION: basic dummy']);
  expect((await runAction(push)).log).toContain('persist-credentials: false');
});
