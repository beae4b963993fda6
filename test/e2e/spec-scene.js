// The spec demo's repository on the fake GitHub, with the bundled action in all three workflows.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RUN_NAME } from '../../src/setup/init/spec-loop.js';
import { createRunner } from '../world/actions.js';
import { startGitHub } from '../world/github.js';
import { createRun, endRun } from '../world/github/model/runs.js';
import { filesIn, PROJECT, runsOf } from './scene.js';

const SAMPLE = join(PROJECT, 'builtin/demo/spec');
const CHECKS = 'fullsend-spec-check.yml';
const READ = { actions: 'read', contents: 'read', issues: 'read', 'pull-requests': 'read' };

export const SPEC_CHANGE = {
  branch: 'spec/healthy',
  files: filesIn(join(SAMPLE, 'change')),
  body: readFileSync(join(SAMPLE, 'pull.md'), 'utf8'),
};

export async function openSpecScene({ action, merge, files }) {
  const github = await startGitHub();
  const sample = filesIn(join(SAMPLE, 'repository'));
  const templates = filesIn(join(PROJECT, 'workflows'));
  const repo = github.addRepo('acme/health', {
    strict: merge === 'strict',
    files: {
      ...sample,
      '.fullsend/config.yaml': sample['.fullsend/config.yaml']
        .replace('merge: strict', `merge: ${merge}`)
        .replace(/status_notifications:\n.*\n/, ''),
      '.github/workflows/fullsend.yml': `run-name: "${RUN_NAME}"\n${templates['fullsend.yml']}`,
      [`.github/workflows/${CHECKS}`]: templates[CHECKS],
      ...files,
    },
  });
  const agents = createRunner(github, action?.(github));
  const checked = new Set();
  const history = [];

  /** Runs one step as a run of another workflow than the agents'. */
  async function step(runner, { file, event, options, ...fields }) {
    const actor = github.site.account('maintainer');
    const within = createRun(repo.state, {
      name: file,
      file,
      actor,
      event: event.name,
      status: 'in_progress',
      ...fields,
    });
    const repository = { full_name: 'acme/health', default_branch: 'main' };
    const result = await runner.run(
      { ...event, payload: { repository, ...event.payload } },
      { ...options, within, post: false },
    );
    endRun(within, result.conclusion);
    return result;
  }

  /** The clone stands in for actions/checkout. */
  async function check(headSha, event, fields) {
    if (checked.has(headSha)) return;
    checked.add(headSha);
    const workspace = mkdtempSync(join(github.site.directory, 'checkout-'));
    const origin = repo.git(['rev-parse', '--absolute-git-dir']).toString().trim();
    for (const args of [
      ['clone', '-q', origin, '.'],
      ['checkout', '-q', headSha],
    ])
      execFileSync('git', args, { cwd: workspace, env: { PATH: process.env.PATH } });
    const options = {
      inputs: { command: 'spec-check' },
      env: { GITHUB_WORKSPACE: workspace },
      permissions: READ,
    };
    const { errors, conclusion } = await step(createRunner(github), {
      file: CHECKS,
      event,
      options,
      headSha,
      ...fields,
    });
    history.push([`checks on ${event.name}: ${conclusion}`, ...errors].join(' '));
  }

  async function checkHeads() {
    const main = repo.sha('main');
    await check(main, { name: 'push', payload: { after: main } });
    for (const pull of repo.state.items.filter(({ headSha, state }) => headSha && state === 'open')) {
      const pull_request = { number: pull.number, head: { sha: pull.headSha }, base: { sha: main } };
      await check(pull.headSha, { name: 'pull_request', payload: { pull_request } }, { pull });
    }
  }

  return {
    github,
    repo,
    /** Each check, and each agent that did something. */
    history,

    /** Runs checks, agents and scheduler in turn until the scheduler has nothing to do. */
    async settle() {
      for (let passes = 0; passes < 20; passes++) {
        await checkHeads();
        const results = await agents.drain();
        history.push(
          ...runsOf(results).filter((run) => !run.endsWith('skipped')),
          ...results.flatMap(({ errors }) => errors),
        );
        await checkHeads();
        const options = { inputs: { command: 'spec-schedule' } };
        const { log, errors } = await step(agents, {
          file: 'fullsend-spec-schedule.yml',
          event: { name: 'schedule' },
          options,
        });
        if (errors.length > 0) throw new Error(errors.join('\n'));
        if (log.includes('There is nothing to do.')) return;
      }
      throw new Error(`The scheduler never came to rest: ${history.join(', ')}`);
    },

    /** Stands in for the queue, but checks the squashed commit just after main has taken it and not before. */
    async mergeFromQueue(number) {
      const base_sha = repo.sha('main');
      repo.merge(number, { method: 'squash' });
      const [head_sha, branch] = [repo.sha('main'), `gh-readonly-queue/main/pr-${number}-${base_sha}`];
      const merge_group = { base_sha, head_sha, head_ref: `refs/heads/${branch}` };
      await check(head_sha, { name: 'merge_group', payload: { merge_group } }, { branch });
    },
  };
}
