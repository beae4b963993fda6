import { expect, test } from '@jest/globals';
import { pollJira } from '../../src/poll/jira/poll.js';
import { US } from '../world/jira/site.js';
import { sites } from './fixture.js';

const CHECKPOINT = 'fullsend.poll.acme.widgets%2Ejs.lastCheck';
const openSite = sites();

async function open(settings) {
  const { jira, sources, config, log, lines, connect } = await openSite(settings);
  const dispatched = [];
  const trusted = { branch: 'main', self: [], dispatcher: '', read: async () => undefined };
  const forge = { dispatch: async (start) => dispatched.push(start) };
  const common = { ...sources, onDisk: sources.repo, fullsendDir: '.fullsend', repo: 'acme/widgets.js' };
  const pass = ({ env, ...options } = {}) =>
    pollJira({ ...common, config, trusted, log, forge, tracker: connect(env), ...options });
  const starts = async (options) =>
    (await pass(options)).starts.map(({ run, issue }) => `${run.agent} ${issue.key}`);
  return { jira, pass, starts, dispatched, lines };
}

test.each([
  ['admin', ['code PROJ-1']],
  ['dev', ['code PROJ-1']],
  ['grouped', ['code PROJ-1']],
  ['listed', ['code PROJ-1']],
  ['triager', []],
  ['viewer', []],
  ['stranger', []],
  ['app-automation', []],
  [US, []],
])('/fs-code from %s starts %j', async (by, expected) => {
  const authorization = [
    { provider: 'jira', write: { accounts: ['listed'] }, triage: { accounts: ['triager'] } },
  ];
  const { jira, starts } = await open({ authorization });
  jira.comment(jira.open({ by: 'stranger' }), '/fs-code now', { by });
  expect(await starts()).toEqual(expected);
});

test.each([
  ['dev', undefined, ['triage PROJ-1']],
  ['viewer', undefined, []],
  ['dev', 'allowlist', []],
  ['triager', 'allowlist', ['triage PROJ-1']],
])('a label from %s under `labels: %s` starts %j', async (by, labels, expected) => {
  const { jira, starts } = await open({
    authorization: [{ provider: 'jira', triage: { accounts: ['triager'] }, labels }],
  });
  jira.setLabels(jira.open({ by: 'stranger' }), ['ready-for-triage'], { by });
  expect(await starts()).toEqual(expected);
});

test('an edit by an outsider, a withdrawn label, a restricted comment and another project start nothing', async () => {
  const { jira, starts } = await open();
  const key = jira.open({ by: 'stranger', labels: ['ours'] });
  jira.editComment(key, jira.comment(key, 'Thanks.'), '/fs-code', { by: 'viewer' });
  jira.setLabels(key, ['ours', 'ready-to-code']);
  jira.setLabels(key, ['ours']);
  jira.comment(key, '/fs-code', { visibility: { type: 'role', value: 'Administrators' } });
  jira.open({ project: 'OTHER', labels: ['ours'] });
  expect(await starts({ query: 'labels = "ours"' })).toEqual([]);
});

test('every page is read, each start is made once, and unchanged issues cost no request', async () => {
  const { jira, starts, dispatched } = await open();
  const keys = [1, 2, 3, 4].map(() => jira.open());
  for (const title of ['a', 'b', 'c', 'd']) jira.retitle(keys[0], title);
  for (const body of ['a', 'b', 'c', '/fs-code']) jira.comment(keys[0], body);

  expect(await starts()).toEqual([
    ...keys.slice(1).map((key) => `triage ${key}`),
    'triage PROJ-1',
    'code PROJ-1',
  ]);
  expect(dispatched[0]).toMatchObject({ number: 1_000_010_002, handoff: { key: 'jira-opened' } });
  jira.requests.length = 0;
  expect(await starts()).toEqual([]);
  expect(jira.requests).toEqual(['GET myself', 'POST search/jql', 'POST search/jql']);
});

test.each([
  ['a dispatch', () => ({ forge: { dispatch: () => Promise.reject(new Error('Refused.')) } })],
  ['a role look-up', (jira) => void jira.fault(/role/, { status: 403 })],
  ['a group look-up', (jira) => void jira.fault(/groups/, { status: 403 })],
  ['a rate limit', (jira) => void jira.fault(/search/, { status: 429, headers: { 'retry-after': '3600' } })],
  ['the token', () => ({ env: { JIRA_TOKEN: 'wrong' } })],
])('when %s fails the pass, the checkpoint stays and the next pass starts the run', async (_, breakIt) => {
  const { jira, pass, starts } = await open();
  const key = jira.open();
  expect(await pass(breakIt(jira))).toMatchObject({ status: 'incomplete', starts: [] });
  expect(jira.issue(key).properties).toEqual({});
  expect(await starts()).toEqual(['triage PROJ-1']);
  expect(Date.parse(jira.issue(key).properties[CHECKPOINT])).toBe(Date.parse(jira.issue(key).updated));
});

test('a failed second page is incomplete, and a burst waits its turn', async () => {
  const { jira, pass } = await open();
  for (let count = 0; count < 25; count++) jira.open();
  jira.fault(/search/, { status: 400, after: 1 });
  expect(await pass()).toMatchObject({ status: 'incomplete', starts: { length: 3 } });
  expect(await pass()).toMatchObject({ status: 'complete', starts: { length: 20 }, waiting: 2 });
});

test('a listed run is listed again until its status shows, and a dry run writes nothing', async () => {
  const { jira, starts, dispatched } = await open();
  const key = jira.open();
  expect(await starts({ dryRun: true })).toEqual(['triage PROJ-1']);
  expect(await starts({ forge: undefined })).toEqual(['triage PROJ-1']);
  const properties = [
    { key: 'fullsend.markers.v1', value: { hidden: '<!-- fullsend:agent-status:7-1-triage -->\n' } },
  ];
  jira.comment(key, 'Forged.', { by: 'viewer', properties });
  expect(await starts({ forge: undefined })).toEqual(['triage PROJ-1']);
  expect([dispatched, jira.issue(key).properties]).toEqual([[], {}]);
  jira.comment(key, 'Started.', { by: US, properties });
  expect(await starts({ forge: undefined })).toEqual([]);
  expect(Object.keys(jira.issue(key).properties)).toEqual([CHECKPOINT]);
});
