import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beginJob, startsWorkflow } from './actions/job.js';
import { loadOnce } from './load-once.js';
import { UNDER_JEST } from './machine.js';
import { parseYaml } from './remembered.js';

const { startStep } = await loadOnce('actions/step.js');

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const MOST_RUNS = 60;

/** A stand-in for the Actions runner, on a fake GitHub. README.md is its guide. */
export function createRunner(github, defaults = {}) {
  function start(event, options = {}) {
    const merged = Object.fromEntries(
      ['inputs', 'env', 'secrets', 'permissions'].map((key) => [key, { ...defaults[key], ...options[key] }]),
    );
    return startJob(github, event, { ...defaults, ...options, ...merged });
  }

  /** Takes events off the queue up to the first that the caller workflow listens for. */
  function next() {
    while (github.events.length > 0) {
      const event = github.events.shift();
      const forms =
        event.name === 'pull_request' ? [event, { ...event, name: 'pull_request_target' }] : [event];
      const heard = forms.find((form) => startsWorkflow(github.site, form));
      if (heard) return heard;
    }
    return undefined;
  }

  async function drain(options) {
    const results = [];
    for (let event = next(); event; event = next()) {
      if (results.length === MOST_RUNS)
        throw new Error(`Still not quiet after ${results.map((result) => result.trigger).join(', ')}`);
      results.push(await start(event, options).done);
    }
    return results;
  }

  return { start, next, drain, run: (event, options) => start(event, options).done };
}

function startJob(github, event, { actionDir = PROJECT, node = process.execPath, post = true, ...options }) {
  const { warm = UNDER_JEST } = options;
  const action = parseYaml(readFileSync(join(actionDir, 'action.yml'), 'utf8'));
  const job = beginJob(github.site, event, { ...options, action, node });
  const launch = (name, state) =>
    startStep({
      job,
      node,
      name,
      file: join(actionDir, action.runs[name]),
      state,
      spawn: options.spawn,
      warm,
    });
  const firstRequest = github.requests.length;
  let step = launch('main');
  let cancelled = false;

  async function finish() {
    const main = await step.done;
    if (post && action.runs.post) step = launch('post', main.state);
    const steps = [...new Set([main, await step.done])];
    const failed = steps.some(({ code }) => code !== 0);
    const conclusion = cancelled ? 'cancelled' : failed ? 'failure' : 'success';
    job.end(conclusion);
    const all = (key) => steps.flatMap((each) => each[key]);
    return {
      ...main,
      trigger: [event.name, event.payload.action].filter(Boolean).join('.'),
      runId: job.runId,
      conclusion,
      post: steps[1],
      log: all('log').join(''),
      summary: all('summary').join(''),
      errors: all('errors'),
      warnings: all('warnings'),
      masks: all('masks'),
      requests: github.requests.slice(firstRequest),
    };
  }

  return {
    runId: job.runId,
    done: finish(),
    kill: () => step.kill(),
    cancel() {
      cancelled = true;
      step.cancel();
    },
  };
}
