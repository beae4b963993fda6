// Runs its share of the matrix, one cell at a time, and sends each verdict to matrix.js.
import { realTimeout } from './clock.js';
import { problemsOf, resultOf } from './judge.js';
import { MACHINE_FAULTS } from './machine.js';
import { placesIn, REQUEST_FAULTS } from './requests.js';
import { SCENARIOS } from './scenarios.js';
import { openStage } from './stage.js';

const FAULTS = { ...REQUEST_FAULTS, ...MACHINE_FAULTS };
const RUN_LIMIT_MS = 180_000;

const { filters, share, shares, sabotage } = JSON.parse(process.argv[2]);

/** A filter is `SCENARIO FAULT PLACE`, or the start of that. `*` stands for any scenario or fault. */
function isWanted(...parts) {
  return filters.some((filter) => {
    const [scenario, fault, ...place] = filter.split(' ');
    const wanted = [scenario, fault, place.join(' ')];
    return parts.every((part, index) => !wanted[index] || ['*', part].includes(wanted[index]));
  });
}

async function healthyRun(name) {
  const stage = await openStage(SCENARIOS[name]);
  const { result, jobs } = await stage.run(stage.event);
  if (result !== 'success' || !stage.status(1)[0]?.body.includes('✅'))
    throw new Error(`${name} fails with no fault:\n${jobs.map(({ log }) => log).join('')}`);
  const healthy = { places: placesIn(stage.github.requests), wanted: resultOf(stage) };
  await stage.close();
  return healthy;
}

/** Makes the forge forget each marker of a write, so that nothing can be recognised as done. */
function forgetWrites({ github, repo }) {
  github.fault(() => {
    for (const comment of repo.state.items.flatMap(({ comments }) => comments))
      comment.body = comment.body.replace(/^<!-- fullsend:\w+-agent -->\n[^]*<!-- fullsend:write:.*\n/, '');
  }, {});
}

/** One run, with the fault at all these places. */
async function runWith({ scenario, fault, wanted }, places) {
  const stage = await openStage(scenario);
  if (sabotage) forgetWrites(stage);
  const trouble = Object.assign(await fault.arm(places, stage), { ridden: 'groupOf' in fault });
  const verdict = { problems: [], log: '' };
  const explain = (text) => (verdict.log += `${text}\n`);
  const limit = realTimeout(() => {
    throw new Error(`A run did not end: ${scenario.agent} at ${places.map(({ name }) => name).join(', ')}`);
  }, RUN_LIMIT_MS);
  for await (const problem of problemsOf(stage, { trouble, wanted, explain })) verdict.problems.push(problem);
  clearTimeout(limit);
  await Promise.all([stage.close(), trouble.close?.()]);
  return { verdict, struck: trouble.struck };
}

/** A place gets a run of its own if its group's run missed it, or failed. */
async function runGroup(row, places) {
  const send = (name, verdict) =>
    new Promise((sent) => process.send({ cell: `${row.name} ${name}`, ...verdict }, sent));
  const { verdict, struck } = await runWith(row, places);
  if (places.length === 1) {
    if (struck.size === 0) verdict.problems.push('The fault never struck.');
    await send(places[0].name, verdict);
    return verdict.problems.length === 0;
  }
  const passed = verdict.problems.length === 0;
  let blamed = false;
  for (const place of places) {
    if (passed && struck.has(place)) await send(place.name, verdict);
    else if (!(await runGroup(row, [place]))) blamed = true;
  }
  if (!passed && !blamed) await send(`all of ${places.map(({ name }) => name).join(', ')}`, verdict);
  return passed;
}

let count = 0;
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (!isWanted(name)) continue;
  const { places, wanted } = await healthyRun(name);
  // Requests that run side by side come in any order, and every worker must count the groups alike.
  places.sort((one, other) => one.name.localeCompare(other.name));
  for (const [kind, fault] of Object.entries(FAULTS)) {
    const groups = new Map();
    for (const place of fault.places(places, scenario).filter((each) => isWanted(name, kind, each.name))) {
      const key = fault.groupOf?.(place) ?? place;
      groups.set(key, [...(groups.get(key) ?? []), place]);
    }
    for (const group of groups.values())
      if (count++ % shares === share)
        await runGroup({ name: `${name} ${kind}`, scenario, fault, wanted }, group);
  }
}
// A connection that was left hanging must not keep the worker.
process.exit(0);
