// One seeded history: a stretch in which everything goes wrong, then ticks alone.
import * as act from './actors.js';
import * as invariants from './invariants.js';
import { marked, stateOf, World } from './world.js';

const STORMY_STEPS = 45;
const CALM_TICKS = 80;
const PATHS = ['src', 'src/cart', 'src/cart/total.js', 'src/tax.js', 'lib'];
const HAND_LABELS =
  'blocked blocked queued assignment-active ready-for-tests ready-to-code needs-replan priority:p1 priority:p4 attempt:3 ready-to-plan'.split(
    ' ',
  );
const COMMANDS = ['/fs-retry', '/retry again', '/fs-replan', '/implement', '/fs-implement', '/ready'];

function diceOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  function random() {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  }
  return { chance: (odds) => random() < odds, pick: (list) => list[Math.floor(random() * list.length)] };
}

/** Throws at the first invariant that breaks. It returns the world as the history left it. */
export function runHistory(seed, decide) {
  const dice = diceOf(seed);
  const { pick, chance } = dice;
  const world = new World({
    decide,
    slots: pick([1, 2, 3]),
    merge: pick(['queue', 'strict']),
    firesEvents: chance(0.75),
  });
  try {
    for (let sources = pick([1, 2, 3]); sources > 0; sources--) ask(world, dice);
    const mischief = pick([0.1, 0.25, 0.45]);
    for (let step = 0; step < STORMY_STEPS; step++) {
      world.time += pick([1, 1, 1, 2, 4, 12]) * 60_000;
      if (chance(mischief)) meddle(world, dice);
      work(world, dice, { trouble: mischief, pace: 0.85 });
      if (chance(0.15)) pass(world, pick([0, 1, 2, 3, 4, 6]));
      else if (chance(0.8)) pass(world);
      if (chance(0.05)) settle(world);
    }
    for (let tick = 0, idle = 0; tick < CALM_TICKS && idle < 5; tick++) {
      world.time += 600_000;
      work(world, dice, { trouble: 0, pace: 1 });
      idle = pass(world).actions.length > 0 ? 0 : idle + 1;
    }
    settle(world);
    invariants.judgeRest(world);
  } catch (error) {
    throw new Error(`Seed ${seed}. ${error.message}`, { cause: error });
  }
  return world;
}

function pass(world, writes) {
  const earlier = act.worksOf(world);
  const decision = world.pass({
    writes,
    watch: (effect, item) => invariants.watchEffect(world, effect, item),
  });
  if (!decision.crashed && decision.actions.length > 0) invariants.judgePass(world, decision, earlier);
  return decision;
}

/** A pass may finish what the one before began, but soon they must write nothing. */
function settle(world) {
  invariants.judgeStrangers(world);
  for (let passes = 0; pass(world).actions.length > 0; passes++)
    invariants.demand(12, passes < 8, 'passes keep writing');
  invariants.judgeSettled(world);
}

function ask(world, { pick }, supersedes) {
  const source = world.add({ by: 'maintainer', labels: ['spec-review'] });
  act.addRequirement(world, { source, supersedes });
  for (let more = pick([0, 1, 2]); more > 0; more--)
    act.addRequirement(world, { source, face: pick(['cart-api', 'tax-api']) });
}

/** Events arrive late, twice, out of order or never. Runs and checks end well or badly. */
function work(world, dice, { trouble, pace }) {
  const { chance, pick } = dice;
  for (const event of world.events.splice(0).reverse()) {
    if (!chance(pace)) world.events.push(event);
    else
      for (let copies = chance(trouble) ? pick([0, 2]) : 1; copies > 0; copies--) act.deliver(world, event);
  }
  for (const run of world.runs.filter(({ live }) => live)) {
    if (chance(pace)) act.begin(world, run);
    if (run.live && run.begun && chance(pace))
      act.finish(world, run, answerFor(world, run, { ...dice, trouble }));
  }
  for (const item of world.pulls.filter(({ state }) => state === 'open')) {
    const check = world.checks.get(item.pull.headSha);
    const byPerson = trouble > 0 && !world.firesEvents && chance(pace);
    if (check?.state === 'awaiting-approval' && byPerson) check.state = 'live';
    if (check?.state === 'live' && chance(pace))
      act.endChecks(
        world,
        item,
        chance(trouble * 1.5) ? pick(['test', 'build', 'regression', 'infra', 'none']) : null,
      );
    const report = chance(trouble) ? pick([null, 'incomplete']) : 'complete';
    if (item.enqueued && chance(pace))
      act.endQueue(world, item, { fault: chance(trouble) ? pick(['test', 'infra']) : null, report });
    else if (byPerson && !item.pull.draft && world.mergeStateOf(item) === 'clean') world.merge(item, report);
  }
  for (const run of world.mainChecks)
    if (run.state === 'live') [run.state, world.main.report] = ['ended', 'complete'];
  // Only a person mends a default branch whose tests do not load.
  if (world.main.report === 'incomplete' && (trouble === 0 || chance(0.2))) world.moveMain();
}

