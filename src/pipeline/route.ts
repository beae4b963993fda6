import type { Config } from '../config/config.js';
import { directoryReader, type Sources } from '../config/files.js';
import type { Remote } from '../config/remote/remote.js';
import { FullsendError, messageOf } from '../domain/errors.js';
import type { ForgeEvent } from '../domain/event.js';
import { CONTROL_LABELS } from '../domain/labels.js';
import { includesName, sameName } from '../domain/names.js';
import type { Forge, TrustedFiles } from '../forge/forge.js';
import { commandOf } from '../route/command.js';
import { decide } from '../route/decide.js';
import { noRuns, type Decision } from '../route/decision.js';
import { fetchFacts, type Routable } from '../route/fetch-facts.js';
import { narrow } from '../route/narrow.js';
import { commandedAgent } from '../route/rules.js';
import { screen } from '../route/screen.js';
import { routeSummary } from '../route/summary.js';
import type { Log } from '../text/log.js';

export { routeOutputs } from '../route/outputs.js';

export interface RouteOptions {
  event: ForgeEvent;
  forge: Forge;
  fullsendDir: string;
  builtinDir: string;
  remote: Remote;
  appSet?: string | undefined;
  dryRun: boolean;
  /** The one agent that this workflow runs, if it is not for all. */
  only?: string | undefined;
  /** Becomes the identity that `mint_url` in config.yaml names. Absent where that key does not count. */
  viaMint?: ((url: string) => Forge) | undefined;
  log: Log;
}

export interface Routed {
  decision: Decision;
  /** Markdown for the job summary. */
  summary: string;
  /** The job must fail, for this reason. The caller reports it. */
  failure?: string;
  /** These four are absent only when nothing starts. */
  config?: Config;
  trusted?: TrustedFiles;
  sources?: Sources;
  about?: { repo: string; event: ForgeEvent };
}

const NO_FIX = 'fullsend-no-fix';
const FOR_THE_SCHEDULER = /^\/fs-(ready|replan|implement|retry)$/;

/** Decides what an event starts, and makes the few writes that need no agent. */
export async function route(options: RouteOptions): Promise<Routed> {
  const { forge, dryRun, only, log } = options;
  const event = await resolveFork(options.event, forge);
  const screened = screen(event);
  if (event.kind === 'ignored' || screened) {
    const decision = noRuns({ reason: screened ?? '' });
    log.info(decision.reason);
    return { decision, summary: routeSummary(decision, []) };
  }

  const routed = await decideAndAct({ ...options, event }).catch((error: unknown) => {
    if (error instanceof FullsendError) return failedRoute(error);
    throw error;
  });
  const { runs, stopFixes } = routed.decision;
  if (
    event.kind === 'activity' &&
    event.change.kind === 'comment_added' &&
    runs.length === 0 &&
    !stopFixes &&
    !(routed.config?.spec_loop.enabled && FOR_THE_SCHEDULER.test(commandOf(event)?.name ?? '')) &&
    (!only || commandedAgent(event) === only) &&
    !dryRun
  ) {
    await forge
      .react({ number: event.entity.number, commentId: event.change.id }, 'confused')
      .catch((error: unknown) => log.warn(`The refused command got no reaction. ${messageOf(error)}`));
  }
  return routed;
}

/** The run's sender may be whoever approved it, so the push counts as the pull request's author's. */
async function resolveFork(event: ForgeEvent, forge: Forge): Promise<ForgeEvent> {
  const entity = event.kind === 'ignored' && event.forkHead && (await forge.forkPull(event.forkHead));
  if (!entity) return event;
  const source = { system: 'github', type: 'pull_request', action: 'synchronize' } as const;
  return { kind: 'activity', source, actor: entity.author, entity, change: { kind: 'synchronized' } };
}

/** For an error that ends routing, such as a malformed payload: the outputs must be written all the same. */
export function failedRoute(error: unknown): Routed {
  const decision = noRuns({ reason: messageOf(error), failed: true });
  return { decision, summary: routeSummary(decision, []), failure: decision.reason };
}

async function decideAndAct(options: RouteOptions & { event: Routable }): Promise<Routed> {
  const { event, forge, fullsendDir, builtinDir, appSet, dryRun, only, viaMint, log } = options;
  const { facts, trusted, sources, warnings } = await fetchFacts(event, {
    forge,
    fullsendDir,
    builtin: directoryReader(builtinDir),
    remote: options.remote,
    appSet,
  });
  // Whose comments and pull requests are ours depends on the identity, so the facts are read again.
  const { mint_url: mintUrl } = facts.config;
  if (viaMint && mintUrl) return decideAndAct({ ...options, forge: viaMint(mintUrl), viaMint: undefined });
  const decision = narrow(decide(event, facts), only);

  if (decision.runs.some(({ seen }) => seen))
    await (await import('./entity-runs.js')).settleOverlays(decision, { facts, sources, log });

  for (const warning of warnings) log.warn(warning);
  if (decision.celRoute) log.info(decision.celRoute.logLine);
  for (const { agent, reason, failed } of decision.verdicts) {
    if (!decision.reason.includes(reason)) log[failed ? 'warn' : 'info'](`${agent}: ${reason}`);
  }
  if (!decision.failed) log.info(decision.reason);
  for (const write of labelWrites(decision, forge)) {
    log.info(`${dryRun ? 'A real run would' : 'Route will'} ${write.description}.`);
    if (!dryRun) await write.make();
  }
  return {
    decision,
    summary: routeSummary(decision, warnings),
    failure: decision.failed ? decision.reason : undefined,
    config: facts.config,
    trusted,
    sources,
    about: { repo: forge.repo, event },
  };
}

function labelWrites(
  { entity, stopFixes, withholdMerge }: Decision,
  forge: Forge,
): { description: string; make(): Promise<unknown> }[] {
  if (!entity) return [];
  const { number, labels } = entity;
  const approval = labels.find((label) => sameName(label, 'ready-for-merge'));
  if (withholdMerge && approval) {
    return [
      { description: `remove ${approval} from #${number}`, make: () => forge.removeLabel(number, approval) },
    ];
  }
  if (!stopFixes || includesName(labels, NO_FIX)) return [];
  const notice = `Automatic fixes are off for this pull request. Remove the \`${NO_FIX}\` label to resume them; \`/fs-fix\` still works.`;
  return [
    {
      description: `label #${number} ${NO_FIX} and say so there`,
      async make() {
        await forge.createLabel({ name: NO_FIX, ...CONTROL_LABELS[NO_FIX] });
        await forge.addLabels(number, [NO_FIX]);
        await forge.createComment(number, notice);
      },
    },
  ];
}
