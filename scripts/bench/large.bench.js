import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { answer, ISSUE, OFF_BY_ONE, runsOf, sampleFiles } from '../../test/e2e/scene.js';
import { openIsolatedScene } from '../../test/workflows/scene.js';
import { pathOf, sourceFiles } from './large-inputs.js';
import { discuss, openWorld } from './large-world.js';
import { cpuSeconds, MEMORY_PROBE, peakMegabytes } from './timing.js';

const COMMENTS = 2000;
const CHANGED = 6000;

/** The agents' scripts, which first fail unless the staged files hold every comment and name every changed file. */
function checkedScripts({ changed }) {
  const holds = (pattern, count) =>
    `test "$(cat "$FULLSEND_CONTEXT_DIR"/*.* | grep -o '${pattern}' | sort -u | wc -l)" -eq ${count}\n`;
  const allComments = holds('note-[0-9]*\\.', COMMENTS);
  const script = (agent) => sampleFiles()[`.fullsend/dummy/${agent}.sh`];
  return {
    '.fullsend/dummy/triage.sh': allComments + script('triage'),
    '.fullsend/dummy/prioritize.sh': allComments + script('prioritize'),
    '.fullsend/dummy/code.sh': allComments + script('code'),
    '.fullsend/dummy/review.sh': holds('module-[0-9]*\\.js', changed) + script('review'),
    '.fullsend/dummy/a199.sh': allComments + answer({ comment: 'Seen.' }),
  };
}

/** What an outsider writes in the very second of a command is left out. */
async function discussEarlier(scene, number) {
  discuss(scene, number, COMMENTS);
  await sleep(1100);
}

async function* timed(scene, label, { seconds, ran, act, inputs }) {
  scene.github.takeEvents();
  act();
  const result = await scene.actions.run(scene.actions.next(), { env: MEMORY_PROBE, inputs });
  assert.deepEqual([result.code, runsOf([result])], [0, ran ? [`${ran}: success`] : []], result.log);
  yield { label, value: cpuSeconds(result.log), most: seconds, unit: 's' };
  yield { label: '  memory', value: peakMegabytes(result.log), most: 300, unit: 'MB' };
  return result;
}

const command = (scene, number, agent) => ({
  ran: agent,
  act: () => scene.repo.comment(number, `/fs-${agent}`),
});

async function* longThread() {
  const scene = await openWorld({ agents: 200, more: checkedScripts({}) });
  const issue = scene.repo.openIssue(ISSUE);
  await discussEarlier(scene, issue);
  const { outputs } = yield* timed(scene, '2,000 comments and 200 agents: route', {
    ...{ seconds: 3, inputs: { command: 'route' } },
    act: () => scene.repo.label(issue, 'a198'),
  });
  assert.deepEqual(
    JSON.parse(outputs.matrix).include.map(({ agent }) => agent),
    ['a198'],
  );
  for (const agent of ['triage', 'prioritize', 'code', 'a199'])
    yield* timed(scene, `  a run of ${agent}`, { seconds: 6, ...command(scene, issue, agent) });
  await scene.close();
}

async function* separateJobs() {
  const scene = await openWorld({ more: checkedScripts({}), open: openIsolatedScene });
  const issue = scene.repo.openIssue(ISSUE);
  await discussEarlier(scene, issue);
  scene.repo.comment(issue, '/fs-triage');
  const { result, jobs } = await scene.workflows.run(scene.github.takeEvents().at(-1));
  assert.equal(result, 'success', jobs.map(({ log }) => log).join(''));
  for (const { id, start, end } of jobs)
    yield {
      label: `2,000 comments: the ${id} job, with the stand-in's time`,
      value: (end - start) / 1000,
      unit: 's',
    };
  await scene.close();
}

async function* largePull() {
  const seconds = 15;
  const scene = await openWorld({ files: 50_000, more: checkedScripts({ changed: CHANGED }) });
  const { repo } = scene;
  const pull = repo.openPull({ files: { ...sourceFiles(CHANGED, 1), ...OFF_BY_ONE, 'auth/pages.mjs': '' } });
  await discussEarlier(scene, pull);
  const label = '50,000 files, 6,000 changed, 2,000 comments: review';
  yield* timed(scene, label, { seconds, ...command(scene, pull, 'review') });
  assert.match(scene.sticky(pull, 'review').body, /580\d files went unread/);
  assert.equal(repo.thread(pull).lineThreads.length, 1);
  yield* timed(scene, '  fix', { seconds, ...command(scene, pull, 'fix') });
  assert.match(repo.file('change', 'pages.mjs'), /Math.ceil/);
  assert.equal(repo.file('change', pathOf(CHANGED - 1)), sourceFiles(CHANGED, 1)[pathOf(CHANGED - 1)]);
  yield* timed(scene, '  retro', { seconds, ...command(scene, pull, 'retro') });
  await scene.close();
}

/** The processor time of the whole action, with scripts in the model's place. */
export async function* measure() {
  yield* longThread();
  yield* separateJobs();
  yield* largePull();
}
