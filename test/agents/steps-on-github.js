import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { apply } from '../../src/effects/apply.js';
import { connectGitHub } from '../../src/forge/github/connect.js';
import { Clone } from '../../src/git/clone.js';
import { Git } from '../../src/git/git.js';
import { readState } from '../../src/state/state.js';
import { Trace } from '../../src/trace/trace.js';
import { startGitHub } from '../world/github.js';
import { BUILTIN, configure, REPO } from './fixtures.js';

const PERSON = { login: 'maintainer', bot: false };
const log = { info() {}, warn() {}, error() {} };

/** An agent's two steps over the fake GitHub and real git, with the test's result standing in for the model. */
export function stepsOnGitHub(agent, steps, repoOptions) {
  const world = { yaml: '', gather, complete, publish };
  let directory;

  beforeEach(async () => {
    directory = await mkdtemp(join(tmpdir(), 'steps-'));
    world.yaml = '';
    world.github = await startGitHub();
    world.repo = world.github.addRepo(REPO, repoOptions);
  });

  afterEach(async () => {
    await rm(directory, { recursive: true, force: true });
    await world.github.close();
  });

  async function contextFor(number, request) {
    const forge = connectGitHub({ ...world.repo.connection(), onSecret() {}, log }).writer(agent);
    const thread = await forge.thread(number);
    const git = new Git(directory, { PATH: process.env.PATH });
    return {
      ...(await configure(agent, world.yaml, world.files)),
      request: { agent, role: agent, number, cause: 'event', actor: PERSON, ...request },
      forge,
      clone: await Clone.create(git, () => forge.remote()),
      trustedSha: world.repo.sha('main'),
      thread,
      builtinDir: BUILTIN,
      state: readState(thread, agent),
    };
  }

  async function gather(number, request) {
    return steps.gather(await contextFor(number, request));
  }

  /** The outcome of a run that gave this result. */
  async function complete(number, result) {
    const context = await contextFor(number);
    const { start } = await steps.gather(context);
    const id = randomBytes(8).toString('hex');
    return { id, repo: REPO, request: context.request, start, ending: { status: 'completed' }, result };
  }

  async function publish(outcome) {
    const context = await contextFor(outcome.request.number);
    const plan = await steps.plan(outcome, context);
    await apply(plan.effects, {
      ...context,
      run: { id: outcome.id, agent },
      secrets: [],
      log,
      trace: new Trace(),
    });
    return plan;
  }

  return world;
}
