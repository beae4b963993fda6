import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { loadConfig, type Config } from '../config/config.js';
import { sourcesOnDisk } from '../config/files.js';
import { FullsendError } from '../domain/errors.js';
import { Clone } from '../git/clone.js';
import { Git } from '../git/git.js';
import { evidenceAt } from '../spec/agents/requirements.js';
import { runChecks } from '../spec/checks/check.js';
import { artifactName, CHECKS_WORKFLOW } from '../spec/checks/published.js';
import { describeActions, schedule } from '../spec/scheduler/pass.js';
import { squash } from './sample.js';
import { deliverHandoffs, type Scene } from './scene.js';

/** Far more than any one stretch of the loop takes. */
const MAX_PASSES = 40;

/** Stands in for GitHub Actions: it runs the checks on each new commit, and wakes the scheduler. */
export class SpecStage {
  private readonly checked = new Set<string>();

  private constructor(
    private readonly scene: Scene & { git: Git },
    private readonly config: Config,
    private readonly clone: Clone,
  ) {}

  static async open(scene: Scene & { git: Git }): Promise<SpecStage> {
    const { host, forge, git } = scene;
    const fullsendDir = join(git.directory, '.fullsend');
    const { config } = await loadConfig(sourcesOnDisk({ ...host, fullsendDir, token: () => undefined }));
    const clone = await Clone.create(new Git(join(host.scratch, 'board.git'), host.environment), () =>
      forge.remote(),
    );
    return new SpecStage(scene, config, clone);
  }

  /** Lets everything happen that needs no person. */
  async settle(): Promise<void> {
    for (let pass = 0; pass < MAX_PASSES; pass++) if (!(await this.turn())) return;
    throw new Error('The scheduler never came to rest.');
  }

  /** The checks, one pass, and the agents that it starts. Returns whether the pass wrote anything. */
  async turn(): Promise<boolean> {
    const { scene, config, clone } = this;
    const { forge, host, narrator } = scene;
    await this.check({ sha: (await forge.trustedFiles()).sha, branch: forge.defaultBranch });
    for (const { number, pull } of await (await forge.board()).openPulls())
      if (pull) await this.check({ sha: pull.headSha, branch: pull.headRef, pull: number });

    const { actions, failures } = await schedule({ ...host, forge, clone, config });
    if (failures.length > 0) throw new FullsendError('The scheduler could not finish.', failures.join(' '));
    const lines = describeActions(actions);
    if (lines.length === 0) return false;
    narrator.heading('The scheduler');
    for (const line of lines) narrator.say(`  ${line}`);
    await deliverHandoffs(scene);
    return true;
  }

  async merge(number: number): Promise<void> {
    const { forge, git } = this.scene;
    const { title, pull } = await forge.subject(number);
    await squash(git, pull?.headRef ?? '', `${title} (#${number})`);
    await forge.merge(number);
  }

  private async check({ sha, branch, pull }: { sha: string; branch: string; pull?: number }): Promise<void> {
    if (this.checked.has(sha)) return;
    this.checked.add(sha);
    const { forge, host, narrator, git: origin } = this.scene;
    const git = new Git(await mkdtemp(join(host.scratch, 'checks-')), host.environment);
    await git.run(['clone', '--quiet', '--branch', branch, origin.directory, '.']);
    const { check, evidence, problems } = await runChecks({
      ...{ git, forge, pull, settings: this.config.spec_loop, environment: host.environment },
      ...(pull ? { event: 'pull', base: (await forge.trustedFiles()).sha } : { event: 'push' }),
      baseEvidence: (base) => evidenceAt(forge, { sha: base, branch: forge.defaultBranch }),
      log: { ...host.log, info: () => undefined },
    });
    forge.addCheckRun({
      ...{ workflow: CHECKS_WORKFLOW, sha, branch, event: pull ? 'pull_request' : 'push' },
      artifacts: {
        [artifactName('check', sha)]: JSON.stringify(check),
        [artifactName('evidence', sha)]: JSON.stringify(evidence),
      },
    });
    narrator.heading(
      `The ${check.stage} checks on ${pull ? `#${pull}` : branch} at ${sha.slice(0, 7)} are ${check.outcome}`,
    );
    const rows = Object.entries(evidence.requirements).map(([id, { status }]) => `${id}: ${status}`);
    for (const line of [...problems, ...rows]) narrator.say(`  ${line}`);
  }
}
