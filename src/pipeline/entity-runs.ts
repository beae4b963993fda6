// What a run of an agent with entity sources does beyond any other. Import this with `import()`.
import type { Skip } from '../agents/steps.js';
import { formatDiagnostic } from '../config/diagnostic.js';
import type { Sources } from '../config/files.js';
import { loadHarness } from '../config/harness.js';
import { FullsendError, messageOf } from '../domain/errors.js';
import { OVERTAKEN, type Outcome } from '../domain/outcome.js';
import type { RunRequest } from '../domain/request.js';
import { changeState } from '../effects/change-state.js';
import type { Forges } from '../forge/forge.js';
import { decide } from '../route/decide.js';
import type { Decision, Obstacle } from '../route/decision.js';
import { normalizedEntity } from '../route/entity/normalized.js';
import { holds } from '../route/entity/predicate.js';
import { covers, nextReceipt } from '../route/entity/receipt.js';
import { isWatcher, sightOf } from '../route/entity/sight.js';
import type { Facts } from '../route/facts.js';
import { fetchFacts } from '../route/fetch-facts.js';
import { missOf } from '../route/triggers.js';
import type { Log } from '../text/log.js';
import type { Job } from './job.js';
import type { Finish } from './status/status.js';
import type { Ticket } from './ticket.js';

/** An entity is too large for a ticket and may change meanwhile, so Route tells the later jobs which overlays hold. */
export async function settleOverlays(
  { verdicts }: Decision,
  { facts, sources, log }: { facts: Facts; sources: Sources; log: Log },
): Promise<void> {
  for (const { run, sight } of verdicts) {
    if (!run || !sight) continue;
    const entity = normalizedEntity(sight, facts);
    const { blocks, warnings } = await loadHarness(run.agent, facts.config, sources, run.event ?? null, {
      entity,
    });
    for (const warning of warnings) log.warn(formatDiagnostic(warning));
    run.overlays = blocks.flatMap(({ when }) => when ?? []);
  }
}

/** Runs queue, so another may have done the work since Route decided. */
export async function reconsider(
  request: RunRequest,
  { forges, project, appSet }: Job,
): Promise<Skip | undefined> {
  const { agent, role, number } = request;
  const { sources } = project;
  const { facts } = await fetchFacts(
    { kind: 'poll', agent, number },
    { ...sources, forge: forges.reader(role), fullsendDir: sources.label, onDisk: sources.repo, appSet },
  );
  const obstacle = whyNoLonger(request, facts);
  if (obstacle?.failed) throw new FullsendError(obstacle.reason, 'The next poll tries again.');
  return obstacle && { skip: obstacle.reason, code: OVERTAKEN };
}

function whyNoLonger(
  { agent, number, commentId, seen, event }: RunRequest,
  facts: Facts,
): Obstacle | undefined {
  const [watcher] = facts.agents;
  if (!isWatcher(watcher)) return undefined;
  const sight = sightOf(watcher, number, facts);
  if ('reason' in sight) return sight;
  const command = sight.comments.find(({ id }) => id === commentId);
  if (command && sight.receipt && covers(sight.handled, command))
    return { reason: 'Another run has answered this command.' };
  if (seen?.by === 'trigger') return missOf(agent, holds(watcher, sight, event ?? null, facts), 'event');
  const again = seen?.by === 'poll' ? decide({ kind: 'poll', agent, number }, facts) : undefined;
  return again?.runs.length === 0 ? again : undefined;
}

/** If it cannot be written, a poll may start the run again. */
export async function keepReceipt(
  { request, status }: Pick<Ticket, 'request' | 'status'>,
  { result, outcome }: { result: Finish['result']; outcome?: Outcome | undefined },
  { forges, log }: { forges: Forges; log: Log },
): Promise<void> {
  const { agent, role, number, seen, cause } = request;
  const wasNotNeeded = outcome?.ending.code === OVERTAKEN || (seen?.by !== 'poll' && cause !== 'command');
  if (!seen || (result === 'skipped' && wasNotNeeded)) return;
  const ending = { outcome: result, url: status.run.url, now: new Date() };
  await changeState({ forge: forges.writer(role), number, agent }, ({ receipt }) => ({
    receipt: nextReceipt(receipt, { ...request, seen }, ending),
  })).catch((error: unknown) =>
    log.warn(`This run left no receipt, so a poll may repeat it. ${messageOf(error)}`),
  );
}
