// Input hygiene on GitLab and Jira, whose APIs tell less than GitHub's.
import { expect, test } from '@jest/globals';
import { threadFile } from '../../src/agents/staging.js';
import { connectGitLab } from '../../src/forge/gitlab/connect.js';
import { viewOf } from '../../src/pipeline/hygiene/hygiene.js';
import { plainLog } from '../../src/text/log.js';
import { withTracker } from '../../src/tracker/compose.js';
import { Desk } from '../../src/tracker/desk.js';
import { afterTest } from '../sandbox/fixture.js';
import { sites } from '../tracker/fixture.js';
import { startGitLab } from '../world/gitlab.js';
import { REPORTER } from '../world/gitlab/project.js';

const openSite = sites();

async function seenBy(forge, number, asOf) {
  const request = { role: 'coder', number, cause: 'event', actor: { login: 'someone', bot: false }, asOf };
  const surroundings = await forge.surroundings(number, new Date());
  return threadFile((await viewOf(surroundings, { request, forge, config: { trusted_bots: [] } })).thread);
}

test('GitLab: late notes and a changed description are left out', async () => {
  const gitlab = await startGitLab({});
  afterTest(gitlab.close);
  const { project } = gitlab;
  const early = { created_at: '2020-01-01T00:00:00Z' };
  const issue = project.openIssue({ title: 'Seen title', description: 'LATE body', ...early }, REPORTER);
  project.note(issue, 'Seen note', REPORTER, early);
  project.edit(project.note(issue, 'Harmless', REPORTER, early), 'LATE edit', REPORTER);
  project.note(issue, 'changed the description', REPORTER, { system: true });
  project.note(issue, 'LATE note', REPORTER);
  project.note(issue, 'From a maintainer');

  const forge = connectGitLab({ ...gitlab.connection, log: plainLog(() => {}) }).reader('coder');
  const file = await seenBy(forge, 1, '2021-01-01T00:00:00Z');
  expect(file).not.toContain('LATE');
  expect(file).toMatch(
    /Seen title[^]*cannot be read[^]*\(triage access\)[^]*Seen note[^]*From a maintainer[^]*2 texts/,
  );
});

test('Jira: late comments are left out, and the changelog gives the earlier title', async () => {
  const { jira, connect } = await openSite();
  const by = 'viewer';
  const key = jira.open({ title: 'Seen title', by });
  jira.comment(key, 'Seen comment', { by });
  const edited = jira.comment(key, 'Harmless', { by });
  const asOf = new Date(jira.comment(key, '/fs-code').created).toISOString();
  jira.retitle(key, 'LATE title', { by });
  jira.editComment(key, edited, 'LATE edit', { by });
  jira.comment(key, 'LATE comment', { by });

  const number = 1_000_010_001;
  const desk = new Desk(connect(), number, { repo: 'acme/widgets', url: '', defaultBranch: 'main' });
  const file = await seenBy(withTracker({ control: {}, reader: () => ({}) }, desk).reader(), number, asOf);
  expect(file).not.toContain('LATE');
  expect(file).toMatch(/Seen title[^]*\(outsider\)[^]*Seen comment[^]*\(write access\)[^]*2 texts/);
});
