import { afterEach, expect, test } from '@jest/globals';
import { whyNotAgain } from '../../src/effects/repeats.js';
import markdownIt from 'markdown-it';
import { recordUnpublished } from '../../src/effects/change-state.js';
import { currentText } from '../../src/state/markers.js';
import { readState } from '../../src/state/state.js';
import { closeWorlds, PULL, RUN_URL, startWorld, sticky } from './publishing.js';

afterEach(closeWorlds);

const bodies = (repo) => repo.thread(PULL).comments.map(({ body }) => body);
const stateIn = async (forge) => readState(await forge.thread(PULL), 'review');

test.each([true, false])(
  'a sticky is edited in place, in one request (keep_history: %j)',
  async (keep_history) => {
    const { repo, forge, publish } = await startWorld();
    repo.comment(PULL, '<!-- fullsend:review-agent -->\nForged.', { by: 'outsider' });
    await publish(PULL, [sticky('One.', { state: { head: 'abc', rounds: 1 } })], {
      id: 'a',
      handoffKey: 'k',
    });
    const { requests } = await publish(PULL, [sticky('Two.', { state: { rounds: 2 } })], {
      id: 'b',
      config: { keep_history },
    });

    const [forged, ours, ...others] = bodies(repo);
    expect([forged.endsWith('Forged.'), requests.length, others]).toEqual([true, 1, []]);
    expect(ours).toMatch(/^<!-- fullsend:review-agent -->\n<!-- fullsend:state:v1:review:2 /);
    expect(ours.includes('<!-- sticky:history-start -->\nOne.\n<!-- sticky:history-end -->')).toBe(
      keep_history,
    );
    expect(await stateIn(forge)).toEqual({ head: 'abc', rounds: 2, published: ['a', 'b'], handoffs: ['k'] });
  },
);

test('an older outcome is not to be published again, and a late one gives no rounds back', async () => {
  const { forge, publish } = await startWorld();
  const first = [sticky('One.', { state: { rounds: 1 } }), { kind: 'labels', add: ['rejected'], remove: [] }];
  await publish(PULL, first, { id: 'a' });
  await publish(PULL, [{ kind: 'comment', body: ['Two.'], state: { rounds: 2 } }], { id: 'b' });
  const thread = await forge.thread(PULL);
  expect(['a', 'b', 'late'].map((id) => whyNotAgain({ id, request: { agent: 'review' } }, thread))).toEqual([
    expect.stringContaining('a later review run replaced it'),
    undefined,
    undefined,
  ]);
  await publish(PULL, first, { id: 'late' });
  expect((await stateIn(forge)).rounds).toBe(2);
});

test('text and memory are sanitised, and no line is a command [F02]', async () => {
  const { repo, forge, publish } = await startWorld({ app: true });
  const state = { memory: { quote: 'key = hunter2-hunter2' } };
  await publish(PULL, [
    { kind: 'comment', body: ['/fs-fix hunter2-hunter2 @octocat'], footer: '/fs-fix-stop', state },
  ]);
  expect(bodies(repo)[0]).toMatch(
    /^<!--[^]* -->\n\\\/fs-fix \[REDACTED] @&#8203;octocat\n\n\\\/fs-fix-stop$/,
  );
  expect((await stateIn(forge)).memory).toEqual({ quote: 'key = [REDACTED]' });
});

test('a review of 90,000 characters is cut to fit, and the next run still updates it [F13]', async () => {
  const { repo, forge, publish } = await startWorld();
  const findings = Array.from(
    { length: 30 },
    (_, index) => `Finding ${index} 🚨\n\`\`\`js\n${'let a = "😀";\n'.repeat(215)}\`\`\``,
  );
  await publish(PULL, [sticky('An earlier round. '.repeat(2000))], { id: 'a' });
  await publish(PULL, [sticky('', { body: ['Changes requested.', ...findings], footer: 'The footer.' })], {
    id: 'b',
  });

  const [body] = bodies(repo);
  expect(body.length).toBeLessThan(65_536);
  expect(body.isWellFormed()).toBe(true);
  expect(body).toMatch(/^<!-- fullsend:review-agent -->\n[^]*Changes requested\.\n\nFinding 0 🚨/u);
  expect(body).toContain(`characters were cut. The full text is in [the run's outcome](${RUN_URL})`);
  expect(markdownIt({ html: true }).render(body)).toMatch(/<p>The footer\.<\/p>\n$/);

  await publish(PULL, [sticky('Approved.')], { id: 'c' });
  expect((await forge.thread(PULL)).comments.map(currentText)).toEqual(['Approved.']);
});

test('an unpublished digest is kept beside the text, or in a note that the first result replaces', async () => {
  const { repo, forge, publish } = await startWorld();
  const thread = await forge.thread(PULL);
  const record = (digest) => recordUnpublished({ forge, number: thread.number, agent: 'review', digest });
  await record('one');
  await record('one');
  expect(bodies(repo)).toEqual([expect.stringContaining("the review agent's saved results")]);
  await publish(PULL, [sticky('Approved.', { state: { rounds: 1 } })]);
  await record('two');
  expect(bodies(repo)).toEqual([expect.stringMatching(/ -->\nApproved\.$/)]);
  expect(await stateIn(forge)).toEqual({ unpublished: ['one', 'two'], rounds: 1, published: ['aaaa'] });
});
