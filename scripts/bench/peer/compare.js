// Runs the sides in turns and prints the table. launch.js starts it.
import { go } from './go.js';
import { measure } from './measure.js';
import { oneStep, threeJobs } from './ours.js';
import { cacheWithStandIn } from './sandbox.js';
import { AGENTS, ROUTES } from './scenarios.js';

const TARGET = 0.5;
const HEADINGS = '        Go |  ours, one step        |  ours, three jobs';
const SCENARIOS = [
  ...Object.entries(ROUTES).map(([kind, each]) => ({ ...each, name: 'route', title: `route, ${kind}` })),
  ...Object.entries(AGENTS).map(([agent, each]) => ({ ...each, agent, name: agent, title: agent })),
];

const given = JSON.parse(process.argv[2]);
const setting = { ...given, cache: cacheWithStandIn(given) };

/** For each side, its rounds. Who goes first changes with every round. */
async function inTurns(sides, trial, rounds) {
  const results = new Map(sides.map((side) => [side, []]));
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 ? sides.toReversed() : sides)
      results.get(side).push(await measure(setting, { ...trial, side }));
  }
  return results;
}

function cells(rounds, theirs) {
  return ['milliseconds', 'requests'].map((key) => {
    const [value, other] = [rounds, theirs].map((each) => Math.min(...each.map((round) => round[key])));
    const figure = value.toFixed().padStart(key === 'requests' ? 3 : 6);
    if (rounds === theirs) return figure;
    const missed = value / other > TARGET;
    if (missed) process.exitCode = 1;
    return `${figure} ${(value / other).toFixed(2)}${missed ? '*' : ' '}`;
  });
}

function printRows({ title }, results) {
  for (const part of Object.keys(results.get(go)[0])) {
    const columns = [...results.values()].map((rounds) => rounds.map((round) => round[part]));
    const line = columns.map((rounds) => cells(rounds, columns[0]).join(' ')).join(' |');
    console.log(`  ${(title + part).padEnd(30)}${line}`);
    if (setting.requests) console.log(columns.map(([{ timeline }]) => `${timeline.join('\n')}\n`).join('\n'));
  }
}

console.log(`Milliseconds and requests, each with its share of Go's. * is over ${TARGET}.`);
const { names, rounds } = setting;
for (const latencyMs of setting.latency.map(Number)) {
  console.log(`\n${`At ${latencyMs} ms a request`.padEnd(32)}${HEADINGS}`);
  for (const scenario of SCENARIOS.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const sides = scenario.reached ? [go, oneStep, threeJobs] : [go, oneStep];
    printRows(scenario, await inTurns(sides, { scenario, latencyMs }, rounds));
  }
}
