// The invariants, judged from the world's own facts and from stored markers. They share no code with `decide`.
import { isDeepStrictEqual } from 'node:util';
import { readMarker, readMarkers } from '../../../../src/spec/markers/markers.js';
import { withMarkers } from '../../../../src/state/markers.js';
import { worksOf } from './actors.js';
import { managedOf, stateOf } from './world.js';

const EFFECTS = ['labels', 'comment', 'close', 'file-issue', 'handoff', 'change-pull', 'run-workflow'];
const ON_A_PERSON = /person|\/fs-|the changes that the review|the retirement|the intent gap/;

export function demand(invariant, holds, what) {
  if (!holds) throw new Error(`Invariant ${invariant}: ${what}`);
}

const shares = (one = [], other = []) => one.some((each) => other.includes(each));
const overlaps = (one, other) =>
  one.some((path) =>
    other.some((theirs) => `${path}/`.startsWith(`${theirs}/`) || `${theirs}/`.startsWith(`${path}/`)),
  );
const linkOf = (source) => readMarkers('link', source).at(-1);
const isDelivered = ({ open, state, issue }) =>
  !open && state.final_sha && !issue.labels.includes('superseded');

/** The issues of the same plan that one depends on. */
function needs({ managed }, works) {
  const family = works.filter(
    (work) => work.managed.source === managed.source && work.managed.plan === managed.plan,
  );
  return managed.depends_on.map((key) => family.findLast((work) => work.managed.key === key));
}

