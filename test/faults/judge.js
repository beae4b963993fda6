// What must hold after a fault, and after a maintainer has done what the status says.
import { isDeepStrictEqual } from 'node:util';
import { inflateRawSync } from 'node:zlib';
import { orphansOf } from './machine.js';

const STATUS = /^<!-- fullsend:agent-status:(\S+) -->/;
const STATE = /<!-- fullsend:state:\S+ (\S+) -->\n/g;

function lasting(comments) {
  return comments
    .filter(({ body }) => !STATUS.test(body) && !body.includes('<!-- fullsend:placeholder -->'))
    .map(
      ({ author, body }) => `${author}: ${body.replace(STATE, (_, data) => `rounds: ${roundsIn(data)}\n`)}`,
    )
    .sort();
}

function roundsIn(data) {
  return JSON.parse(inflateRawSync(Buffer.from(data, 'base64'))).rounds;
}

/** All that a run leaves behind but its status, as lines that are the same in every world. */
export function resultOf({ github, scriptRuns }) {
  const { repos, boards } = github.snapshot();
  const [{ threads, ...repo }] = Object.values(repos);
  // A hand-off that is sent twice has one key, and runs once.
  const dispatches = github.events.filter(({ name }) => name === 'workflow_dispatch');
  const handoffs = new Set(dispatches.map(({ payload }) => JSON.stringify(payload.inputs))).size;
  const parts = threads.flatMap(({ comments, ...thread }) => [
    ...Object.entries(thread).filter(([key]) => key !== 'reactions'),
    ...lasting(comments).map((text) => [`comment on #${thread.number}`, text]),
  ]);
  return [...Object.entries({ ...repo, boards, handoffs, scriptRuns: scriptRuns() }), ...parts].map(
    ([key, value]) =>
      `${key}: ${JSON.stringify(value).replace(/\b[0-9a-f]{7,64}\b|\d+(\.\d)? s\b|as-of:v1 \S+/g, '*')}`,
  );
}

function difference(found, wanted) {
  if (isDeepStrictEqual(found, wanted)) return undefined;
  const left = [...wanted];
  const extra = found.filter((line) => !(left.includes(line) && left.splice(left.indexOf(line), 1)));
  return [...extra.map((line) => `+ ${line}`), ...left.map((line) => `- ${line}`)].join('\n');
}

/** An agent that failed has used a round, and its notice may have become a comment's history. */
function afterSecondRun(lines) {
  return lines.map((line) =>
    line.replace(/rounds: \w+|round \d+/g, '').replace(/\\n\\n<details>\\n<summary>Previous run.*/, '"'),
  );
}

function* statusProblems({ repo, status }) {
  const bodies = status(1).map(({ body }) => body);
  if (bodies.some((body) => !body.includes('fullsend:status:terminal'))) yield 'A status is left at Started.';
  const { reactions, comments } = repo.thread(1);
  // A status that other comments have buried is posted below them too.
  const ids = comments.map(({ body }) => STATUS.exec(body)?.[1]);
  if (ids.some((id, index) => id && id === ids[index + 1])) yield 'A status is posted twice.';
  if ([...reactions, ...comments.flatMap((each) => each.reactions)].some(({ content }) => content === 'eyes'))
    yield 'The eyes are left.';
}

/** Does as the status says, or else re-runs the failed jobs. */
function recover(stage, first) {
  const { repo, actions, github, agent } = stage;
  github.clearFaults();
  const [handoff] = /publish:\d+/.exec(stage.status(1).at(-1)?.body) ?? [];
  if (!handoff) return first.rerunFailed();
  const waiting = github.takeEvents();
  repo.dispatch({ agent, number: '1', handoff });
  const event = actions.next();
  github.events.push(...waiting);
  return stage.run(event);
}

const logOf = ({ jobs }) => jobs.map(({ log }) => log).join('');
const errorsOf = ({ jobs }) => jobs.flatMap(({ errors }) => errors).join(' ');

/** Runs one cell, and yields whatever is wrong. `wanted` is the result of a run with no fault. */
export async function* problemsOf(stage, { trouble, wanted, explain }) {
  const { ridden } = trouble;
  const first = await stage.run(stage.event, trouble);
  const shown = stage.status(1).at(-1)?.body ?? '';
  explain(`${logOf(first)}\n${shown}`);
  for (const orphan of await orphansOf(stage)) yield `A process is left: ${orphan}`;
  yield* statusProblems(stage);

  const left = resultOf(stage);
  const missing = difference(left, wanted);
  const saysSuccess = shown.includes('✅ Success');
  if (first.result === 'success' || saysSuccess) {
    if (missing) yield `It reports success, but the result differs:\n${missing}`;
    if (!saysSuccess) yield `The job succeeded, but the status is: ${shown || 'absent'}`;
    if (ridden && first.result !== 'success') yield `One passing fault failed the job: ${errorsOf(first)}`;
    return;
  }
  if (ridden) yield `One passing fault failed the run: ${errorsOf(first)}`;
  const wasKilled = first.jobs.some(({ signal }) => signal);
  if (!wasKilled && !(trouble.cause ?? /\w/).test(errorsOf(first)))
    yield `The cause is not named: ${errorsOf(first)}`;

  const notices = left.filter((line) => line.startsWith('comment on') && !wanted.includes(line));
  const again = await recover(stage, first);
  explain(logOf(again));
  if (again.result !== 'success') yield `Recovery failed: ${errorsOf(again)}`;
  if (trouble.followsAgent && logOf(again).includes('▸ sandbox'))
    yield 'The outcome was lost: the agent ran again.';
  yield* statusProblems(stage);
  const found = resultOf(stage);
  const wrong = shown.includes('did not happen')
    ? difference(afterSecondRun(found.filter((line) => !notices.includes(line))), afterSecondRun(wanted))
    : difference(found, wanted);
  if (wrong) yield `After recovery the result differs:\n${wrong}`;
}
