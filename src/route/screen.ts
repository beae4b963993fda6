import type { Entity, ForgeEvent } from '../domain/event.js';
import { COMMAND_PREFIX, commandIn } from './command.js';

const INSTALLER_BRANCH = 'fullsend/scaffold-install';

/** Why nothing can come of an event, where that is plain without reading anything. */
export function screen(event: ForgeEvent): string | undefined {
  if (event.kind === 'ignored') return event.reason;
  if (event.kind !== 'activity') return undefined;
  const unwelcome = screenEntity(event.entity);
  if (unwelcome || !('body' in event.change)) return unwelcome;
  if (event.actor.bot) return "A bot's comment is never a command.";
  return commandIn(event.change.body)
    ? undefined
    : `The comment is not a command: it does not start with \`${COMMAND_PREFIX}\`.`;
}

export function screenEntity({ pull }: Entity): string | undefined {
  return pull?.headRef === INSTALLER_BRANCH
    ? 'Agents leave the pull request that installs fullsend alone.'
    : undefined;
}
