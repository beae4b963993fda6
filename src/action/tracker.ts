import type { ForgeEvent } from '../domain/event.js';
import { isTrackerNumber } from '../domain/tracker-number.js';
import type { Admitted, Gate } from './jira.js';
import type { Setting } from './setting.js';

/** An event as Route should see it. Only a dispatch can name a tracker's issue. */
export async function throughTracker(event: ForgeEvent, gate: Gate): Promise<Admitted> {
  if ((event.kind === 'dispatch' || event.kind === 'republish') && isTrackerNumber(event.number))
    return (await import('./jira.js')).admit(event, gate);
  return { event, adapt: (setting) => setting };
}

/** The setting for work on this number. Nothing of a tracker is loaded for one of the forge's own. */
export async function settingFor(number: number, setting: Setting): Promise<Setting> {
  if (!isTrackerNumber(number)) return setting;
  return (await (await import('./jira.js')).openDesk(number, setting)).adapt(setting);
}
