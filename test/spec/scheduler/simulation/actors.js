// What the agents, the checks and people do to the world. Each does as it is told: `history.js` throws the dice.
import { assignmentOf } from '../../../../src/spec/markers/assignment.js';
import { readMarker, readMarkers, specMarker } from '../../../../src/spec/markers/markers.js';
import { withMarkers } from '../../../../src/state/markers.js';
import { readState, stateMarker } from '../../../../src/state/state.js';
import { managedOf, marked, stateOf } from './world.js';

const STAGE_OF = { plan: 'plan', 'test-author': 'tests', code: 'code' };

export function addRequirement(world, { source, supersedes, face = 'cart-api' } = {}) {
  const id = `REQ-CART-${10_000 + world.requirements.size}`;
  world.requirements.set(id, {
    ...{ id, status: 'active', text: 'The cart shall add up.', sources: source ? [source.number] : [] },
    applies_to: { interfaces: [face], scopes: [] },
    relationships: supersedes ? [{ type: 'supersedes', target: supersedes }] : [],
  });
  if (supersedes) retire(world, supersedes);
  world.moveMain();
  return id;
}

export function retire(world, id) {
  world.requirements.get(id).status = 'retired';
  world.moveMain();
}

/** Turns a start into a live run. */
export function deliver(world, event) {
  const run = { ...event, live: true, createdAt: world.now };
  world.runs.push(run);
  return run;
}

/** The preflight. As in the workflow, the runs on one number take turns. */
export function begin(world, run) {
  if (run.begun || world.runs.some((other) => other.live && other.begun && other.number === run.number))
    return;
  const item = world.item(run.number);
  const stage = STAGE_OF[run.agent];
  const task = stage
    ? assignmentOf(item, stage)
    : item.state === 'open' && item.pull && { head: item.pull.headSha };
  Object.assign(run, task ? { begun: task } : { live: false });
}

/** `answer` is what the agent found. Without one the run dies. */
export function finish(world, run, answer) {
  const item = world.item(run.number);
  const { seq, head } = run.begun;
  run.live = false;
  const stale = head ? head !== item.pull.headSha : seq !== stateOf(item).seq;
  if (!answer || stale || item.state !== 'open') return;
  const act = { plan, 'test-author': build, code: build, review, fix }[run.agent];
  act(world, item, { ...answer, agent: run.agent });
}

/** What a plan has to place: the source's active IDs, or a gap's. */
export function idsOf(world, source) {
  const own = [...world.requirements.values()].filter(({ sources }) => sources.includes(source.number));
  const ids = [...own.map(({ id }) => id), ...(readMarker('gap', source)?.requirements ?? [])];
  return ids.filter((id) => world.requirements.get(id).status === 'active');
}

function plan(world, source, { cuts, asks, kind = 'feature', crashes }) {
  const { seq } = stateOf(source);
  const requirements = idsOf(world, source);
  const unproven = requirements.filter((id) => !world.main.passing.has(id));
  const issues = (cuts ?? unproven.map((id) => ({ requirements: [id] }))).map((cut, order) => {
    const managed = {
      source: source.number,
      paths: [],
      depends_on: [],
      order,
      kind,
      plan: seq,
      key: `k${order}`,
    };
    const body = marked('managed', { ...managed, spec_merged_at: source.createdAt, ...cut });
    world.add({ body, labels: ['queued', 'kind:managed'] });
    return managed.key;
  });
  const first =
    readMarkers('link', source)[0]?.asks ?? requirements.map((id) => ({ text: 'ask', requirements: [id] }));
  if (!crashes)
    world.comment(source, marked('link', { plan: seq, requirements, issues, asks: asks ?? first }));
}

function build(world, issue, { agent, outcome = 'pushed', proves, files = ['src/cart.js'], ...more }) {
  const { seq, branch, scope } = stateOf(issue);
  if (outcome === 'pushed') {
    const open = world.pulls.find(({ state, pull }) => state === 'open' && pull.headRef === branch);
    const item = open ?? world.add({ pull: { headRef: branch, draft: true }, base: world.main.sha, issue });
    world.push(item, { by: agent, files, proves: proves ?? scope });
  }
  world.comment(issue, marked('result', { seq, outcome, ...more }));
}

function review(world, item, { verdict = 'approve', route }) {
  const head = item.pull.headSha;
  if (readState(item, 'review').memory?.head === head) return;
  const memory = { version: 1, outcome: 'x', head, patch: 'x', verdict, findings: [] };
  const markers = [stateMarker(item, 'review', { memory }).marker];
  if (route)
    markers.push(specMarker('result', { seq: 0, outcome: route, head_sha: head, question: 'Which?' }));
  item.comments = item.comments.filter(({ body }) => !body.includes('state:v1:review'));
  world.comment(item, withMarkers(markers, ''));
  item.approved = verdict === 'approve' && head;
  if (item.approved) world.label(item, 'ready-for-merge');
  if (verdict === 'request-changes' && !route)
    world.events.push({ number: item.number, agent: 'fix', cause: '' });
}

function fix(world, item, { pushes = true }) {
  const rounds = (readState(item, 'fix').rounds ?? 0) + 1;
  if (rounds > 5) return;
  world.comment(item, withMarkers([stateMarker(item, 'fix', { rounds }).marker], ''));
  if (pushes) world.push(item, { conflict: false, base: item.conflict ? world.main.sha : item.base });
}

/** Ends the checks of a pull request's head. `fault` is null for green, and `none` for no result. */
export function endChecks(world, item, fault = null) {
  const sha = item.pull.headSha;
  const stage = item.pull.draft && item.by === 'test-author' ? 'red-first' : 'full';
  const result = fault === 'none' ? undefined : resultOf({ sha, stage, fault });
  Object.assign(world.checks.get(sha), { state: 'ended', result });
  if (!fault) item.issue.testsPassed = true;
}

/** The merge queue's verdict. */
export function endQueue(world, item, { fault = null, report } = {}) {
  const result = resultOf({ sha: world.newSha(), stage: 'full', fault });
  world.queueChecks.set(item.number, { state: 'ended', createdAt: world.now, result });
  item.enqueued = false;
  if (!fault) world.merge(item, report);
}

function resultOf({ sha, stage, fault }) {
  return { version: 1, sha, stage, outcome: fault ? 'red' : 'green', fault, req: [] };
}

export function worksOf(world) {
  return world.issues.flatMap((issue) => {
    const managed = managedOf(issue);
    return managed ? [{ issue, managed, state: stateOf(issue), open: issue.state === 'open' }] : [];
  });
}
