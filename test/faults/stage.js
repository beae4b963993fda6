// A scenario's world, and the means of running its workflow there with something going wrong.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { openScene, PROJECT } from '../e2e/scene.js';
import { createWorkflowRunner } from '../world/workflows.js';
import { hurry } from './clock.js';
import { spawnInProcess } from './in-process.js';
import { stallIn } from './scenarios.js';

/** A small tmpfs that only this worker can see. It is each runner's disk. */
export const DISK = process.env.FAULTS_DISK;

/** Notes that the fault has struck, and whether the agent had done its work by then. */
export function strike(trouble, place, { github, workflows }) {
  const asked = github.requests.filter(({ kind }) => kind === 'artifact').map(({ path }) => path);
  // An outcome that has not left the Run job's machine goes with it.
  trouble.followsAgent ??= asked.some((path) => !workflows || path.endsWith('ListArtifacts'));
  trouble.struck.add(place);
}

export async function openStage({ agent, script, config, files, app, workflows, begin }) {
  const scene = await openScene({
    config: { agents: [], ...config },
    labels: ['paging'],
    files: {
      ...(workflows && {
        '.github/workflows/fullsend.yml': readFileSync(join(PROJECT, 'workflows/fullsend-isolated.yml')),
      }),
      ...files,
      [`.fullsend/dummy/${agent}.sh`]: `${stallIn('stall-agent')}\n${script}`,
    },
  });
  const { github, actions } = scene;
  const { directory } = github.site;
  const disk = mkdtempSync(join(DISK, 'cell-'));
  const tally = join(directory, 'tally');
  writeFileSync(tally, '');
  const { appId, privateKey } = app ? github.addApp() : {};
  begin(scene);
  const event = actions.next();
  github.takeEvents();

  /** The runner keeps its command files on the same disk as its temporary folder. */
  function onDisk(env) {
    const temp = join(disk, basename(dirname(env.RUNNER_TEMP)));
    mkdirSync(temp, { recursive: true });
    for (const path of [env.GITHUB_STATE, env.GITHUB_OUTPUT, env.GITHUB_STEP_SUMMARY]) {
      const moved = `${temp}-${basename(path)}`;
      writeFileSync(moved, '');
      rmSync(path);
      symlinkSync(moved, path);
    }
    return { ...env, RUNNER_TEMP: temp, TALLY: tally };
  }

  function optionsFor(trouble) {
    function start(node, args, options) {
      const env = onDisk(options.env);
      const isPost = 'STATE_started' in env;
      if (!isPost)
        Object.assign(env, trouble.env, trouble.programs && { PATH: `${trouble.programs}:${env.PATH}` });
      const child =
        !isPost && trouble.isReal?.() ? spawn(node, args, { ...options, env }) : spawnInProcess(env);
      if (!isPost) trouble.watch?.(child);
      // An outage ends with the step that met it.
      return child.once('close', () => trouble.struck?.size && !trouble.ridden && github.clearFaults());
    }
    return { spawn: start, inputs: app && { 'app-id': appId, 'private-key': privateKey } };
  }

  /** Gives `{ result, jobs, rerunFailed }`, also for the one-step action. */
  async function run(cause, trouble = {}) {
    if (workflows) {
      const ran = await createWorkflowRunner(github).run(cause, optionsFor(trouble));
      return { ...ran, rerunFailed: () => ran.rerunFailed(optionsFor({})) };
    }
    const job = await actions.run(cause, optionsFor(trouble));
    return { result: job.conclusion, jobs: [job], rerunFailed: () => run(cause) };
  }

  return {
    ...scene,
    agent,
    workflows,
    event,
    run,
    directory,
    disk,
    scriptRuns: () => readFileSync(tally, 'utf8').split('\n').length - 1,
    async close() {
      hurry(false);
      rmSync(disk, { recursive: true, force: true });
      await scene.close();
    },
  };
}
