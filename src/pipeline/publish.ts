import { adviceOnly } from '../agents/outsider.js';
import { UNCONCERNED } from '../agents/steps.js';
import type { Config } from '../config/config.js';
import { loadHarness, type Harness } from '../config/harness.js';
import { isRemote } from '../config/remote/address.js';
import { securityOf } from '../config/security.js';
import type { Plan } from '../domain/effect.js';
import { FullsendError } from '../domain/errors.js';
import { sameName } from '../domain/names.js';
import { OVERTAKEN, SECURITY_STOP, type Outcome } from '../domain/outcome.js';
import { isAutomatic } from '../domain/request.js';
import type { Thread } from '../domain/thread.js';
import { apply } from '../effects/apply.js';
import type { Receipt } from '../effects/receipt.js';
import { whyNotAgain } from '../effects/repeats.js';
import type { Forge } from '../forge/forge.js';
import { configGate } from '../route/gates.js';
import { runPostScript } from '../run/scripts/post-script.js';
import type { Site } from '../run/site.js';
import { prepareHarness } from '../run/project.js';
import { momentMarkers, recordedMoment } from '../state/moment.js';
import { redact } from '../text/secrets.js';
import { withEarlierTitle } from './hygiene/cut.js';
import type { Job } from './job.js';
import { openSite } from './scripts/site.js';
import type { Finish } from './status/status.js';
import { stepContext, stepsFor } from './steps.js';
import { tracedPhase } from './tracing.js';

/** What an outcome would do to the forge as it stands now. */
export interface Proposal {
  outcome: Outcome;
  plan: Plan;
  thread: Thread;
  site: Site;
  forge: Forge;
  /** Why the plan is empty: the outcome has been published before. */
  repeat?: string | undefined;
}

/** A run that failed before its agent started, or that was cancelled, leaves nothing but its status. */
export function hasWorkToPublish({ ending, metrics }: Outcome): boolean {
  if (ending.code === OVERTAKEN) return false;
  if (ending.code === SECURITY_STOP) return true;
  return ending.status === 'failed' ? metrics.runtime !== undefined : ending.status !== 'cancelled';
}

/** Writes nothing to the forge: this is all that a dry run does with an outcome. */
export async function propose(outcome: Outcome, job: Job): Promise<Proposal> {
  const { request } = outcome;
  const { config, sources } = job.project;
  if (!sameName(outcome.repo, job.forges.control.repo)) {
    throw new FullsendError(
      `This outcome belongs to ${outcome.repo}, not ${job.forges.control.repo}.`,
      'Publish it there.',
    );
  }
  const { harness } = await loadHarness(request.agent, config, sources, request.event, request);
  if (isRemote(harness.post_script ?? '')) await prepareHarness(job.project, request);
  return tracedPhase('plan', { outcome, job }, async () => {
    const thread = await job.forges.reader(harness.role).thread(request.number);
    const site = await openSite(job, {
      ...outcome,
      harness,
      thread,
      head: outcome.start?.headSha,
      dryRun: false,
    });
    const steps = stepsFor(site);
    const context = stepContext(site, withEarlierTitle(thread, request.asOf ?? recordedMoment([thread])));
    const repeat = whyNotAgain(outcome, thread);
    const wanted = repeat ? { effects: [] } : escalated(await steps.plan(outcome, context), outcome, harness);
    const plan = withoutDeadEnds(request.outsider ? adviceOnly(wanted) : wanted, config);
    for (const warning of plan.warnings ?? []) job.log.warn(await redact(warning, job.secrets));
    return {
      outcome,
      plan,
      thread,
      site,
      repeat,
      forge: job.forges.writer(harness.role, repeat ? [] : steps.filingTargets?.(outcome, config)),
    };
  });
}

function escalated(plan: Plan, { ending }: Outcome, harness: Harness): Plan {
  const label = ending.code === SECURITY_STOP && securityOf(harness).reviewLabel;
  return label ? { ...plan, effects: [...plan.effects, { kind: 'labels', add: [label], remove: [] }] } : plan;
}

/** A hand-off to an agent that is switched off would only cost a runner, unless a trigger may want its event. */
function withoutDeadEnds(plan: Plan, config: Config): Plan {
  if (config.agents.some(({ source, trigger }) => source ?? trigger)) return plan;
  return {
    ...plan,
    effects: plan.effects.filter((effect) => effect.kind !== 'handoff' || !configGate(effect.to, config)),
  };
}

export function publish({ outcome, plan, thread, site, forge }: Proposal, job: Job): Promise<Receipt[]> {
  const { clone, secrets, log, url } = job;
  const run = { id: outcome.id, agent: outcome.request.agent, handoffKey: outcome.request.handoffKey, url };
  const runScript = () => runPostScript(outcome, site);
  return tracedPhase('apply', { outcome, job }, (trace) =>
    apply(plan.effects, {
      forge,
      clone,
      thread,
      run: { ...run, markers: momentMarkers(outcome.request, thread) },
      config: job.project.config,
      runScript,
      secrets,
      log,
      trace,
    }),
  );
}

/** The agents whose name also names their work. */
const NOUNS = new Set(['triage', 'review', 'fix', 'retro']);

/** How a run ends if its proposal is published. */
export function finishOf(
  { ending, request }: Outcome,
  proposal: Proposal | undefined,
): Pick<Finish, 'result' | 'detail' | 'quiet'> {
  if (proposal?.repeat) return { result: 'skipped', detail: proposal.repeat };
  if (ending.status === 'failed') {
    const work = NOUNS.has(request.agent) ? request.agent : 'work';
    return { result: 'failure', detail: `The ${work} did not happen. ${ending.reason ?? ''}` };
  }
  const { failure, summary } = proposal?.plan ?? {};
  if (failure) return { result: 'failure', detail: failure };
  return {
    result: ending.status === 'completed' ? 'success' : ending.status,
    detail: ending.reason ?? summary,
    ...(ending.code === UNCONCERNED && isAutomatic(request) && { quiet: true }),
  };
}
