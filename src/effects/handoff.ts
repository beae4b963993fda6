import type { Effect } from '../domain/effect.js';
import { sameName } from '../domain/names.js';
import { readState } from '../state/state.js';
import { targetOf, type Publication } from './publication.js';

export async function handOff(
  effect: Extract<Effect, { kind: 'handoff' }>,
  publication: Publication,
): Promise<void> {
  const { forge, thread, run, config, receipts, log } = publication;
  const { to, event } = effect;
  const target = targetOf(effect, publication);
  // No write stands for a relay, or for a change request that the forge took as a comment.
  const wasWritten =
    event.kind === 'changes-requested' ? receipts.some(({ formal }) => formal) : event.kind !== 'relay';
  if (!target || (forge.firesEvents && wasWritten && !forge.isSilent?.(target.number))) return;
  if (!sameName(target.repo, forge.repo)) {
    log.warn(
      `The ${to} agent was not started on ${target.url}, which is in another repository. Start it there by hand.`,
    );
    return;
  }
  // The same key each time, so that a hand-off sent twice runs once.
  const key = `${run.id}-${to}-${target.number}`;
  if (readState(thread, to).handoffs?.includes(key)) return;
  await forge.dispatch({
    agent: to,
    number: target.number,
    handoff: { event, head: effect.head ?? receipts.findLast(({ sha }) => sha)?.sha, key },
    branch: thread.repository.defaultBranch,
    workflow: config.workflow,
  });
}
