import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { steps } from '../../../src/agents/review/steps.js';
import { loadConfig } from '../../../src/config/config.js';
import { directoryReader } from '../../../src/config/files.js';
import { loadHarness } from '../../../src/config/harness.js';
import { apply } from '../../../src/effects/apply.js';
import { LocalForge } from '../../../src/forge/local/local-forge.js';
import { Clone } from '../../../src/git/clone.js';
import { Git } from '../../../src/git/git.js';
import { currentText, findSticky } from '../../../src/state/markers.js';
import { Trace } from '../../../src/trace/trace.js';
import { numberedLines } from '../../git/scratch-repo.js';

const builtin = directoryReader(fileURLToPath(new URL('../../../builtin', import.meta.url)));
const log = { info() {}, warn() {}, error() {} };
const newId = () => randomBytes(8).toString('hex');

const APP = numberedLines(60);
/** Lines 27 to 33 are in its hunk. */
export const CHANGED_APP = APP.replace('line 30;', 'first();');
export const APPROVE = { action: 'approve', summary: 'Sound.' };

export function finding(quote, more) {
  return {
    severity: 'high',
    category: 'correctness',
    file: 'app.js',
    quote,
    description: `Why ${quote}`,
    ...more,
  };
}

export const requestChanges = (...findings) => ({ action: 'request-changes', findings });

/** A pull request on the local forge, with the review's steps run on it as the pipeline runs them. */
export async function openPull(repo, options = {}) {
  const { base, head = { 'app.js': CHANGED_APP }, branch = 'topic', labels, configText, settings } = options;
  repo.commit({ 'app.js': APP, 'other.js': 'untouched();\n', ...base });
  repo.git('switch', '--quiet', '--create', branch);
  repo.commit(head);
  const git = new Git(repo.directory, repo.env);
  const forge = await LocalForge.open(git);
  const issue = forge.openIssue({ title: 'Call first', body: 'It is never called.', labels: ['area/api'] });
  const { number } = await forge.openPull({ title: 'Call it', body: `Closes #${issue.number}`, labels });
  const read = async (path) => (path === 'config.yaml' ? configText : undefined);
  const sources = { repo: read, builtin, label: '.fullsend' };
  const { config } = await loadConfig(sources);
  const { harness } = await loadHarness('review', config, sources);

  /** Each step gets a fresh clone, as when publishing happens on another machine. */
  async function context(request) {
    const clone = await Clone.create(git.at(join(repo.folder, newId())), () => forge.remote());
    const thread = await forge.thread(number);
    Object.assign(thread.pull, pull.overrides);
    const trustedSha = await clone.fetch('refs/heads/main');
    return {
      request,
      config,
      harness,
      settings: { ...harness.env.runner, ...settings },
      forge,
      clone,
      trustedSha,
      thread,
    };
  }

  const pull = {
    forge,
    number,
    /** What the local forge cannot be: a draft, a fork. */
    overrides: {},
    gather: async (request) => steps.gather(await context({ cause: 'event', ...request })),
    async outcome(result, more) {
      const request = { agent: 'review', cause: 'event', ...more };
      const { skip, code, start } = await pull.gather(request);
      const ending = skip ? { status: 'skipped', reason: skip, code } : { status: 'completed' };
      return { id: newId(), request, start, ending, result, metrics: {} };
    },
    /** `effects` stops after that many, as a crash would. */
    async publish(outcome, effects) {
      const given = await context(outcome.request);
      const plan = await steps.plan(outcome, given);
      const run = { id: outcome.id, agent: 'review' };
      await apply(plan.effects.slice(0, effects), { ...given, run, secrets: [], log, trace: new Trace() });
      return plan;
    },
    review: async (result, request) => pull.publish(await pull.outcome(result, request)),
    async seen() {
      const thread = await forge.thread(number);
      const text = (name) => findSticky(thread, name) && currentText(findSticky(thread, name));
      return {
        state: thread.state,
        labels: thread.labels.toSorted(),
        summary: text('review-agent'),
        risk: text('risk-assessment'),
        reviews: thread.pull.reviews.map(({ state }) => state),
        threads: thread.pull.lineThreads.map(({ line, resolved, comments }) => [
          line,
          resolved,
          comments.length,
        ]),
        handoffs: [...new Set(forge.dispatched.map(({ agent }) => agent))],
      };
    },
    rebase() {
      repo.git('switch', '--quiet', 'main');
      repo.commit({ 'app.js': `// one\n// two\n${APP}` });
      repo.git('rebase', '--quiet', 'main', branch);
    },
  };
  return pull;
}