/** What keeps an issue from a slot, among these holders, as patterns for its waits-for line. */
function obstacles(world, work, holders) {
  const { managed } = work;
  const source = world.item(managed.source);
  const others = holders.filter(({ issue }) => issue !== work.issue);
  const running = others.filter(({ state }) => state.admitted);
  const planning = stateOf(source).stage === 'plan' || linkOf(source)?.plan !== managed.plan;
  return [
    ((source.state === 'open' && planning) || work.issue.labels.includes('superseded')) && /plan/,
    needs(work, worksOf(world)).some((needed) => !isDelivered(needed)) && /to be delivered/,
    others.some(({ state }) =>
      shares(managed.requirements, [...(state.scope ?? []), ...(state.conflict ?? [])]),
    ) && /REQ.*held by/,
    running.some((other) => overlaps(managed.paths, other.managed.paths)) && /`, held by/,
    running.length >= world.settings.slots && /a free slot/,
  ].filter(Boolean);
}

function rankOf({ issue, managed }, front) {
  const priority = issue.labels.filter((label) => label.startsWith('priority:')).sort()[0] ?? 'priority:p3';
  const digits = (value) => String(value).padStart(9, '0');
  return [
    digits(front ?? 1e8),
    priority,
    managed.spec_merged_at,
    digits(managed.order),
    digits(issue.number),
  ].join();
}

/** Judges one effect just before it is made. */
export function watchEffect(world, effect, item) {
  demand(10, EFFECTS.includes(effect.kind), `a ${effect.kind} effect could change the repository's files`);
  const managed = item.number > 0 && !item.pull && managedOf(item);
  if (effect.kind === 'comment' && managed) {
    const state = readMarker('state', { ours: true, body: withMarkers(effect.markers, '') });
    watchState(world, { issue: item, managed, state }, stateOf(item));
  }
  if (effect.kind === 'handoff' && !effect.on && managed) {
    const busy = world.runs.some(({ live, number }) => live && number === item.number);
    demand(4, !busy, `#${item.number} was started during a live run`);
    demand(
      5,
      effect.to !== 'code' || item.testsPassed,
      `the coder of #${item.number} started before red-first passed`,
    );
  }
  if (effect.kind === 'close' && effect.reason === 'completed')
    (managed ? watchDelivery : watchSourceClosing)(world, item);
  if (effect.change === 'squash' || effect.change === 'enqueue') {
    const green = world.checks.get(item.pull.headSha)?.result?.outcome === 'green';
    const way = world.firesEvents && (world.strict ? 'squash' : 'enqueue');
    demand(9, green && effect.change === way, `#${item.number} was merged past the checks or the queue`);
    const allowed =
      item.approved === item.pull.headSha && item.files.every((file) => file.startsWith('src/'));
    demand(5, allowed, `#${item.number} was merged with a protected path or no approval`);
  }
}

function watchState(world, work, before) {
  const { issue, managed, state } = work;
  const name = `#${issue.number}`;
  const works = worksOf(world);
  const others = works.filter((other) => other.issue !== issue);
  demand(1, !others.some((other) => shares(state.scope, other.state.scope)), `${name} shares an ID`);
  if (state.admitted && !before.admitted) {
    const running = others.filter((other) => other.state.admitted);
    demand(2, running.length < world.settings.slots, `${name} took a slot too many`);
    demand(
      2,
      !running.some((other) => overlaps(managed.paths, other.managed.paths)),
      `${name} overlaps held paths`,
    );
    demand(2, needs(work, works).every(isDelivered), `${name} came before a dependency`);
  }
  const { attempt = 1, tries = 0, lost = 0, fixes = 0 } = state;
  demand(6, attempt <= 3 && tries <= 3 && lost <= 3 && fixes <= 5, `${name} is past a cap`);

  if (attempt <= (before.attempt ?? 1) && tries <= (before.tries ?? 0)) return;
  const idle = readMarkers('result', issue).some(
    ({ seq, outcome }) => seq === before.seq && outcome === 'no-change',
  );
  const cause = idle && state.counted_sha === before.counted_sha ? before.seq : state.counted_sha;
  const red = world.checks.get(cause)?.result?.fault;
  demand(6, cause === before.seq || (red && red !== 'infra'), `${name} spent an attempt on nothing`);
  demand(6, !(issue.counted ??= []).includes(cause), `${name} counted ${cause} twice`);
  issue.counted.push(cause);
}

function watchDelivery(world, issue) {
  const { sha, passing, report } = world.main;
  const proven = managedOf(issue).requirements.every(
    (id) => passing.has(id) && world.requirements.get(id).status === 'active',
  );
  const cited = stateOf(issue).final_sha === sha && report === 'complete';
  demand(
    7,
    proven && cited && !issue.labels.includes('superseded'),
    `#${issue.number} was delivered without proof`,
  );
}

function watchSourceClosing(world, source) {
  const records = [...world.requirements.values()];
  function isMet(id) {
    const heirs = records.filter(({ relationships }) => relationships[0]?.target === id);
    if (world.requirements.get(id).status === 'active') return world.main.passing.has(id);
    return heirs.length > 0 && heirs.every((heir) => isMet(heir.id));
  }
  const answered = linkOf(source).asks.every(
    ({ requirements, excluded }) => excluded || (requirements.length > 0 && requirements.every(isMet)),
  );
  const open = world.issues.some((issue) => {
    const followup = readMarker('followup', issue);
    const parent = managedOf(issue)?.source ?? (followup?.why === 'intent_gap' && followup.source);
    return issue.state === 'open' && parent === source.number;
  });
  demand(8, answered && !open && world.main.report === 'complete', `#${source.number} was closed too soon`);
}

/** After a whole pass. `earlier` are the managed issues as they were before it. */
export function judgePass(world, { status }, earlier) {
  const works = worksOf(world);
  const was = ({ issue }) => earlier.find((work) => work.issue === issue).state;
  const commanded = (work) => work.state.last_command !== was(work).last_command;
  const fresh = works.filter((work) => work.state.admitted && !was(work).admitted && !commanded(work));
  for (const { number, waits_for: reason } of status.queued) {
    const work = works.find(({ issue }) => issue.number === number);
    if (world.item(work.state.pr)?.state === 'merged') continue;
    const isTrue = obstacles(world, work, works).some((pattern) => pattern.test(reason));
    demand(3, isTrue, `#${number} waits for ${reason}, which is not so`);
    const ahead = works.map((other) =>
      fresh.includes(other) && rankOf(other, was(other).front) > rankOf(work, work.state.front)
        ? { ...other, state: was(other) }
        : other,
    );
    demand(3, obstacles(world, work, ahead).length > 0, `#${number} was passed over`);
  }
}

/** Once passes write nothing more. */
export function judgeSettled(world) {
  const open = world.items.filter(({ state }) => state === 'open');
  const keys = open.flatMap((item) => {
    if (item.pull) return [`a pull request for #${item.issue.number}`];
    const managed = managedOf(item);
    const source = managed && world.item(managed.source);
    const waitsOutRun = world.runs.some(
      ({ live, number }) => live && [item.number, stateOf(item).pr].includes(number),
    );
    if (managed && source.state === 'open' && !waitsOutRun && managed.plan <= linkOf(source)?.plan)
      return managed.requirements.map((id) => `an issue of #${managed.source} for ${id}`);
    const followup = readMarker('followup', item);
    return followup
      ? [`${followup.why} of #${followup.issue}`]
      : (readMarker('gap', item)?.requirements ?? []);
  });
  const twice = keys.find((key, index) => keys.indexOf(key) !== index);
  demand(11, !twice, `there is ${twice} twice`);
}

/** After ticks alone. */
export function judgeRest(world) {
  const { status } = world.pass();
  for (const { number, waits_for: reason } of status.running)
    demand(
      13,
      ON_A_PERSON.test(reason) || /to merge first|the plan of/.test(reason),
      `#${number} still waits for ${reason}`,
    );
  for (const { number, waits_for: reason } of status.sources)
    demand(
      13,
      ON_A_PERSON.test(reason) || reason === 'its managed issues',
      `#${number} still waits for ${reason}`,
    );

  const gaps = world.issues.flatMap((issue) => {
    const gap = readMarker('gap', issue);
    return gap ? [{ ...gap, issue }] : [];
  });
  const faceOf = (id) => world.requirements.get(id).applies_to.interfaces[0];
  const owned = [status.running, status.queued, status.parked, status.sources]
    .flat()
    .flatMap((row) => row.requirements);
  for (const { id, status: active, sources } of world.requirements.values()) {
    const inGap = gaps.some(({ issue, requirements, sha }) =>
      issue.state === 'open'
        ? faceOf(requirements[0]) === faceOf(id)
        : requirements.includes(id) && (issue.reason || sha === world.main.sha),
    );
    const awaited = status.sources.some(({ number }) => sources.includes(number));
    demand(
      13,
      active !== 'active' || world.main.passing.has(id) || owned.includes(id) || inGap || awaited,
      `nobody owns ${id}`,
    );
  }
}

export function judgeStrangers(world) {
  const board = world.board();
  const heard = ({ author }) => author.login !== 'stranger';
  const issues = board.issues
    .filter(heard)
    .map((issue) => ({ ...issue, comments: issue.comments.filter(heard) }));
  const records = JSON.stringify([...world.requirements]);
  const [withThem, without] = [board, { ...board, issues }].map((each) =>
    world
      .decide(each, new Date(world.time))
      .actions.flatMap(({ writes }) => writes.map(({ effects }) => effects)),
  );
  demand(14, isDeepStrictEqual(withThem, without), "a stranger's command or marker changed something");
  demand(10, records === JSON.stringify([...world.requirements]), 'a record was changed');
}
