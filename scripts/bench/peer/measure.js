// One run of one side in a world of its own: checked, then cut into rows.
import { openWorld } from './world.js';

/** The time in which a step was running, and every request of any kind, between two moments. */
function between([from, to], steps, { github }) {
  const spans = steps.map(({ start, end }) => Math.max(0, Math.min(end, to) - Math.max(start, from)));
  const requests = github.requests.filter(({ start }) => start >= from && start < to);
  const origin = Math.max(from, steps[0].start);
  return {
    milliseconds: spans.reduce((sum, span) => sum + span),
    requests: requests.length,
    timeline: requests.map(({ start, method, path, status, body }) => {
      const operation = /(query|mutation)[^({]*/.exec(body?.query)?.[0] ?? '';
      return `${(start - origin).toFixed().padStart(6)} ms  ${status} ${method} ${path} ${operation}`;
    }),
  };
}

function demand(condition, problem, steps) {
  if (!condition) throw new Error(`${problem}\n${steps.map(({ log }) => log).join('')}`);
}

async function route(side, world) {
  const { steps, agent } = await side.route(world);
  demand(agent === world.agent, `${side.name} did not choose ${world.agent}.`, steps);
  return { '': between([0, Infinity], steps, world) };
}

async function run(side, world, { reached }) {
  const steps = await side.run(world);
  const { repo, number, agent, sandbox } = world;
  const marks = sandbox.marks();
  demand(marks.length === 2, `${side.name} did not run the model exactly once.`, steps);
  const thread = repo.thread(number);
  const finished = thread.comments.some(({ body }) => body.includes('fullsend:status:terminal'));
  demand(finished && reached(thread, repo), `${side.name} left the wrong state after ${agent}.`, steps);
  return {
    ', before the model': between([0, marks[0]], steps, world),
    ', after the model': between([marks[1], Infinity], steps, world),
  };
}

export async function measure(setting, trial) {
  const { side, scenario } = trial;
  const world = await openWorld(setting, trial);
  try {
    return await (scenario.reached ? run : route)(side, world, scenario);
  } finally {
    await world.close();
  }
}
