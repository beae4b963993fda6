// The shipped recipes, from the poll to the receipt. Agents are the dummy runtime.
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { sourcesOnDisk } from '../../src/config/files.js';
import { changeState } from '../../src/effects/change-state.js';
import { readState, stateMarker } from '../../src/state/state.js';
import { validateFolder } from '../../src/validate/folder.js';
import { answer, OFF_BY_ONE, PROJECT, runsOf } from '../e2e/scene.js';
import { template } from '../workflows/callers.js';
import { createWorkflowRunner } from '../world/workflows.js';
import { recipe, watching } from './polling.js';
import { open } from './scene.js';

const TIME = 120_000;
const RECEIPT = {
  through: '',
  ids: [],
  at: '2020-01-01',
  outcome: 'success',
  failures: 0,
  tried: '',
  polled: 0,
};
const FIX = [
  'sed -i "s/Math.floor(.*/Math.ceil(total \\/ pageSize);/" pages.mjs',
  'git commit --quiet --all --message "Round up"',
  answer({
    summary: 'Rounds up.',
    actions: [{ finding: 'instruction', type: 'fix', description: 'Rounds up.' }],
  }),
].join('\n');

function withScripts({ config, files }, scripts) {
  const dummies = Object.entries(scripts).map(([agent, script]) => [`.fullsend/dummy/${agent}.sh`, script]);
  return { config, files: { ...files, ...Object.fromEntries(dummies) } };
}

test.each(['answer-fix', 'triage-replies', 'triage-backlog', 'nudge-stale'])('%s validates', async (name) => {
  const fullsendDir = join(PROJECT, 'recipes', name);
  const sources = sourcesOnDisk({
    fullsendDir,
    installRoot: PROJECT,
    environment: {},
    token: () => undefined,
  });
  expect(await validateFolder({ sources, installRoot: PROJECT })).toEqual([]);
});

describe('answering /fs-fix', () => {
  async function asked() {
    const scene = await open(withScripts(recipe('answer-fix', { roles: ['coder'] }), { fix: FIX }));
    const number = scene.repo.openPull({ branch: 'paging', files: OFF_BY_ONE });
    scene.github.takeEvents();
    scene.repo.comment(number, '/fs-fix round up');
    return { ...scene, number };
  }

  test(
    'a missed webhook is picked up by the next poll, exactly once',
    async () => {
      const { github, repo, actions, number, pollAction, due } = await asked();
      github.takeEvents();
      const polled = await pollAction();
      expect(polled).toMatchObject({ code: 0, outputs: { status: 'complete' } });
      expect(github.artifacts().map(({ name }) => name)).toEqual([expect.stringMatching(/^fullsend-poll-/)]);
      expect(runsOf([await actions.run(actions.next())])).toEqual(['fix: success']);
      expect(repo.file('paging', 'pages.mjs')).toContain('Math.ceil');
      expect(await due()).toEqual([]);
      expect(repo.thread(number).comments.filter(({ body }) => body.includes('fullsend:state'))).toHaveLength(
        1,
      );
    },
    TIME,
  );

  test.each([
    ['event', ['fix: success']],
    ['poll', ['fix: success', 'fix: skipped']],
  ])(
    'when an event and a poll race and the %s wins, one run works',
    async (winner, runs) => {
      const { actions, poll, due } = await asked();
      await poll();
      const queue = [actions.next(), actions.next()];
      const results = [];
      for (const event of winner === 'poll' ? queue.reverse() : queue)
        results.push(await actions.run(event, { post: false }));
      expect(runsOf(results)).toEqual(runs);
      expect(await due()).toEqual([]);
    },
    TIME,
  );

  test(
    'someone who has since lost access starts nothing, even after the poll',
    async () => {
      const { github, repo, actions, poll, due } = await asked();
      github.takeEvents();
      expect((await poll()).starts).toHaveLength(1);
      delete repo.state.collaborators.maintainer;
      expect(await due()).toEqual([]);
      expect(
        (await actions.run(actions.next(), { inputs: { command: 'route' }, post: false })).outputs,
      ).toMatchObject({
        stage: '',
        reason: 'The trigger of fix did not match.',
      });
    },
    TIME,
  );

  test('a forged receipt changes nothing, and a real one does', async () => {
    const { repo, forge, number, due } = await asked();
    const receipt = { ...RECEIPT, through: '2999' };
    const forged = `<!-- ${stateMarker({ comments: [] }, 'fix', { receipt }).marker} -->\nDone.`;
    repo.comment(number, forged);
    repo.comment(number, forged, { by: 'other[bot]' });
    repo.editComment((await forge.createComment(number, 'Ours.')).id, forged);
    expect(await due()).toEqual(['fix #1']);
    await forge.createComment(number, forged);
    expect(await due()).toEqual([]);
  });
});

