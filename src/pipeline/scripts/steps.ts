import { join } from 'node:path';
import type { Steps } from '../../agents/steps.js';
import type { Briefing } from '../../run/briefing.js';
import { AGENT_FAILED } from '../../run/inspector.js';
import { nameOf } from '../../run/harness-files.js';
import { prepareScript } from '../../run/scripts/execute.js';
import { isScript } from '../../run/scripts/host-scripts.js';
import { preparedFiles, runPreScript } from '../../run/scripts/pre-script.js';
import { checkOutForScript } from '../../run/scripts/repository.js';
import type { Site } from '../../run/site.js';

/** A user's scripts in the shape of built-in steps. `steps` does whatever they leave to us. */
export function withScripts(steps: Steps, site: Site): Steps {
  const { pre_script: pre, post_script: post, validation_loop: loop } = site.harness;
  return {
    ...steps,
    async gather(context) {
      // A missing script must fail now, not after the model has been paid.
      for (const script of [pre, loop?.script, post].filter(isScript)) await prepareScript(script, site);
      const gathered = await steps.gather(context);
      if ('skip' in gathered) return gathered;
      const { harness, thread, trustedSha } = context;
      const { pull } = thread;
      const commits = (!post || isScript(post)) && !harness.readonly_repo && !gathered.branch;
      const briefing = commits ? onBranch(gathered, pull ?? thread.repository.defaultBranch) : gathered;
      if (!isScript(pre)) return briefing;

      // The script holds a token that can write, and may run what it finds, so a fork's code is kept from it.
      const folder = join(site.workspace, 'target-repo');
      await checkOutForScript(folder, pull?.fork ? trustedSha : briefing.start.headSha, briefing, site);
      const { skip, outputs } = await runPreScript(pre, site);
      if (skip !== undefined) return { skip, outputs, start: briefing.start };
      return { ...briefing, outputs, prepared: await preparedFiles(folder, site) };
    },
    async plan(outcome, context) {
      if (!isScript(post)) return steps.plan(outcome, context);
      const { status, code } = outcome.ending;
      const due = status === 'completed' || code === AGENT_FAILED;
      return { effects: due ? [{ kind: 'script', name: nameOf(site.project, post) }] : [] };
    },
  };
}

/** Whether the agent's work matters is for the scripts to say, so it may commit and all is brought back. */
function onBranch(
  briefing: Briefing,
  on: string | { headRef: string; baseRef: string; baseSha: string },
): Briefing {
  const { start } = briefing;
  const {
    headRef: branch,
    baseRef,
    baseSha,
  } = typeof on === 'string' ? { headRef: on, baseRef: on, baseSha: start.headSha } : on;
  return {
    ...briefing,
    start: { ...start, baseSha, branch },
    branch,
    refs: { [`refs/remotes/origin/${baseRef}`]: baseSha, ...briefing.refs },
  };
}
