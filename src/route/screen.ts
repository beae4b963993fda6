import type { ForgeEvent } from '../domain/event.js';
import { COMMAND_PREFIX, commandIn } from './command.js';

const INSTALLER_BRANCH = 'fullsend/scaffold-install';

/** Why nothing can come of an event, where that is plain without reading anything. */
export function screen(event: ForgeEvent): string | undefined {
  if (event.kind === 'ignored') return event.reason;
  if (event.kind !== 'activity') return undefined;
  if (event.entity.pull?.headRef === INSTALLER_BRANCH)
    return 'Agents leave the pull request that installs fullsend alone.';
  if (!('body' in event.change)) return undefined;
  if (event.actor.bot) return "A bot's comment is never a command.";
  return commandIn(event.change.body)
    ? undefined
    : `The comment is not a command: it does not start with \`${COMMAND_PREFIX}\`.`;
}