test(
  "an outsider's reply is triaged again as advice, and at most three times",
  async () => {
    const scene = await open(recipe('triage-replies'));
    const { github, repo, actions, forge, poll, due, sticky } = scene;
    const number = repo.openIssue({ by: 'reporter' });
    await forge.addLabels(number, ['needs-info']);
    repo.comment(number, 'Me too.', { by: 'bystander' });
    expect(await due()).toEqual([]);
    repo.comment(number, 'It is version 2.', { by: 'reporter' });
    github.takeEvents();
    expect((await poll()).starts).toMatchObject([{ reason: expect.stringContaining('`public` admits') }]);
    expect(runsOf(await actions.drain())).toEqual(['triage: success']);
    expect(sticky(number, 'triage').body).toContain('A maintainer can comment `/fs-code`');
    expect(readState(await forge.thread(number), 'triage').receipt).toMatchObject({ polled: 1, failures: 0 });

    await forge.addLabels(number, ['needs-info']);
    const afterRuns = async (polled) => {
      await changeState({ forge, number, agent: 'triage' }, ({ receipt }) => ({
        receipt: { ...receipt, polled, polled_at: '2020-01-01' },
      }));
      return due();
    };
    repo.comment(number, 'And on Linux.', { by: 'reporter' });
    // `every` holds it back until the last run is long ago.
    expect(await due()).toEqual([]);
    expect([await afterRuns(2), await afterRuns(3)]).toEqual([['triage #1'], []]);
  },
  TIME,
);

test("without `public`, an outsider's reply starts nothing", async () => {
  const { repo, due } = await open(recipe('triage-replies', { public: [] }));
  const number = repo.openIssue({ by: 'reporter' });
  repo.label(number, ['needs-info']);
  repo.comment(number, 'It is version 2.', { by: 'reporter' });
  expect(await due()).toEqual([]);
});

test(
  'a stale pull request is nudged once, and a fresh or draft one is not',
  async () => {
    const nudge = withScripts(recipe('nudge-stale'), {
      nudge: answer({ comment: 'It waits for a review.' }),
    });
    const { github, repo, actions, poll, due, sticky } = await open(nudge);
    for (const [branch, draft] of [['stale'], ['draft', true], ['fresh']])
      repo.openPull({ branch, draft, files: OFF_BY_ONE });
    for (const item of repo.state.items.slice(0, 2)) item.updatedAt = '2020-01-01T00:00:00Z';
    github.takeEvents();
    expect((await poll()).starts).toMatchObject([{ number: 1 }]);
    expect(runsOf(await actions.drain())).toEqual(['nudge: success']);
    expect(sticky(1, 'nudge').body).toContain('It waits for a review.');
    expect(await due()).toEqual([]);
  },
  TIME,
);

test('a backlog is triaged three at a time, each issue once', async () => {
  const { repo, forge, poll, due } = await open(recipe('triage-backlog'));
  for (const issue of [{}, {}, {}, {}, { labels: ['bug'] }, { by: 'outsider' }]) repo.openIssue(issue);
  const { starts, waiting } = await poll();
  expect([starts.length, waiting.length]).toEqual([3, 1]);
  for (const { number } of starts)
    await changeState({ forge, number, agent: 'triage' }, () => ({
      receipt: { ...RECEIPT, through: '2999' },
    }));
  expect(await due()).toEqual([`triage #${waiting[0].number}`]);
});

test(
  'the isolated jobs agree on the overlays that the entity chose, and leave a receipt',
  async () => {
    const overlays = [
      { when: 'event == null && entity.title == "Odd"', env: { sandbox: { MOOD: 'odd' } } },
      { when: 'event != null || entity.title == "Even"', env: { sandbox: { MOOD: 'even' } } },
    ];
    const look = { trigger: '!entity.body.handled', overlays };
    const files = { '.github/workflows/fullsend.yml': template('fullsend-isolated') };
    const options = watching({ look }, { policy: { every: '0s' }, config: { sandbox: 'embedded' }, files });
    const script = `test "$MOOD" = odd || exit 1\n${answer({ comment: 'Odd indeed.' })}`;
    const { github, repo, poll, due, sticky } = await open({
      ...withScripts(options, { look: script }),
      private: true,
    });
    repo.openIssue({ title: 'Odd' });
    github.takeEvents();
    await poll();
    await createWorkflowRunner(github, { secrets: {}, vars: {} }).drain();
    expect(sticky(1, 'look').body).toContain('Odd indeed.');
    expect(await due()).toEqual([]);
  },
  TIME,
);
