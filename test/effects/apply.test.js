import { afterEach, describe, expect, test } from '@jest/globals';
import { describeEffect, previewEffect } from '../../src/effects/describe.js';
import {
  closeWorlds,
  filing,
  finding,
  ISSUE,
  pullRequest,
  review,
  startWorld,
  sticky,
} from './publishing.js';

afterEach(closeWorlds);

const calls = (requests) =>
  requests.map(({ method, path }) => `${method} ${path.replace('/repos/acme/widgets', '')}`);
const listing = (...receipts) => sticky({ heading: 'Made:', receipts });

test('labels ignore case, skip what is so already, and are created only if missing', async () => {
  const { repo, publish } = await startWorld();
  const labels = {
    kind: 'labels',
    add: ['bug', 'Triaged', 'BLOCKED'],
    remove: ['Needs-Info', 'blocked', 'question'],
  };
  const { requests } = await publish(ISSUE, [labels, labels]);
  expect(calls(requests)).toEqual([
    'DELETE /issues/1/labels/needs-info',
    'POST /labels',
    'POST /issues/1/labels',
  ]);
  expect(requests[1].body).toMatchObject({ name: 'triaged', color: 'C2E0C6' });
  expect(repo.thread(ISSUE).labels).toEqual(['Bug', 'blocked', 'triaged']);
});

describe('filing', () => {
  test('a refused issue shows as a draft beside the filed one', async () => {
    const { repo, publish } = await startWorld();
    const titled = { ...filing('one'), title: `@octocat\n${'x'.repeat(300)}` };
    await publish(ISSUE, [titled, filing('two', 'acme/elsewhere'), listing('one', 'two')]);
    expect(repo.thread(3).title).toMatch(/^＠octocat x{241}…$/);
    expect(repo.thread(ISSUE).comments[0].body).toMatch(
      /Made:\n\n- http\S+\/issues\/3\n\n<details>\n<summary>Not filed in acme\/elsewhere: Part two<[^]*Draft of two\./,
    );
  });

  test('an issue stays open if nothing replaces it', async () => {
    const { repo, publish } = await startWorld();
    const plan = [
      filing('one', 'acme/elsewhere'),
      { kind: 'close', reason: 'completed', needsAnyOf: ['one'] },
    ];
    await expect(publish(ISSUE, plan)).rejects.toThrow('so it stays open');
    expect(repo.thread(ISSUE).state).toBe('open');
  });
});

describe('opening a pull request', () => {
  const plan = [
    { ...pullRequest, assignee: 'maintainer', autoMerge: {} },
    { kind: 'labels', add: ['ready-for-review'], remove: [], on: 'pull' },
    listing('pull'),
    { kind: 'handoff', to: 'review', event: { kind: 'labeled', label: 'ready-for-review' }, on: 'pull' },
  ];

  async function withBranch(options) {
    const world = await startWorld({ ci: ['CI'], ...options });
    world.repo.push(pullRequest.branch, { 'b.js': 'new\n' });
    return world;
  }

  test('with GITHUB_TOKEN it closes only its issue, hands off, and never merges itself', async () => {
    const { repo, publish, dispatched, warnings } = await withBranch();
    await publish(ISSUE, plan);
    expect(repo.thread(3)).toMatchObject({
      body: expect.stringMatching(/It fixes the issue #5 too\.\n\nCloses #1$/),
      labels: ['ready-for-review'],
      assignees: ['maintainer'],
      autoMerge: undefined,
    });
    expect(dispatched()).toMatchObject([{ agent: 'review', number: '3' }]);
    expect(warnings).toEqual([expect.stringContaining('Auto-merge was not enabled')]);
  });

  test('with an App it enables auto-merge, even if assigning fails', async () => {
    const { github, repo, publish, dispatched, warnings } = await withBranch({ app: true });
    github.fault(/assignees/, { status: 403 });
    await publish(ISSUE, plan);
    expect([repo.thread(3).autoMerge, dispatched()]).toEqual([expect.stringMatching(/squash/i), []]);
    expect(warnings).toEqual([expect.stringContaining('was not assigned')]);
  });

  test.each([
    ['github-actions[bot]', 'Mend the widget'],
    ['maintainer', 'My title'],
  ])('the open one by %s is reused, and titled %j', async (by, title) => {
    const { repo, publish } = await withBranch();
    repo.openPull({ branch: pullRequest.branch, title: 'My title', by });
    await publish(ISSUE, plan);
    expect(repo.threads().slice(2)).toMatchObject([{ title, labels: ['ready-for-review'] }]);
  });

  test('where that is forbidden, the comment names the setting and links to the form', async () => {
    const { repo, publish, dispatched } = await withBranch({ actionsMayOpenPulls: false });
    const { receipts } = await publish(ISSUE, plan);
    const { comments, labels } = repo.thread(ISSUE);
    expect(comments[0].body).toContain('Allow GitHub Actions to create and approve pull requests');
    expect(comments[0].body).toContain(`[Open the pull request](${receipts[0].refused.url})`);
    expect([labels, dispatched()]).toEqual([['blocked', 'needs-info'], []]);
  });
});

test('a board that fails is reported after the comment is posted', async () => {
  const { repo, publish } = await startWorld();
  const board = { kind: 'project-fields', owner: 'acme', project: 9, fields: { 'RICE Score': 1 } };
  await expect(publish(ISSUE, [sticky('Score: 1'), board])).rejects.toThrow(/project/i);
  expect(repo.thread(ISSUE).comments).toHaveLength(1);
});

test('a description is one line, and a preview is safe to print', () => {
  expect(describeEffect({ ...filing('one'), title: 'a\n\x1b[2Jb' })).toBe(
    'File an issue in acme/widgets: a b',
  );
  expect(previewEffect(review('approve', 'abcdef012', [{ ...finding('f1', 3), body: ['::error::x'] }]))).toBe(
    'Approve abcdef0, with 1 line comment\n\n  See the summary.\n\n  a.js:3\n\n  : :error::x',
  );
});
