import { expect, test } from '@jest/globals';
import { markersOf } from '../../src/state/markers.js';
import { withTracker } from '../../src/tracker/compose.js';
import { Desk } from '../../src/tracker/desk.js';
import { sites } from './fixture.js';

const NUMBER = 1_000_010_001;
const REPO = 'acme/widgets';
const openSite = sites();

/** The forge beneath has no methods, so whatever reached it would throw. */
async function open() {
  const { jira, connect } = await openSite();
  const key = jira.open();
  const home = { repo: REPO, url: `https://github.com/${REPO}`, defaultBranch: 'main', isPublic: false };
  const desk = new Desk(connect(), NUMBER, home);
  return { jira, key, desk, forge: withTracker({ control: { repo: REPO } }, desk).control };
}

test('markers are kept out of sight, and count until someone else edits the comment', async () => {
  const { jira, key, forge } = await open();
  const { id } = await forge.createComment(NUMBER, '<!-- fullsend:a -->\nFirst.');
  await forge.updateComment(id, `<!-- fullsend:b -->\nAbout #${NUMBER}.`);
  const [stored] = jira.issue(key).comments;
  expect(JSON.stringify(stored.body)).not.toContain('fullsend:');
  expect((await forge.thread(NUMBER)).comments[0].body).toBe('<!-- fullsend:b -->\nAbout PROJ-1.');

  jira.editComment(key, stored, '<!-- fullsend:c -->\nMine now.', { by: 'admin' });
  expect((await forge.thread(NUMBER)).comments.map(markersOf)).toEqual([[]]);
  await forge.deleteComment(id);
  expect(jira.issue(key).comments).toEqual([]);
});

test('issues are filed in the project and found again, and nowhere else', async () => {
  const { forge } = await open();
  const draft = {
    title: 'Part one',
    body: '<!-- fullsend:write:k -->\nDo it.',
    labels: ['ready-for-triage'],
  };
  const made = await forge.createIssue({ ...draft, repo: REPO });
  expect(await forge.filedIssues(REPO)).toMatchObject([{ ...draft, ...made, ours: true }]);
  await expect(forge.createIssue({ ...draft, repo: 'acme/public' })).rejects.toThrow(
    'not filed in acme/public',
  );
});

test.each([
  ['not-planned', "Won't Do"],
  ['duplicate', 'Done'],
])('closing as %s takes the step %s', async (reason, step) => {
  const { jira, key, forge } = await open();
  await forge.close({ number: NUMBER }, reason);
  expect([jira.issue(key).resolution, (await forge.subject(NUMBER)).state]).toEqual([step, 'closed']);
});

test("another project's issue cannot be read", async () => {
  const { jira, forge } = await open();
  jira.open({ project: 'OTHER' });
  await expect(forge.subject(NUMBER + 1)).rejects.toThrow('PROJ has no issue');
});

test("the day's ledger has the issues on which we wrote", async () => {
  const { jira, forge } = await open();
  jira.comment(jira.open(), 'Not ours.');
  await forge.createComment(NUMBER, '<!-- fullsend:a -->\nOurs.');
  const { recent } = await forge.surroundings(NUMBER, new Date(Date.now() - 3_600_000));
  expect(recent.map(({ comments }) => comments.map(markersOf))).toEqual([[['fullsend:a']]]);
});

test('a dispatch for a comment that has since been deleted is ignored', async () => {
  const { jira, key, desk } = await open();
  const dispatch = { handoff: { key: `jira-comment-${jira.comment(key, '/fs-code').id}` } };
  expect(await desk.resolve(dispatch)).toMatchObject({
    actor: { login: 'jira:dev' },
    change: { body: '/fs-code' },
  });
  jira.issue(key).comments.length = 0;
  expect(await desk.resolve(dispatch)).toMatchObject({ kind: 'ignored' });
});

test('the markers of more comments than fit on a page are all found', async () => {
  const { forge } = await open();
  const markers = [...'abcde'].map((name) => `fullsend:${name}`);
  for (const marker of markers) await forge.createComment(NUMBER, `<!-- ${marker} -->\nOurs.`);
  expect((await forge.thread(NUMBER)).comments.flatMap(markersOf)).toEqual(markers);
});

test('an issue with a security level is shown only to work at that level', async () => {
  const { jira, forge } = await open();
  jira.open({ title: 'Vault crashes', security: { id: '10000', name: 'Security team' } });
  expect(JSON.stringify(await forge.backlog(['crashes']))).toMatch(/^(?!.*Vault).*It crashes/);

  const other = await open();
  for (const key of [other.key, other.jira.open({ title: 'Vault crashes' })])
    other.jira.issue(key).security = { id: '10000' };
  expect(JSON.stringify(await other.forge.backlog(['crashes']))).toContain('Vault');
  await other.forge.createIssue({ repo: REPO, title: 'Part', body: 'Secret', labels: [] });
  expect(other.jira.issues.at(-1).security).toEqual({ id: '10000' });
  expect(await other.forge.filedIssues(REPO)).toMatchObject([{ title: 'Part' }]);

  await forge.createIssue({ repo: REPO, title: 'Hidden part', body: 'Secret', labels: [] });
  jira.issues.at(-1).security = { id: '10000' };
  expect(await forge.filedIssues(REPO)).toEqual([]);
});