function answerFor(world, { agent, number }, { chance, pick, trouble }) {
  const bad = chance(trouble);
  if (bad && chance(0.3)) return undefined;
  if (agent === 'fix') return { pushes: !bad };
  if (agent === 'review') {
    const route = pick([undefined, undefined, 'bad_plan', 'intent_gap']);
    return bad ? { verdict: pick(['request-changes', 'request-changes', 'comment']), route } : {};
  }
  if (agent === 'plan') {
    const ids = act.idsOf(world, world.item(number)).filter((id) => !world.main.passing.has(id));
    const cuts = ids.map((id, at) => ({
      requirements: [id],
      paths: [pick(PATHS)],
      depends_on: at > 0 && chance(0.3) ? [`k${at - 1}`] : [],
    }));
    const asks =
      bad && chance(0.3)
        ? [{ text: 'ask', requirements: [], excluded: pick([undefined, 'url']) }]
        : undefined;
    return { cuts, asks, crashes: bad && chance(0.5) };
  }
  if (!bad) return {};
  const { scope = [] } = stateOf(world.item(number));
  return pick([
    ...['no-change', 'no-change', 'too-big', 'blocked'].map((outcome) => ({ outcome })),
    { outcome: 'spec-conflict', ids: [scope[0], pick([...world.requirements.keys()])].filter(Boolean) },
    { proves: [] },
    { proves: [] },
    { already_met: scope },
    { files: ['.github/workflows/ci.yml'] },
  ]);
}

function meddle(world, dice) {
  const { pick, chance } = dice;
  const open = world.issues.filter(({ state, author }) => state === 'open' && author.login !== 'stranger');
  const issue = pick(open) ?? world.add({ by: 'maintainer' });
  const pull = pick(world.pulls.filter(({ state }) => state === 'open'));
  const id = pick([...world.requirements.values()].filter(({ status }) => status === 'active'))?.id;
  const gap = open.find(({ labels }) => labels.includes('kind:gap') && labels.includes('ready-for-triage'));
  const { seq } = stateOf(issue);
  const managed = {
    source: 1,
    requirements: [id],
    paths: [],
    depends_on: [],
    order: 0,
    kind: 'bug',
    plan: 1,
    key: 'x',
    spec_merged_at: '',
  };
  pick([
    () => world.label(issue, pick(HAND_LABELS)),
    () => world.label(issue, pick(HAND_LABELS)),
    () => world.unlabel(issue, pick(issue.labels)),
    () => open.forEach((each) => ['blocked', 'needs-human'].forEach((label) => world.unlabel(each, label))),
    () => world.comment(issue, pick(COMMANDS), 'maintainer'),
    () => world.comment(issue, pick(COMMANDS), pick(['maintainer', 'helper'])),
    () => open.forEach((each) => world.comment(each, pick(COMMANDS), 'stranger')),
    () =>
      world.comment(
        issue,
        marked(
          ...pick([
            ['result', { seq, outcome: 'too-big' }],
            ['state', { seq: 99, admitted: true }],
          ]),
        ),
        'stranger',
      ),
    () => world.add({ by: 'stranger', body: marked('managed', managed) }),
    () => world.comment(issue, marked('result', { seq: Math.max(0, seq - 1), outcome: 'pushed' })),
    () => chance(0.4) && Object.assign(issue, { state: 'closed', reason: pick([undefined, 'declined']) }),
    () => world.requirements.size < 10 && ask(world, dice, chance(0.5) ? id : undefined),
    () => id && chance(0.4) && act.retire(world, id),
    () => world.requirements.size < 10 && act.addRequirement(world),
    () =>
      world.moveMain(
        [...world.main.passing].filter((other) => other !== id),
        pick(['complete', null]),
      ),
    () => gap && (world.unlabel(gap, 'ready-for-triage'), world.label(gap, 'ready-to-plan')),
    () => pull && Object.assign(pull, { conflict: true, enqueued: false }),
    () => pull && chance(0.5) && Object.assign(pull, { state: 'closed', enqueued: false }),
    () => pull && (chance(0.5) ? world.label(pull, 'needs-human') : world.unlabel(pull, 'needs-human')),
    () =>
      pull && world.checks.get(pull.pull.headSha)?.state === 'live' && world.checks.delete(pull.pull.headSha),
  ])();
}
