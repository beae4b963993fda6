import { expect, test } from '@jest/globals';
import { expressionChecker } from '../../src/validate/expressions.js';
import { installRoot } from '../config/upstream.js';

const checker = expressionChecker(installRoot);
const LABEL = 'event.transition.label';

async function check(source, key = 'trigger') {
  return (await checker(source, key, {})).map(
    ({ severity, problem, remedy }) => `${severity}: ${problem} ${remedy}`,
  );
}

test.each([
  ['event.transtion.kind == "opened"', /^error: `event.transtion` does not exist. Did you mean `transition`/],
  ['has(event.transition.coment)', /Did you mean `comment`/],
  ['event["actor"].nickname == "a"', /`event.actor` has id, kind/],
  ['event.repo.owner == "a"', /has no fields/],
  ['event.transition.kind == "opend"', /never "opend". Did you mean `opened`/],
  ['"robot" != event.actor.kind', /never "robot"/],
  ['event.actor.role in ["write", "superuser"]', /It is one of: admin/],
  ['event.entity.id == "42"', /is a number, so it never equals text/],
  ['event.state.labels == "bug"', /Use `in`/],
  ['event.repo.startswith("a")', /not a function. Did you mean `startsWith`/],
  ['event.state.labels.exists(l, l.lowerAscii() == "a")', /`lowerAscii` is not a function/],
  ['event.transition.kind == opened', /`opened` is not a variable/],
  ['runtime.forge == "github"', /`runtime` is not a variable/],
  ['event.repo', /gives text/],
  ['event.repo = "a"', /does not compile/],
  [`${LABEL}.name == "a"`, /^warning: .*has\(event.transition.label\)/],
  [`has(${LABEL}) || ${LABEL}.name == "a"`, /not in every event/],
  [`event.transition.kind in ["label_changed", "opened"] && ${LABEL}.name == "a"`, /not in every event/],
  [`(has(${LABEL}) || true) && ${LABEL}.name == "a"`, /not in every event/],
  [
    'event.transition.kind == "comment_added" && event.transition.comment.command == "/a"',
    /comment.command` is not/,
  ],
  ['has(event.transition.comment.command)', /`event.transition.comment` is not in every/],
])('%s is caught', async (source, finding) => {
  expect(await check(source)).toEqual([expect.stringMatching(finding)]);
});

test.each([
  `has(${LABEL}) && ${LABEL}.name == "a"`,
  `${LABEL}.name == "a" && true && event.transition.kind == "label_changed"`,
  `!has(${LABEL}) || ${LABEL}.name == "a"`,
  `event.transition.kind != "label_changed" || ${LABEL}.name == "a"`,
  `"label" in event.transition ? ${LABEL}.name == "a" : false`,
  'event.entity.kind == "change_proposal" && !event.state.change_proposal.is_fork',
  'event.source.system == "jira" && event.entity.key.startsWith("A-")',
  'event != null && type(event.repo) == string && event.entity.id == 4.0',
  'event.state.labels.filter(l, l.matches("^a")).size() == 1 // one',
])('%s is sound', async (source) => {
  expect(await check(source)).toEqual([]);
});

test('an overlay also sees the platform and the config', async () => {
  expect(await check('runtime.forge == "gihub" || config.sign_of || config.sign_off', 'when')).toEqual([
    expect.stringContaining('Did you mean `github`'),
    expect.stringContaining('Did you mean `sign_off`'),
  ]);
});
