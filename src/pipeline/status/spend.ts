import { dollars, howToLift } from '../../domain/budget.js';
import { messageOf } from '../../domain/errors.js';
import type { Metrics, Outcome } from '../../domain/outcome.js';
import { changeState } from '../../effects/change-state.js';
import type { Forges } from '../../forge/forge.js';
import { withSpend } from '../../state/spend.js';
import type { Log } from '../../text/log.js';
import { secondsOf, type StatusHandle } from './handle.js';
import { commentsAtEnd } from './modes.js';

/** The status of a run whose cost is known. Without an outcome, that is one which never reached a model. */
export function settled(handle: StatusHandle, outcome?: Outcome): StatusHandle {
  const { spend } = handle;
  const usd = outcome?.metrics.chargedUsd;
  if (!spend || !outcome || !usd) return { ...handle, spend: undefined };
  return {
    ...handle,
    spend: { id: spend.id, at: spend.at, by: spend.by, usd },
    cost: costLine(outcome.metrics),
  };
}

function costLine({ costUsd, chargedUsd = 0, inputTokens = 0, outputTokens = 0, cap }: Metrics): string {
  const cost =
    costUsd === undefined
      ? `${inputTokens + outputTokens} tokens with no known price, counted as ${dollars(chargedUsd)}`
      : dollars(costUsd);
  return cap ? `Cost: ${cost}, with a cap of ${dollars(cap.usd)}. ${howToLift(cap)}` : `Cost: ${cost}.`;
}

/** Where the settings leave no status comment to hold a run's spend, it goes into the agent's state. */
export async function keepSpend(
  handle: StatusHandle,
  { forges, log }: { forges: Forges; log: Log },
): Promise<void> {
  const { spend, agent, role, target, settings, report } = handle;
  if (!spend?.usd || commentsAtEnd(settings, report?.result ?? 'failure')) return;
  await changeState({ forge: forges.writer(role), number: target.number, agent }, (state) => ({
    spend: withSpend(state.spend, {
      ...spend,
      result: report?.result,
      seconds: secondsOf(handle, new Date()),
    }),
  })).catch((error: unknown) => log.warn(`This run's cost could not be recorded. ${messageOf(error)}`));
}
