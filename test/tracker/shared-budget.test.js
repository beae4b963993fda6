import { expect, test } from '@jest/globals';
import { withTracker } from '../../src/tracker/compose.js';
import { Desk } from '../../src/tracker/desk.js';
import { withSharedBudget } from '../../src/tracker/shared-budget.js';
import { useGitHub } from '../forge/connected.js';
import { sites } from './fixture.js';

const [TICKET, OTHER_TICKET] = [1_000_010_001, 1_000_010_002];
const world = useGitHub();
const openSite = sites();

test("a run on GitHub or on Jira sees the day's comments on both, and outlives Jira's outage", async () => {
  const { jira, config, log, lines, connect } = await openSite();
  for (const title of ['First', 'Second']) jira.open({ title });
  const [issue, otherIssue] = [world.repo.openIssue(), world.repo.openIssue()];
  const github = world.connect();
  const home = { repo: 'acme/widgets', url: 'https://github.com/acme/widgets', defaultBranch: 'main' };
  const onTicket = (number) => withTracker(github, new Desk(connect(), number, home));
  await github.control.createComment(otherIssue, 'On GitHub');
  await onTicket(OTHER_TICKET).control.createComment(OTHER_TICKET, 'On Jira');

  async function seenFrom(forges, number) {
    const shared = withSharedBudget(forges, config, { environment: jira.env, log, onSecret() {} });
    const { recent } = await shared.reader('triage').surroundings(number, new Date(Date.now() - 3_600_000));
    return recent.flatMap(({ comments }) => comments.map(({ body }) => body.trim())).sort();
  }
  expect(await seenFrom(github, issue)).toEqual(['On GitHub', 'On Jira']);
  expect(await seenFrom(onTicket(TICKET), TICKET)).toEqual(['On GitHub', 'On Jira']);

  jira.fault(/search/, { status: 403 });
  expect(await seenFrom(github, issue)).toEqual(['On GitHub']);
  expect(lines).toEqual([expect.stringContaining('is not counted')]);
});
